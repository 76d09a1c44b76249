"""What the referee and the front-ends need of every engine. A check's docstring is its claim, as printed."""

import random

from shipadventure.narration.game import Game
from shipadventure.protocol.checker.probe import QUICK, Probe, expect, expect_legal
from shipadventure.search.limit import Limit

_DECISIONS = 40


def handshake(engine: Probe) -> None:
    """ugi gets ugiok, and isready gets readyok"""
    engine.new_game()


def bestmove(engine: Probe) -> None:
    """go nodes gets exactly one bestmove, a legal one"""
    game = engine.sample()
    expect_legal(game, engine.go(QUICK).bestmove)
    expect(not any(line.split()[0] == "bestmove" for line in engine.answer()), "there was a second bestmove")


def movetime(engine: Probe) -> None:
    """go movetime is answered in time"""
    _expect_in_time(engine, Limit(movetime=50), 50)


def clocks(engine: Probe) -> None:
    """go with clocks is answered before the clock runs out"""
    players = range(1, len(Game(engine.setup).seats) + 1)
    _expect_in_time(engine, Limit(clocks=dict.fromkeys(players, 500), increments=dict.fromkeys(players, 10)), 500)


def game(engine: Probe) -> None:
    """follows a game from its own seat's view"""
    play_one_seat(engine, engine.setup)


def quits(engine: Probe) -> None:
    """quit ends the process with exit code 0"""
    engine.send("quit")
    engine.expect_exit()


def play_one_seat(engine: Probe, setup: str) -> None:
    """The engine takes the last seat. The others draw a token when they can, so that it meets `token:?`."""
    game, generator = Game(setup), random.Random(1)
    engine.new_game()
    while game.turn and game.deciders().count(game.seats[-1]) < _DECISIONS:
        if game.turn == game.seats[-1]:
            event = engine.play(game, QUICK).bestmove
            expect_legal(game, event)
        else:
            event = generator.choice([event for event in game.legal() if _draws(game, event)] or game.legal())
        game.play(event)


def _draws(game: Game, event: str) -> bool:
    after = game.copy()
    after.play(event)
    return after.decision == "token"


def _expect_in_time(engine: Probe, limit: Limit, allowed: float) -> None:
    game = engine.sample()
    result = engine.go(limit)
    expect_legal(game, result.bestmove)
    slack = 1000 * engine.timeout / 10  # for a busy machine
    expect(result.elapsed <= allowed + slack, f"it took {result.elapsed:.0f} ms, with {allowed} ms allowed")


CHECKS = (handshake, bestmove, movetime, clocks, game, quits)
