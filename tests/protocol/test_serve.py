"""The protocol over a WebSocket."""

import json
import os
import shlex
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import psutil
import pytest
from support.served import FULL_SIZE, Served, ask, until
from support.sittings import run
from support.wire import codes
from websockets import CloseCode, ConnectionClosed, InvalidStatus

from shipadventure import Engine, EngineError, Game, Limit, Searcher, load_components, search_turn
from shipadventure.protocol.checker import optional, required
from shipadventure.protocol.checker.runner import run_check
from shipadventure.protocol.web.address import MAX_MESSAGE_BYTES


@pytest.fixture(scope="module")
def served():
    with Served("--origin", "https://Friend.example/", "--hash", 8, "--search-time", 1) as server:
        yield server


def closing_of(connection):
    with pytest.raises(ConnectionClosed) as ending:
        while True:
            connection.recv()
    return ending.value.rcvd


def test_it_listens_on_loopback_alone(served):
    sockets = psutil.Process(served.process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN] == ["127.0.0.1"]


@pytest.mark.parametrize("query", ["", "?key=", "?key=wrong", "?key=%C3%A9"])
def test_it_needs_its_key(served, query):
    with pytest.raises(InvalidStatus) as refusal:
        served.connect(served.bare + query)
    assert b"key is missing or wrong" in refusal.value.response.body


@pytest.mark.parametrize("origin", ["https://stranger.example", "null", "http://127.0.0.1:1", "http://[", ""])
def test_another_sites_page_is_refused_even_with_the_key(served, origin):
    with pytest.raises(InvalidStatus) as refusal:
        served.connect(origin=origin)
    assert b"origin is not admitted" in refusal.value.response.body


def test_its_own_page_and_a_named_site_are_admitted(served):
    for origin in (served.bare.replace("ws:", "http:").rstrip("/"), "https://friend.example"):
        with served.connect(origin=origin) as connection:
            assert ask(connection, "query gameover") == ["response false"]


def test_a_client_names_no_file_and_keeps_to_the_limits(served, tmp_path):
    (tmp_path / "mine.toml").write_text("[cards]\npistol = { price = 77 }")
    with served.connect() as connection:
        greeting = until(connection, "ugiok", "ugi")
        assert "option name Hash type spin default 8 min 1 max 8" in greeting
        assert not any("type string" in line for line in greeting)
        refused = [f"{name} value {tmp_path / 'mine.toml'}" for name in ("Components", "EvalFile")]
        for option in [*refused, "Hash value 9", "Threads value 2"]:
            assert codes(ask(connection, f"setoption name {option}")) == ["bad-option"]
        assert codes(ask(connection, "bench")) == ["unknown-command"]
        assert until(connection, "bestmove", "go infinite")[-1].split()[1] in Game("dice=1").legal()
        assert ask(connection, "hint nodes 999999999999")[-1].startswith("hint [{")
        assert codes(ask(connection, "moves " + Game("dice=1").legal()[0], "analyse nodes 100000000")[-1:]) == [
            "stopped"
        ]


def test_a_message_that_is_too_long_closes_the_connection(served):
    with served.connect() as connection:
        connection.send("x" * (MAX_MESSAGE_BYTES + 1))
        assert closing_of(connection).code == CloseCode.MESSAGE_TOO_BIG


def test_a_full_server_says_so_and_a_silent_connection_makes_room():
    with Served("--connections", 1, "--idle", 2, "--search-time", 1) as server:
        with server.connect() as first, server.connect() as second:
            assert closing_of(second).code == CloseCode.TRY_AGAIN_LATER
            first.send("go infinite")
            assert closing_of(first).reason == "nothing was sent for 2 seconds"
        assert server.engines() == []
        with server.connect() as third:
            third.send("quit")
            assert closing_of(third).code != CloseCode.TRY_AGAIN_LATER


def test_the_client_drives_it_and_shows_its_key_nowhere(served):
    game, children = Game("deal=7 dice=42"), psutil.Process().children()
    with Engine(served.address) as engine:
        assert engine.play(game, Limit(nodes=200)).bestmove == Searcher().search(game, Limit(nodes=200)).bestmove
        assert engine.hint(game, Limit(nodes=200))[0].event in game.legal()
        assert (engine.pid, psutil.Process().children()) == (None, children)
    served.until_no_engine_is_left()
    with pytest.raises(EngineError, match="key is missing or wrong") as refusal:
        Engine(served.address + "x")
    assert served.key not in str(refusal.value)


def test_whoever_waits_for_a_search_or_for_the_opponent_is_not_idle():
    with Served("--idle", 2) as server, Engine(server.address) as engine, server.connect() as plain:
        plain.send("go movetime 2600")
        assert engine.play(game := Game("dice=1"), Limit(movetime=2600)).bestmove in game.legal()
        assert until(plain, "bestmove")[-1].split()[1] in game.legal()
        assert closing_of(plain).code == CloseCode.POLICY_VIOLATION
        time.sleep(0.5)
        assert engine.ask("query gameover") == "false"


