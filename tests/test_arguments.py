"""Every public argument is honoured, or refused by name."""

import math

import numpy as np
import pytest

from shipadventure import Engine, Game, Limit, Searcher, run_bot

GAME = Game("deal=7 dice=1")


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("nodes", lambda: Limit(nodes=100.5)),
        ("nodes", lambda: Limit(nodes="100")),
        ("nodes", lambda: Limit(nodes=math.inf)),
        ("depth", lambda: Limit(depth=1.5)),
        ("movetime", lambda: Limit(movetime=math.nan)),
        ("infinite", lambda: Limit(infinite="no")),
        ("clocks", lambda: Limit(clocks={"r": 100})),
        ("clocks", lambda: Limit(clocks={0: 100})),
        ("clocks", lambda: Limit(clocks=[100, 100])),
        ("clocks", lambda: Limit(clocks={1: None})),
        ("increments", lambda: Limit(increments={1: 100})),
        ("searchmoves", lambda: Limit(searchmoves=[3])),
        ("searchmoves", lambda: Limit(searchmoves=["a1\nquit"])),
        ("skill", lambda: Searcher(skill=2.5)),
        ("character", lambda: Searcher(character=["timid"])),
        ("threads", lambda: Searcher(threads=1.5)),
        ("hash_mb", lambda: Searcher(hash_mb=2**70)),
        ("multipv", lambda: Searcher(multipv=2.5)),
        ("seed", lambda: Searcher(seed="1")),
        ("move_overhead", lambda: Searcher(move_overhead=-5)),
        ("eval_file", lambda: Searcher(eval_file=3)),
        ("game", lambda: Searcher().search("deal=7")),
        ("limit", lambda: Searcher().search(GAME, 0)),
        ("report", lambda: Searcher().search(GAME, Limit(nodes=1), report=[])),
        ("stop", lambda: Searcher().search(GAME, Limit(nodes=1), stop=False)),
        ("samples", lambda: Searcher().winprob(GAME, 0)),
        ("decisions", lambda: GAME.copy().undo("1")),
        ("count", lambda: GAME.at(0.5)),
        ("start", lambda: GAME.events(start=0.5)),
        ("start", lambda: GAME.log("r", "1")),
        ("depth", lambda: GAME.perft(1.5)),
        ("checkpoint", lambda: GAME.perft(1, 3)),
        ("seats", lambda: GAME.view(None)),
        ("text", lambda: Game.from_position(None)),
        ("timeout", lambda: Engine(timeout=math.nan)),
        ("options", lambda: Engine(options=[])),
        ("command", lambda: Engine(3)),
        ("function", lambda: run_bot("choose")),
    ],
)
def test_a_wrong_one_is_refused_by_name(name, call):
    with pytest.raises((TypeError, ValueError), match=rf"\b{name}\b"):
        call()


@pytest.fixture(scope="module")
def engine():
    with Engine() as started:
        yield started


@pytest.fixture(params=["Searcher", "Engine"])
def search(request, engine):
    if request.param == "Engine":
        return lambda limit: engine.play(GAME, limit).report
    return lambda limit: Searcher().search(GAME, limit)


def test_searchmoves_may_be_any_iterable_and_serves_again(search):
    last = GAME.legal()[-1]
    for events in ((event for event in [last]), {last}, np.array([last])):
        limit = Limit(nodes=50, searchmoves=events)
        assert [search(limit).bestmove for _ in range(2)] == [last, last]


@pytest.mark.parametrize("nodes", [1e2, np.int64(100)])
def test_a_whole_number_may_be_of_any_type(search, nodes):
    assert search(Limit(nodes=nodes, movetime=math.inf, clocks={1: math.inf, 2: math.inf})).nodes == 100
