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

from shipadventure.records.format import encode_record, record_game

NEW = {"game": "conquest", "seats": {"r": {"kind": "person"}, "b": {"kind": "person"}}}


def call(server, name, **body):
    with server.client() as client:
        return client.post(f"api/{name}", json=body).json()


def take_up(server, game, people):
    with server.client() as client:
        line = encode_record(record_game(game, people=dict.fromkeys(people, "Person")))
        [listed] = client.post("api/upload", content=line).json()["result"]
    return call(server, "resume", key=listed["key"])["result"]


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
            assert client.post("admit", json={"offered": ticket}).json() == {"key": server.key}
            assert client.post("admit", json={"offered": ticket}).status_code == 403
    finally:
        server.stop()


def test_the_board_and_a_terminal_never_share_a_game(server):
    key = call(server, "new", **NEW)["result"]["key"]
    path = server.games / f"{key}.jsonl"
    assert "open in another sitting" in run("play", "--resume", path, typed="end\n").stderr
    assert call(server, "resume", key=key)["result"]["key"] == key
    call(server, "new", **NEW)
    with Sitting("--resume", path) as sitting:
        sitting.until()
        assert "open in another sitting" in call(server, "resume", key=key)["error"]


@pytest.mark.skipif(sys.platform != "linux", reason="it limits a running process's files")
def test_on_a_full_disk_a_move_is_refused_until_it_can_be_saved(server):
    view = call(server, "new", **NEW)["result"]
    set_free_space(server.process.pid, 10)
    assert "cannot write" in call(server, "play", revision=view["revision"], events=["end"])["error"]
    assert call(server, "view")["result"] == view
    set_free_space(server.process.pid, None)
    call(server, "play", revision=view["revision"], events=["end"])
    assert server.record().events[-1] == "end"


def test_a_file_whose_name_is_not_utf8_is_listed_and_played(server):
    server.games.mkdir()
    path = server.games / os.fsdecode(b"caf\xe9.jsonl")
    write_records(path, [record_game(next(random_game("game=conquest")), dice=1, people=dict.fromkeys("rb", "P"))])
    (server.games / os.fsdecode(b"\xff.jsonl")).touch()
    [key] = [game["key"] for game in call(server, "games")["result"] if "error" not in game]
    call(server, "play", revision=call(server, "resume", key=key)["result"]["revision"], events=["end"])
    assert saved_fields(path)["events"][-1] == "end"


def test_an_upload_with_a_cut_line_opens_its_sound_games_whole(server):
    line = encode_record(record_game(finished_game("limit=1"))).replace(b"}\n", b',"club":"ours"}\n')
    with server.client() as client:
        first, cut, last = client.post("api/upload", content=line + line[:50] + b"\n" + line).json()["result"]
    assert "line 2" in cut["error"]
    assert [call(server, "record", key=game["key"])["result"] for game in (first, last)] == [line.decode()] * 2


def test_a_real_table_offers_no_back_that_the_ai_has_drawn(server):
    games = (game for deal in range(99) for game in random_game(f"seats=rb deal={deal} limit=9"))
    game = next(
        game for game in games if game.decision == "token" and game.prompt()["drawer"] == "b" and game.sites("b")
    )
    known = game.view("b")
    assert [option["event"] for option in take_up(server, known, "r")["prompt"]["options"]] == known.legal()


def test_at_a_real_table_correcting_a_die_keeps_the_move_that_the_ai_announced(server):
    games = (game for deal in range(99) for game in random_game(f"seats=rb deal={deal} limit=1"))
    game = next(game for game in games if game.decision == "die" and game.deciders()[-2] == "r" == game.events()[0][-1])
    announced = set()
    view = take_up(server, game.view("b"), "r")
    for face in (2, 3, 4, 5, 6, 2):
        view = call(server, "play", revision=view["revision"], events=[f"die:{face}"])["result"]
        while view["waiting"] == "person":
            view = call(server, "play", revision=view["revision"], events=["end"])["result"]
        count = view["event_count"]
        view = call(server, "advance", revision=view["revision"])["result"]
        announced.add(server.record().events[count])
        notices = []
        while view["event_count"] > game.event_count:
            answer = call(server, "undo", revision=view["revision"])
            view, notices = answer["result"], notices + answer["notices"]
        assert "Blue's" in notices[0]
    assert len(announced) == 1
