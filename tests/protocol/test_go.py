"""Searching, through real pipes. A search that is wrongly left running shows as a timeout of the whole test."""

import re

import pytest
from support.wire import codes, run_script, untimed

from shipadventure.narration.game import Game
from shipadventure.protocol.checker.probe import play_randomly
from shipadventure.protocol.info import Info

LEGAL = Game("dice=1").legal()
FOR_EVER = "go movetime 100000000"
NOTHING = ["nothing-to-search", "info depth 0 score cp 0", "bestmove none"]


def bestmove(lines):
    word, event = lines[-1].split()
    assert word == "bestmove"
    return event


def first_words(lines):
    return [line.split()[0] for line in lines if not line.startswith("info depth")]


def test_info_carries_every_field_in_order(shared):
    *_, info, last = shared.search("go nodes 300")
    pattern = (
        r"info depth \d+ nodes 300 nps \d+ time \d+ hashfull \d+ multipv 1 score cp -?\d+ "
        r"winprob r=[01]\.\d+,b=[01]\.\d+ visits \d+ pv (\S+)( \S+)*"
    )
    assert re.fullmatch(pattern, info)[1] == bestmove([last])


@pytest.mark.parametrize(("limit", "nodes"), [("depth 1", 1000), ("depth 2", 2000), ("depth 99999 nodes 7", 7)])
def test_depth_is_a_budget_of_nodes(shared, limit, nodes):
    assert Info.parse(shared.search(f"go {limit}")[-2]).nodes == nodes


@pytest.mark.parametrize(
    "limit",
    [
        "movetime 0",
        "movetime -5",
        "nodes 0",
        "nodes -1",
        "depth -1",
        "p1time 0 p2time 0",
        "p1time -100 p2time -100 p1inc -1 p2inc 0",
        "WTIME 1 BTIME 1 winc 0 binc 0",
        f"nodes 5 movetime {10**30} p1time {10**30} p2time {10**30} p1inc {10**30} p2inc {10**30}",
        f"movetime 5 nodes {10**30}",
        "",
    ],
)
def test_any_limit_gives_a_legal_move(shared, limit):
    lines = shared.search(f"go {limit}")
    assert bestmove(lines) in LEGAL
    assert Info.parse(lines[-2]).pv[0] == bestmove(lines)


def test_searchmoves_and_multipv(wire):
    events = LEGAL[3:6]
    lines = wire.search("setoption name multipv value 5", f"go nodes 300 searchmoves {' '.join(events).upper()}")
    infos = [Info.parse(line) for line in untimed(lines)[:-1]]
    assert [info.multipv for info in infos] == [1, 2, 3]
    assert sorted(info.pv[0] for info in infos) == events
    assert bestmove(lines) == infos[0].pv[0]


def test_a_lone_move_comes_at_once_unless_the_search_is_infinite(shared):
    game = play_randomly(Game("seats=rbyg dice=2"), lambda game: len(game.legal()) == 1)
    assert [bestmove(shared.search(f"position {game.history()}", FOR_EVER))] == game.legal()
    shared.send("go infinite", "isready")
    assert first_words(shared.until("readyok")) == ["readyok"]
    assert first_words(shared.ask()) == []
    assert [bestmove(shared.search("stop"))] == game.legal()


@pytest.mark.parametrize("go", ["go nodes 5", "go infinite"])
def test_nothing_to_search(shared, go):
    finished = play_randomly(Game("limit=1"), lambda _: False)
    holding = play_randomly(Game("seats=rb"), lambda g: g.turn == "r" and g.sites("r") and not g.view("b").sites("r"))
    assert holding.turn == "r"
    for position in (finished.history(), "fen seats=rb", holding.history("b")):
        assert codes(shared.ask(f"position {position}", go)) == NOTHING


@pytest.mark.parametrize("go", ["go infinite", FOR_EVER])
def test_isready_is_answered_and_the_search_goes_on(shared, go):
    shared.send(go, "isready")
    assert first_words(shared.until("readyok")) == ["readyok"]
    assert Info.parse(shared.until("info")[-1]).pv  # flushed with no more input
    assert first_words(shared.ask()) == []
    assert first_words(shared.ask("stop")) == ["bestmove"]


