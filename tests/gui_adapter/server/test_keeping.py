"""The server's key, and its games on disk, through HTTP."""

import os
import shlex
import stat
import sys

import pytest
from support.browser_board import Server
from support.matches import wait_until
from support.random_games import finished_game, random_game
from support.record_files import saved_fields, write_records
from support.sittings import Sitting, run, set_free_space

from shipadventure.gui_adapter.backend.devices import Device
from shipadventure.language.voice import ENGLISH
from shipadventure.records.format import encode_record, record_game

NEW = {"game": "conquest", "deal": "7", "seats": {"r": {"kind": "person"}, "b": {"kind": "person"}}}


@pytest.mark.parametrize("key", ["x", "0" * 48])
def test_every_call_needs_the_key(server, key):
    with server.client(key) as client:
        for name in ("settings", "view", "new", "games", "frame", "upload", "record", "notices", "unknown"):
            assert client.post(f"api/{name}", json=NEW).status_code == 403
        assert client.post("admit", json={"offered": key}).status_code == 403
    assert not server.games.exists()


def test_the_key_is_private_and_outlasts_a_restart(server, games_folder):
    key = server.key
    server.stop()
    server.start()
    assert server.key == key
    assert stat.S_IMODE((games_folder.parent / "board.key").stat().st_mode) == 0o600


def test_the_browser_is_opened_with_a_ticket_that_serves_once(tmp_path, monkeypatch):
    opened = tmp_path / "opened"
    note = f"import sys, pathlib; pathlib.Path({str(opened)!r}).write_text(sys.argv[1])"
    monkeypatch.setenv("BROWSER", f"{shlex.join([sys.executable, '-c', note])} %s")
    server = Server(tmp_path / "games")
    server.stop()
    server.flags.remove("--no-browser")
    server.start()
    try:
        wait_until(lambda: opened.exists() and opened.read_text())
        ticket = opened.read_text().partition("?key=")[2]
        with server.client(ticket) as client:
            assert client.post("api/view", json={}).status_code == 403
            assert client.post("admit", json={"offered": ticket}).json() == {"result": server.key}
            assert client.post("admit", json={"offered": ticket}).status_code == 403
    finally:
        server.stop()


def test_the_board_and_a_terminal_never_share_a_game(server):
    key = server.call("new", **NEW)["key"]
    path = server.games / f"{key}.jsonl"
    assert "open in another terminal or board" in run("play", "--resume", path, typed="end\n").stderr
    with server.follow(server.key, key) as socket:
        socket.recv()
        socket.close(4000)  # as the page does when it goes to another game
    wait_until(lambda: not list(server.games.glob(".*.lock")))
    with Sitting("--resume", path) as sitting:
        sitting.until()
        assert "open in another terminal or board" in server.call("view", key=key)["error"]
        assert "is writing to" in server.call("delete", key=key)["error"]


def end_orders(server, view):
    return server.call("play", key=view["key"], revision=view["revision"], events=["end"])


@pytest.mark.skipif(sys.platform != "linux", reason="it limits a running process's files")
def test_on_a_full_disk_a_move_is_refused_until_it_can_be_saved(server):
    view = server.call("new", **NEW)
    set_free_space(server.process.pid, 10)
    assert "cannot write" in end_orders(server, view)["error"]
    assert server.call("view", key=view["key"]) == view
    set_free_space(server.process.pid, None)
    end_orders(server, view)
    assert server.record().events[-1] == "end"


def test_a_file_whose_name_is_not_utf8_is_listed_and_played(server):
    server.games.mkdir()
    path = server.games / os.fsdecode(b"caf\xe9.jsonl")
    write_records(path, [record_game(next(random_game("game=conquest")), dice=1, people=dict.fromkeys("rb", "P"))])
    (server.games / os.fsdecode(b"\xff.jsonl")).touch()
    [key] = [game["key"] for game in server.call("games") if "error" not in game]
    end_orders(server, server.call("view", key=key))
    assert saved_fields(path)["events"][-1] == "end"


def test_saved_games_are_named_and_deleted_but_a_match_is_left(api):
    first, second = api.start()["key"], api.start("conquest")["key"]
    api.call("rename", key=first, name="  Grandpa's   <b> ")
    assert {game["key"]: game["name"] for game in api.call("games")} == {first: "Grandpa's <b>", second: ""}
    api.call("delete", key=first)
    assert [game["key"] for game in api.call("games")] == [second]
    write_records(api.lobby.library.folder / "match.jsonl", [record_game(finished_game("limit=1"))] * 2)
    assert "several games" in api.post("delete", key="match").json()["error"]


def test_an_upload_with_a_cut_line_opens_its_sound_games_whole(server):
    line = encode_record(record_game(finished_game("limit=1"))).replace(b"}\n", b',"club":"ours"}\n')
    with server.client() as client:
        first, cut, last = client.post("api/upload", content=line + line[:50] + b"\n" + line).json()["result"]
    assert "line 2" in cut["error"]
    assert [server.call("record", key=game["key"]) for game in (first, last)] == [line.decode()] * 2


def test_a_real_table_offers_no_back_that_the_ai_has_drawn(api):
    games = (game for deal in range(99) for game in random_game(f"seats=rb deal={deal} limit=9"))
    game = next(
        game for game in games if game.decision == "token" and game.prompt()["drawer"] == "b" and game.sites("b")
    )
    known = game.view("b")
    assert [option["event"] for option in api.sit_down(known, "r")["prompt"]["options"]] == known.legal()


def test_at_a_real_table_correcting_a_die_keeps_the_move_that_the_ai_announced(api):
    games = (game for deal in range(99) for game in random_game(f"seats=rb deal={deal} limit=1"))
    game = next(game for game in games if game.decision == "die" and game.deciders()[-2] == "r" == game.events()[0][-1])
    announced = set()
    api.sit_down(game.view("b"), "r")
    api.lobby.room(api.view["key"]).devices.add(screen := Device("host", lambda: None))
    for face in (2, 3, 4, 5, 6, 2):
        api.act("play", events=[f"die:{face}"])
        while api.view["waiting"] == "person":
            api.act("play", events=["end"])
        api.after_the_ai()
        announced.add(api.game.events()[api.game.deciders().index("b")])
        while api.view["event_count"] > game.event_count:
            api.undo()
        assert "Blue's" in ENGLISH.say(screen.notices.pop())
    assert len(announced) == 1
