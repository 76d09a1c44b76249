"""A shared game, without a browser: links, limits, takebacks, and the address that is shared."""

import json
import socket
import stat
import threading
from types import SimpleNamespace

import psutil
import pytest
from support.matches import wait_until
from support.random_games import finished_game
from websockets.client import ClientProtocol
from websockets.exceptions import InvalidStatus
from websockets.uri import parse_uri

from shipadventure import Game, ShipAdventureError, record_game
from shipadventure.gui_adapter.backend import limits as lobby_limits
from shipadventure.gui_adapter.backend.devices import Device
from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.server import limits
from shipadventure.gui_adapter.server.access import Keys
from shipadventure.gui_adapter.server.app import calls_of, create_app
from shipadventure.gui_adapter.server.sharing import sharing_at
from shipadventure.protocol.web import hosting
from shipadventure.records.format import encode_record

FOR_GUESTS = (
    "rules view play advance uncover back undo consent cancel resign reclaim introduce "
    "hints chances judge marches threats replay frame analysis opinions record"
)


@pytest.fixture
def guests(api):
    """With red to play."""
    game = next(game for dice in range(99) if (game := Game(f"game=conquest deal=7 dice={dice}")).turn == "r")
    api.sit_down(game, "rb", dice=1)
    return api.guests()


def test_a_link_moves_its_own_seat_only_and_opens_nothing_else(api, guests):
    for screen in (api, guests["b"], guests["onlooker"]):
        assert screen.view["prompt"] is None
        assert "not for this screen" in screen.refused_play("end")
        assert "not for this screen" in screen.refusal("hints", revision=screen.view["revision"])
        assert "only a seat that you" in screen.refusal("resign", seat="r")
    for name in set(calls_of(api.lobby, None, None, 0).for_the_host) - set(FOR_GUESTS.split()):
        assert guests["r"].refusal(name) == "only the host can do that"
    assert "once it is over" in guests["r"].refusal("frame", at=0)
    own, other = api.view["key"], api.start()["key"]
    assert guests["r"].call("view", key=other)["key"] == own
    assert guests["r"].act("play", events=["end"])["waiting"] == "other"


def test_the_host_replaces_a_link_and_lends_a_seat_to_the_ai(api, guests):
    [save] = api.lobby.library.folder.glob("*.jsonl")
    assert stat.S_IMODE(save.stat().st_mode) == 0o600
    api.tell("relink", role="r")
    assert "lacks the key" in guests["r"].refusal("view")
    api.tell("reseat", seat="r", skill=1)
    assert api.after_the_ai()["state"]["turn"] == "b"
    assert api.tell("reseat", seat="r", skill=None)["players"]["r"]["ai"] is False
    assert api.guests()["r"].view["seats"] == "r"
    api.tell("share", shared=False)
    assert "lacks the key" in guests["b"].refusal("view")


@pytest.mark.parametrize(("given", "turn"), [(True, "r"), (False, "b")])
def test_a_move_that_has_passed_the_turn_is_taken_back_only_with_leave(api, guests, given, turn):
    red, blue = guests["r"], guests["b"]
    red.act("play", events=["end"])
    assert blue.look()["undo"] is api.look()["undo"] is None
    plea = red.undo()["plea"]
    assert "your own seat" in red.refusal("consent", mark=plea["mark"], seat="b", given=True)
    assert blue.tell("consent", mark=plea["mark"], seat="b", given=given)["state"]["turn"] == turn


def test_after_a_resignation_the_guests_can_review(guests):
    assert guests["r"].tell("resign", seat="r")["ending"] == "You have resigned: the win goes to blue."
    assert guests["b"].call("frame", at=0)["result"]["winners"] == "b"


