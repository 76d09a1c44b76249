"""The server between two games of an evening, and its clock."""

import json
from types import SimpleNamespace

from support.matches import wait_until

from shipadventure.gui_adapter.backend import room as rooms
from shipadventure.gui_adapter.backend.devices import Device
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


def test_the_clock_runs_only_while_a_screen_is_there_and_starts_again_with_each_move(api, monkeypatch):
    clock = SimpleNamespace(time_ns=rooms.time.time_ns, monotonic=lambda: clock.now, now=0)
    monkeypatch.setattr(rooms, "time", clock)
    room = api.lobby.room(api.call("new", **NEW, timer=60)["key"])
    guests, first = api.guests(), api.game.turn
    clock.now += 500
    assert room.watch_clock() is None
    room.devices.add(Device("host", lambda: None))
    room.refresh()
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