def test_the_time_limit_ends_a_rollout_on_nine_boxes(served):
    with served.connect() as connection:
        answers = ask(connection, "position fen game=conquest seats=rbyg boxes=9 deal=1 dice=1", "rollout")
        assert codes(answers[-1:]) == ["stopped"]


def test_the_server_can_be_given_components_and_a_client_with_others_is_told(tmp_path):
    (path := tmp_path / "mine.toml").write_text("[cards]\npistol = { price = 77 }")
    game = Game("dice=1", components=load_components(path))
    with Served("--components", path) as server, Engine(server.address, options={"Components": path}) as engine:
        assert engine.play(game, Limit(nodes=20)).bestmove in game.legal()
        assert engine.ask_json("components")["cards"]["pistol"]["price"] == 77
        for mismatch in (lambda: engine.play(Game("dice=1")), lambda: engine.configure({"Components": None})):
            with pytest.raises(EngineError, match="other components"):
                mismatch()


def test_the_command_that_it_prints_works_when_pasted(served):
    _, *words = shlex.split(served.process.stdout.readline().partition(": ")[2])
    assert run(*words, typed="query gameover\n").stdout == "response false\n"


def test_a_server_that_goes_away_is_an_error_with_its_cause():
    with Served() as server, Engine(server.address) as engine:
        server.process.terminate()
        assert server.process.wait() == 0
        with pytest.raises(EngineError, match=r"was disconnected .* 1012"):
            engine.wait_ready()


@pytest.mark.parametrize("check", [required.quits, optional.end_of_input, optional.untidy_input])
def test_it_ends_and_reads_as_a_process_does(served, check):
    assert run_check(check, served.address, "seats=rb", timeout=60).problem == ""


def test_connect_suits_a_shell_and_takes_the_key_from_the_environment(served):
    done = run("connect", served.bare, typed="query gameover\n", env=os.environ | {"SHIPADVENTURE_KEY": served.key})
    assert (done.returncode, done.stdout) == (0, "response false\n")


def test_a_match_can_seat_it(served, tmp_path):
    engines = "--engine", f"name=far cmd={served.address}", "--engine", "name=near"
    flags = "--nodes", 20, "--games", 2, "--concurrency", 1, "--setup", "limit=2", "--out", tmp_path / "games.jsonl"
    done = run("match", *engines, *flags)
    assert done.returncode == 0, done.stderr
    records = (tmp_path / "games.jsonl").read_text()
    assert [json.loads(line)["result"]["reason"] for line in records.splitlines()] == ["limit", "limit"]
    assert served.key not in records + done.stdout + done.stderr


def test_a_crowd_gets_right_answers_and_leaves_nothing_behind():
    players, droppers = (32, 200) if FULL_SIZE else (6, 20)
    limit, together = Limit(nodes=60), Barrier(players)

    def expected(number):
        setup = f"game={('treasure', 'conquest')[number % 2]} deal={number} dice={number} limit=4"
        game, searcher, turns = Game(setup), Searcher(), []
        while game.turn:
            game.play_all(events := search_turn(searcher, game, limit).events)
            turns.append((" ".join(events), game.state()))
        return setup, turns

    def play(setup, turns):
        with server.connect() as connection:
            ask(connection, f"position fen {setup}")
            together.wait()
            for events, state in turns:
                assert until(connection, "bestmove", "go turn nodes 60")[-2] == f"turn {events}"
                assert json.loads(ask(connection, f"moves {events}", "state")[0].removeprefix("state ")) == state
        return len(turns)

    def drop(number):
        """Without a goodbye: before a word, while its engine starts, or in a search."""
        with server.connect() as connection:
            if number % 4:
                connection.send("go infinite")
            if number % 10 == 1:
                ask(connection)
            connection.socket.shutdown(socket.SHUT_RDWR)

    def held():
        server.until_no_engine_is_left()
        process = psutil.Process(server.process.pid)
        return process.memory_info().rss, process.num_fds()

    with Served() as server, ThreadPoolExecutor(players) as pool:
        with server.connect():  # so that the server has opened all that it keeps
            descriptors = held()[1] - 1
        assert all(pool.map(play, *zip(*map(expected, range(players)), strict=True)))
        memory, _ = held()
        for number in range(droppers):
            drop(number)
        while (left := held())[1] > descriptors:
            pass
        print(f"{players} played, {droppers} dropped; the server grew by {(left[0] - memory) >> 10} KiB")
        assert left[0] - memory < 4 * 2**20


def test_ctrl_c_ends_the_server_and_its_engines_quietly():
    with Served() as server, server.connect() as connection:
        ask(connection, "go infinite")
        [engine] = server.engines()
        server.process.send_signal(signal.SIGINT)
        assert closing_of(connection).code == CloseCode.SERVICE_RESTART
        assert (server.process.wait(), engine.is_running()) == (0, False)
