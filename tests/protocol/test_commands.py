"""Every command but `go`, through real pipes."""

import json
import re
import subprocess
import sys

import pytest
from support.wire import codes, run_script

from shipadventure.narration.game import Game
from shipadventure.protocol.checker.probe import play_randomly
from shipadventure.protocol.server.build import build_hash


def played(setup, events=10**6):
    return play_randomly(Game(setup), lambda game: game.event_count >= events)


@pytest.mark.parametrize("greeting", ["ugi", "uci"])
def test_the_greeting_lists_the_options(shared, greeting):
    name, author, *options, last = shared.ask(greeting)
    assert re.fullmatch(rf"id name Ship Adventure \d+\.\d+\.\d+(\.dev\d+)? {build_hash()}", name)
    assert author == "id author The Ship Adventure engine authors"
    assert last == f"{greeting}ok"
    assert "option name Threads type spin default 1 min 1 max 64" in options
    assert {line.split()[2]: line.split()[6] for line in options} == {
        "Threads": "1",
        "Hash": "64",
        "MultiPV": "1",
        "Seed": "1",
        "Skill": "10",
        "Character": "none",
        "Searcher": "ismcts",
        "MoveOverhead": "20",
        "EvalFile": "<empty>",
        "Patient": "true",
        "Components": "<empty>",
        "Language": "en",
    }


@pytest.mark.parametrize("name", ["rules.py", "deep/rules.cpython-311.so", "rules.pyd", "net.weights", "data.toml"])
def test_the_build_hash_follows_code_and_data(tmp_path, name):
    (tmp_path / "deep").mkdir()
    (tmp_path / name).write_bytes(b"one")
    before = build_hash((tmp_path,))
    (tmp_path / "rules.pyc").write_bytes(b"a cache")
    assert build_hash((tmp_path,)) == before
    (tmp_path / name).write_bytes(b"two")
    assert build_hash((tmp_path,)) != before


def test_the_engine_starts_without_heavy_libraries():
    command = [sys.executable, "-X", "importtime", "-m", "shipadventure", "engine"]
    imports = subprocess.run(command, input="ugi\nisready\n", capture_output=True, text=True, check=True).stderr
    names = {line.split()[-1] for line in imports.splitlines()}
    assert "shipadventure.protocol.server.session" in names
    assert not names & {"click", "rich", "numpy", "scipy", "networkx", "psutil"}


def test_the_position_at_start_up_is_startpos(wire):
    assert wire.one("history") == wire.one("position fen dice=1", "history") == Game("dice=1").history()


@pytest.mark.parametrize("setup", ["seats=ry deal=7", "game=conquest seats=rbg deal=2"])
def test_questions_agree_with_the_game(shared, setup):
    game = played(setup, 60)
    assert shared.ask(f"position {game.history()}") == []
    seat = game.seats[1]
    assert shared.one("legal").split() == sorted(game.legal())
    assert json.loads(shared.one("state")) == game.state()
    assert json.loads(shared.one(f"state {seat.upper()}")) == game.state(seat)
    assert shared.one(f"history {seat}") == game.history(seat)
    assert json.loads(shared.one("prompt")) == game.prompt()
    assert [entry["index"] for entry in json.loads(shared.one(f"log {seat}"))] == list(range(60))
    assert [entry["index"] for entry in json.loads(shared.one(f"log {seat} 58"))] == [58, 59]
    assert shared.one(f"log {seat} 60") == shared.one(f"log {seat} 999999999") == "[]"
    assert shared.ask("d") == game.diagram().splitlines()
    assert shared.ask("eval")[-1].startswith(f"eval winprob {game.seats[0]}=")


def test_chances_are_fractions_in_the_order_of_legal(shared):
    assert shared.ask("chances") == ["chances"]
    shared.ask("position fen seats=rb")
    assert shared.one("chances") == "spin:bb 1/4 spin:gb 1/8 spin:gr 1/8 spin:rr 1/4 spin:yb 1/8 spin:yr 1/8"
    assert shared.one("legal") == "spin:bb spin:gb spin:gr spin:rr spin:yb spin:yr"


def queries(wire):
    return [wire.one(f"query {subject}") for subject in ("turn", "p1turn", "gameover", "result")]


def test_players_are_numbered_among_the_seated_colours(shared):
    shared.ask("position fen seats=by")
    assert queries(shared) == ["chance", "false", "false", "none"]
    shared.ask("position fen seats=by moves spin:bb")
    assert queries(shared) == ["b", "true", "false", "none"]
    shared.ask("position fen seats=by moves spin:yy")
    assert queries(shared) == ["y", "false", "false", "none"]


@pytest.mark.parametrize(("setup", "result"), [("seats=ry limit=1", "draw"), ("seats=g limit=1", "loss")])
def test_a_finished_game(shared, setup, result):
    shared.ask(f"position {played(setup).history()}")
    assert queries(shared) == ["none", "false", "true", result]
    assert shared.ask("legal", "chances", "perft 1") == ["legal", "chances", "perft total 0"]