def test_a_guest_who_sends_too_much_is_refused_and_the_others_are_not(api, guests, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_IN_A_BURST", 3)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    assert [guests["r"].post("view").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert guests["b"].look() and api.look()


def test_games_and_devices_have_limits(api, monkeypatch):
    monkeypatch.setattr(lobby_limits, "OPEN_GAMES", 2)
    rooms = [api.lobby.room(api.start(seats={"r": "person"})["key"]) for _ in range(3)]
    devices = [Device("r", lambda: None) for _ in range(lobby_limits.DEVICES_ON_A_SEAT + 1)]
    for device in devices:
        rooms[1].devices.add(device)
    assert [bool(device.farewell) for device in devices] == [True] + [False] * lobby_limits.DEVICES_ON_A_SEAT
    with pytest.raises(RequestError, match="16 onlookers"):
        for _ in range(17):
            rooms[2].devices.add(Device("onlooker", lambda: None))
    assert "2 games are open" in api.post("view", key=rooms[0].key).json()["error"]


def test_two_reviews_are_analysed_side_by_side(api):
    lines = [encode_record(record_game(finished_game(f"deal={deal} limit=1"), deal=deal)) for deal in (1, 2)]
    keys, found = [api.upload(line).json()["result"][0]["key"] for line in lines], []
    while not (found and all(found)):
        found = [api.call("analysis", key=key)["found"] for key in keys]
    assert [each["analysis"]["deal"] for each in found] == ["1", "2"]


def test_the_socket_needs_a_key_and_its_own_origin_and_a_replaced_link_is_cut_off(shared_server):
    key = shared_server.call("new", game="treasure", deal="7", seats={"r": {"kind": "person"}}, shared=True)["key"]
    link = shared_server.call("links", key=key)[0]["link"].partition("#")[2]
    with pytest.raises(InvalidStatus), shared_server.follow(link, origin="http://pirates.example"):
        pass
    with shared_server.follow("wrong", key) as stranger:
        assert "lacks the key" in json.loads(stranger.recv())["farewell"]
    with shared_server.follow(link) as phone:
        assert json.loads(phone.recv())["view"]["role"] == "r"
        shared_server.call("relink", key=key, role="r")
        assert "replaced" in [json.loads(message) for message in phone][-1]["farewell"]
    link = shared_server.call("links", key=key)[0]["link"].partition("#")[2]
    shared_server.flags = shared_server.flags[: shared_server.flags.index("--share")]
    shared_server.restart()
    assert "lacks the key" in shared_server.call("view", link)["error"]
    assert shared_server.call("view", key=key)["waiting"] == "person"


def have_addresses(monkeypatch, own):
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in own.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "down") for name in own})


def test_the_address_is_the_likeliest_private_one_of_an_interface_that_is_up(monkeypatch):
    public = {"lo": "127.0.0.1", "down": "192.168.0.2", "eth0": "203.0.113.9"}
    have_addresses(monkeypatch, public | {"docker0": "192.168.0.1", "wlan0": "10.0.0.7"})
    assert (sharing_at(None).address, sharing_at("203.0.113.9").address) == ("10.0.0.7", "203.0.113.9")
    with pytest.raises(ShipAdventureError, match=r"10\.0\.0\.7 \(wlan0\)"):
        sharing_at("0.0.0.0")
    have_addresses(monkeypatch, public)
    with pytest.raises(ShipAdventureError, match="no private network"):
        sharing_at(None)


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("VirtualBox Host-Only Network", "192.168.56.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("VMware Network Adapter VMnet8", "192.168.13.5"),
        ("vEthernet (WSL)", "192.168.16.3"),
    ],
)
def test_on_windows_the_wi_fi_comes_before_a_virtual_adapter_which_is_shown_too(monkeypatch, name, address):
    have_addresses(monkeypatch, {name: address, "Wi-Fi": "192.168.178.20"})
    assert (sharing_at(None).address, sharing_at(None).others) == ("192.168.178.20", [f"{address} ({name})"])


def test_a_phone_that_goes_silent_is_no_longer_connected(api, guests, monkeypatch, caplog):
    monkeypatch.setattr(hosting, "PING_SECONDS", 0.5)
    monkeypatch.setattr(hosting, "PONG_SECONDS", 0.5)
    with hosting.listening(0) as listeners, socket.create_connection(place := listeners[0].getsockname()) as phone:
        server = hosting.server_for(create_app(api.lobby, place[1], Keys("key")), 2**16)
        (thread := threading.Thread(target=server.run, args=(listeners,))).start()
        try:
            wire = ClientProtocol(parse_uri("ws://{}:{}/live".format(*place)))
            phone.sendall(wire.connect().serialize())
            wire.receive_data(phone.recv(2**16))
            wire.send_text(json.dumps({"offered": guests["r"].key}).encode())
            phone.sendall(b"".join(wire.data_to_send()))
            devices = api.lobby.room(api.view["key"]).devices
            wait_until(devices.counts)
            wait_until(lambda: not devices.counts())
            assert guests["r"].act("play", events=["end"])["present"] == {}
        finally:
            server.should_exit = True
            thread.join()
    assert [record for record in caplog.records if record.name.startswith(("uvicorn", "asyncio"))] == []