def test_a_stray_stop_does_not_touch_the_next_search(shared):
    assert Info.parse(shared.search("stop", "stop", "go nodes 500")[-2]).nodes == 500


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (["go infinite", "isready", "stop", "isready"], ["readyok", "bestmove", "readyok"]),
        (["go infinite", "legal", "isready"], ["bestmove", "legal", "readyok"]),
        (
            ["ahoy", FOR_EVER, "legal", "chances", "isready", "stop"],
            ["info", "readyok", "bestmove", "legal", "chances"],
        ),
        (["go infinite", "stop"] * 3, ["bestmove"] * 3),
        (["go infinite", FOR_EVER, "stop"], ["bestmove"] * 2),
        ([FOR_EVER, FOR_EVER, "go infinite", "stop", "legal"], ["bestmove"] * 3 + ["legal"]),
        (["legal", FOR_EVER, "chances", "quit", "legal"], ["legal", "bestmove"]),
        (["go infinite", "quit"], ["bestmove"]),
        (["go infinite"], ["bestmove"]),
        (["go nodes 50", "go infinite"], ["bestmove"] * 2),
        ([], []),
    ],
)
def test_the_order_of_answers_to_a_script(script, expected):
    assert first_words(run_script("\n".join(script))) == expected


def test_the_end_of_input_lets_a_bounded_search_finish():
    assert Info.parse(run_script("go nodes 3000\n")[-2]).nodes == 3000


def test_quit_ends_a_search_with_the_input_still_open(wire):
    wire.ask(FOR_EVER)
    wire.send("quit")
    assert wire.process.wait() == 0


def test_a_queue_too_full_for_stop_to_get_through_ends_the_search(wire):
    lines = wire.search(FOR_EVER, *["ahoy " + "a" * 2**20] * 40)
    assert bestmove(lines) in LEGAL
    assert codes(wire.ask()) == ["unknown-command"] * 40


def test_a_long_perft_can_be_stopped_and_a_short_one_is_spared(wire):
    assert wire.ask("perft 1", "stop")[-1] == f"perft total {len(LEGAL)}"
    for length in range(12, 0, -1):
        (error,) = wire.ask(f"perft {length}", "stop")
        if "would count" not in error:
            break
    assert "was stopped" in error


def test_the_search_goes_on_when_hash_is_full(wire):
    info = Info.parse(wire.search("setoption name Hash value 1", "go nodes 60000")[-2])
    assert info.nodes == 60000
    assert info.hashfull >= 900


def test_the_seed_fixes_the_output(wire):
    def output(seed):
        setup = ["setoption name MultiPV value 4", f"setoption name Seed value {seed}", "uginewgame"]
        return [untimed(wire.search(*commands, "go nodes 400")) for commands in (setup, [])]

    assert output(5) == output(5) != output(2**63 - 1)


@pytest.mark.parametrize(
    "option", ["Searcher value GREEDY", "Searcher value random", "Threads value 2", "Skill value 1"]
)
def test_every_kind_of_search_plays(wire, option):
    assert wire.ask(f"setoption name {option}") == []
    assert bestmove(wire.search("go nodes 200")) in LEGAL
    assert first_words(wire.ask("go infinite", "stop")) == ["bestmove"]


@pytest.mark.parametrize("line", ["go mate 3", "go ponder", "go ponder wtime 100 btime 100"])
def test_what_a_chess_runner_sends_ends_in_a_legal_move(line):
    answers = [answer for answer in run_script(f"{line}\nstop\n") if not answer.startswith("info depth")]
    assert [answer.removeprefix("bestmove ") in Game("dice=1").legal() for answer in answers] == [True]


def test_pondering_holds_its_move_until_ponderhit_and_then_keeps_to_the_limit(wire):
    wire.send("go ponder nodes 77")
    assert not any(line.startswith("bestmove") for line in wire.until("info") + wire.ask())
    assert " nodes 77 " in wire.search("ponderhit")[-2]
    assert wire.ask("ponderhit") == []