def test_a_win_names_the_player_by_number(shared):
    games = (played(f"game=conquest seats=ry limit=3 deal={deal}") for deal in range(100))
    game = next(game for game in games if game.result["winners"] == "y")
    assert shared.one(f"position {game.history()}", "query result") == "p2win"


def test_undo_takes_back_decisions_and_the_chance_after_them(shared):
    histories = []
    for _ in range(6):
        histories.append(shared.one("history"))
        shared.ask(f"moves {shared.one('legal').split()[-1]}")
    assert shared.one("undo", "history") == histories[5]
    assert shared.one("undo 3", "history") == histories[2]
    assert codes(shared.ask("undo 3")) == ["bad-argument"]
    assert shared.one("undo 2", "history") == histories[0]


@pytest.mark.parametrize("setup", ["seats=rb dice=3", "game=conquest seats=rb dice=3"])
def test_a_state_loads_again(shared, setup):
    game = played(setup, 50)
    event = game.legal()[0]
    shared.ask(f"position state {json.dumps(game.state())} dice 9 moves {event}")
    expected = Game.from_state(game.state(), dice=9)
    expected.play(event)
    assert shared.one("history") == expected.history()


@pytest.mark.parametrize("length", [1, 2, 4])
def test_perft_counts_chance_whatever_the_dice(shared, length):
    game = played("seats=g deal=3 dice=5", 3)
    shared.ask(f"position {game.history().replace(' moves', ' dice=5 moves')}")
    counts = Game.from_position(game.history()).perft(length)
    lines = [f"perft {event} {counts[event]}" for event in game.legal()]
    assert shared.ask(f"perft {length}") == [*lines, f"perft total {sum(counts.values())}"]


def test_perft_of_nothing_is_one(shared):
    assert shared.ask("perft 0") == ["perft total 1"]


def test_help_names_every_command(shared):
    named = {line.split()[0] for line in shared.ask("help")}
    assert named >= {"ugi", "isready", "setoption", "position", "go", "perft", "log", "bench", "quit"}


def test_a_growing_game_gives_what_a_fresh_engine_would(shared):
    """With `dice`, each resent chance event meets one that the engine has already thrown."""
    events = played("seats=rb deal=5", 80).events()
    for count in range(len(events)):
        text = " ".join(["fen seats=rb deal=5 dice=8 moves", *events[:count]])
        assert shared.one(f"position {text}", f"position {text}", "history") == Game.from_position(text).history()


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("fen deal=1", "fen deal=12"),
        ("fen deal=1", "fen deal=1 seats=g"),
        ("fen deal=1", "fen deal=1 moves spin:rr"),
        ("fen deal=1 moves spin:rr", "fen deal=1"),
    ],
)
def test_a_position_that_only_looks_like_the_last_one(shared, first, second):
    assert shared.one(f"position {first}", f"position {second}", "history") == Game.from_position(second).history()


def test_a_position_sent_again_undoes_moves_and_undo(shared):
    event = shared.one("legal").split()[0]
    start = shared.one("history")
    assert shared.one(f"moves {event}", "position startpos", "history") == start
    after = shared.one(f"position startpos moves {event}", "history")
    assert shared.one("undo", f"position startpos moves {event}", "history") == after


def test_thousands_of_events_fit_on_one_line(shared):
    game = played("game=conquest seats=rbyg boxes=4 limit=1000", 4000)
    assert game.event_count >= 4000
    assert json.loads(shared.one(f"position {game.history()}", "state")) == game.state()


def test_bench_ends_with_its_totals_keeps_the_position_and_is_spared_by_a_scripts_quit():
    short = "from shipadventure.search import benchmark as b; b.POSITIONS = b.POSITIONS[:2]"
    engine = [sys.executable, "-c", f"{short}; from shipadventure.protocol.server.search_player import serve; serve()"]
    before, *_, totals, after = run_script("history\nbench\nhistory\nquit\n", engine)
    assert re.fullmatch(r"\d+ nodes \d+ nps", totals)
    assert after == before


def test_ugi_is_answered_before_the_rules_and_the_search_are_imported():
    code = "import sys, shipadventure.protocol.server.search_player as e; e.SearchPlayer(); print(*sys.modules)"
    imported = set(run_script("", [sys.executable, "-c", code])[0].split())
    assert "shipadventure.protocol.server.session" in imported
    assert imported.isdisjoint(
        {"shipadventure.narration.game", "fluent", "shipadventure.search.searcher", "numpy", "click"}
    )


def test_the_option_language_words_answers_and_a_players_errors_and_leaves_the_facts():
    asking = "prompt\nrefusal end\nhint nodes 16\nmoves end\n"
    script = f"position fen deal=7 dice=42\n{asking}setoption name Language value IT\n{asking}"
    lines = [line.split(maxsplit=1)[1] for line in run_script(script)]
    english, italian = ([json.loads(line) for line in lines[start : start + 3]] for start in (0, 4))
    assert (english[0]["question"], italian[0]["question"]) == ("Where do you go?", "Dove vai?")
    assert english[1]["facts"] == italian[1]["facts"]
    assert italian[1]["text"] in lines[7] and english[1]["text"] in lines[3]
    assert english[2][0]["label"] != italian[2][0]["label"]
