"""The server between two games of an evening, and its clock."""

import json
from types import SimpleNamespace

import pytest
from support.matches import wait_until

from shipadventure import Game
from shipadventure.gui_adapter.backend import room as rooms
from shipadventure.gui_adapter.backend.devices import Device
from shipadventure.gui_adapter.backend.timing import WATCHING_SECONDS
from shipadventure.gui_adapter.server.library import FolderLibrary

PEOPLE = {"r": {"kind": "person", "name": "Anna"}, "b": {"kind": "person", "name": "Bruno"}}
NEW = {"game": "conquest", "deal": "7", "seats": PEOPLE, "shared": True}


def test_a_link_is_in_one_save_only_so_revoking_it_ends_it_everywhere(api):
    first = api.call("new", **NEW)["key"]
    guests = api.guests()
    second = api.call("new", **NEW, after=first)["key"]
    saves = [path.read_text() for path in api.lobby.library.folder.glob("*.jsonl")]
    assert [sum(guest.key in save for save in saves) for guest in guests.values()] == [1, 1, 1]
    api.tell("relink", role="r")
    api.call("share", key=first, shared=True)
    unrelated = api.call("new", **NEW)["key"]
    api.lobby.close()
    assert "lacks the key" in guests["r"].refusal("view")
    assert guests["b"].call("view", key=unrelated)["key"] == second


def test_what_a_sleeping_phone_meant_for_the_last_game_is_not_done_in_the_next(api):
    first = api.call("new", **NEW)["key"]
    red = api.guests()["r"]
    api.call("new", **NEW, after=first)
    assert "moved on" in red.refusal("resign", seat="r")
    assert not api.table.is_over


def test_if_the_next_game_cannot_be_saved_the_links_stay_with_the_last(api, monkeypatch, tmp_path):
    first = api.call("new", **NEW)["key"]
    red = api.guests()["r"]
    api.lobby.room(first).devices.add(phone := Device("r", lambda: None))
    monkeypatch.setattr(FolderLibrary, "create", lambda *_: (tmp_path / "no folder" / "game").write_text(""))
    assert api.post("new", **NEW, after=first).status_code == 400
    assert phone.farewell is None
    api.lobby.close()
    assert red.look()["key"] == first


@pytest.fixture
def clock(monkeypatch):
    """It stands until a test moves it on."""
    still = SimpleNamespace(time_ns=rooms.time.time_ns, monotonic=lambda: still.now, now=0)
    monkeypatch.setattr(rooms, "time", still)
    return still


def arrive(room, *roles):
    devices = [Device(role, lambda: None) for role in roles]
    for device in devices:
        room.devices.add(device)
    room.refresh()
    return devices


def test_in_the_first_round_nobody_is_timed_until_their_phone_has_come(api, clock):
    room = api.lobby.room(api.call("new", **NEW, timer=60)["key"])
    guests, first = api.guests(), api.game.turn
    arrive(room, "host", "onlooker")
    assert room.watch_clock() is None
    room.devices.remove(*arrive(room, first))
    room.refresh()
    assert room.watch_clock() == 60
    assert guests[first].act("play", events=["end"])["seconds_left"] is None
    (second := guests[api.game.turn]).look()
    second.act("play", events=["end"])
    room.devices.arrivals.clear()  # as after a restart
    room.refresh()
    assert room.watch_clock() == 60 + WATCHING_SECONDS  # for the compass


def test_the_time_to_watch_the_ais_turn_is_not_a_persons(api, clock):
    game = next(game for dice in range(99) if (game := Game(f"game=conquest seats=rby deal=7 dice={dice}")).turn == "r")
    room = api.lobby.room(api.sit_down(game, "ry", dice=1)["key"])
    arrive(room, "host")
    assert api.tell("timer", seconds=30)["seconds_left"] == 30
    api.act("play", events=["end"])
    assert api.after_the_ai()["seconds_left"] == 30 + WATCHING_SECONDS
    assert api.act("play", events=[next(each for each in api.game.legal() if "-" in each)])["seconds_left"] == 30


def test_the_clock_runs_only_while_a_screen_is_there_and_starts_again_with_each_move(api, clock):
    room = api.lobby.room(api.call("new", **NEW, timer=60)["key"])
    guests, first = api.guests(), api.game.turn
    clock.now += 500
    assert room.watch_clock() is None
    arrive(room, "r", "b")
    clock.now += 59
    assert api.look()["seconds_left"] == 1
    assert guests[first].act("play", events=["end"])["seconds_left"] == 60
    clock.now += 60
    room.refresh()  # which wakes the thread that keeps the time
    wait_until(lambda: guests["rb".replace(first, "")].look()["missed"])
    assert guests[first].look()["missed"] is None


def test_an_open_socket_goes_on_to_the_next_game(shared_server):
    first = shared_server.call("new", **NEW)["key"]
    link = shared_server.call("links", key=first)[0]["link"].partition("#")[2]
    with shared_server.follow(link) as phone:
        assert json.loads(phone.recv())["view"]["role"] == "r"
        second = shared_server.call("new", **NEW | {"seats": {"r": PEOPLE["b"], "b": PEOPLE["r"]}}, after=first)["key"]
        views = (json.loads(push)["view"] for push in phone)
        assert next(view for view in views if view and view["key"] == second)["role"] == "b"


def test_a_review_knows_who_sat_down_and_how_the_ai_played(api):
    seats = PEOPLE | {"y": {"kind": "person", "name": "Carla"}, "g": {"kind": "ai", "skill": 1}}
    key = api.call("new", **NEW | {"seats": seats, "shared": False}, patient=True)["key"]
    api.tell("resign", seat="r")
    api.tell("reseat", seat="b", skill=1)
    players = api.call("frame", key=key, at=0)["players"]
    assert (players["r"]["resigned_by"], players["b"]["lent_by"], players["g"]["patient"]) == ("Anna", "Bruno", True)
    assert api.call("branch", key=key, at=0, seats=seats, patient=True)["players"]["g"]["patient"]
