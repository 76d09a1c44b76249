"""Seeded random games that reach the rarer rules."""

import itertools
import random

from shipadventure.narration.game import Game

TREASURE_SETUPS = [
    f"seats={seats} deal={deal} limit=60 lull=6"
    for deal, seats in enumerate(["r", "g", "rb", "by", "rbg", "byg", "rbyg", "rbyg"])
]
CONQUEST_SETUPS = [
    f"game=conquest seats={seats} boxes={boxes} deal={boxes + len(seats)} limit={limit}"
    for boxes, limit in ((1, 30), (4, 6), (9, 3))
    for seats in ("rb", "ryg", "rbyg")
]
SETUPS = TREASURE_SETUPS + CONQUEST_SETUPS


def random_game(setup):
    """Yields one game at each point from its start to its end. The chance events are thrown here."""
    game, chooser = Game(setup), random.Random(setup)
    yield game
    while game.turn is not None:
        game.play(_choose(game, chooser))
        yield game


def finished_game(setup):
    *_, game = random_game(setup)
    return game


def _choose(game, chooser):
    """Blind play hardly ever finds a temple or an enemy, so most Treasure Map moves go to one if they can."""
    legal = game.legal()
    if game.decision == "move" and chooser.random() < 0.8:
        state = game.state()
        wanted = {*state["temples"], *game.sites(game.turn).values(), state["eldorado"], state["galleon"]["at"]}
        wanted |= {player["crew"] for seat, player in state["players"].items() if seat != game.turn}
        legal = [move for move in legal if move.rpartition("/")[2] in wanted] or legal
    return chooser.choice([event for event in legal if event.startswith("dig")] or legal)


def first_position(setup, wanted):
    games = (random_game(f"{setup} deal={deal} limit=40") for deal in itertools.count())
    return next(filter(wanted, itertools.chain.from_iterable(games)))
