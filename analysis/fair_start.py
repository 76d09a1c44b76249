"""Choosing a deal on which no seat is far ahead before anyone has moved.

A start is judged at its first decision, when only the first spin has been thrown and no token drawn. So the choice
depends on nothing that the players do not see, and tells them nothing.
"""

import secrets
import threading
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from math import inf
from statistics import fmean

import msgspec

from shipadventure.analysis.findings import heed
from shipadventure.engine.components import Components
from shipadventure.engine.errors import SetupError
from shipadventure.engine.setup_line import TYPABLE_DEALS, Setup, parse_setup
from shipadventure.language.facts import message
from shipadventure.narration.game import Game
from shipadventure.search._evaluation import roll_out
from shipadventure.search.limit import Limit
from shipadventure.search.network.weights import load_evaluators
from shipadventure.search.searcher import Searcher
from shipadventure.search.tables import tables_for, workspace_for

TOLERANCE = 0.04
"""How far any seat's chance may lie from an even share."""
_ROLLED_ROUNDS = 30
_MOST_BOXES_DEALT = 60


def fair_deal(setup: str, *, components: Components | None = None, stop: threading.Event | None = None) -> int:
    """A fresh `deal` for this set-up line, on which the engine finds the seats' chances even.

    With `dice` in the line it is fair after their first spin, and without, after any. Handicaps are left out of the
    judgement, which would otherwise undo them. `stop` raises `StoppedError`.
    """
    return fairest(parse_setup(setup), iter(lambda: secrets.randbelow(TYPABLE_DEALS), None), components, stop)


def fairest(
    setup: Setup, deals: Iterable[int], components: Components | None = None, stop: threading.Event | None = None
) -> int:
    """The first of `deals` that is fair or, if none of the first few dozen is, the fairest of those."""
    if setup.deal is not None or setup.board is not None:
        raise SetupError(message("error-setup-fair"))
    if len(setup.seats) == 1:
        return next(iter(deals))
    looks, leans = _looks(setup, stop), {}
    for deal in islice(deals, _MOST_BOXES_DEALT // (setup.boxes or 1)):
        game = Game(str(msgspec.structs.replace(setup, deal=deal, gold=None, cards=None)), components=components)
        for look, allowed in looks:
            leans[deal] = look(game)
            if leans[deal] > allowed:
                break
        else:
            return deal
    return min(leans, key=leans.__getitem__)


def _looks(setup: Setup, stop: threading.Event | None) -> list[tuple[Callable[[Game], float], float]]:
    """Ways to judge a start, each with the lean that passes. Most unfair deals fall at the first, which is quick."""
    searched = partial(lean, Searcher(hash_mb=8), stop=stop)
    if setup.game == "treasure" and len(setup.seats) == 2:  # what such a board is worth shows too late for a search
        rolled = partial(rolled_lean, stop=stop)
        return [(partial(searched, nodes=1), TOLERANCE), (partial(rolled, games=40), TOLERANCE)]
    return [(partial(searched, nodes=300), 2.5 * TOLERANCE), (partial(searched, nodes=4000), TOLERANCE)]


def rolled_lean(game: Game, games: int, stop: threading.Event | None = None) -> float:
    """As `lean`, for two seats, by rollouts. Their dice are their own, and not the game's."""
    workspace = workspace_for(tables_for(game._rulebook), load_evaluators(None))
    return max(
        abs(fmean(roll_out(workspace, start, [], 0, range(games), _ROLLED_ROUNDS, partial(heed, stop))) - 0.5)
        for start in _first_decisions(game)
    )


def lean(searcher: Searcher, game: Game, nodes: int, stop: threading.Event | None = None) -> float:
    """How far the search puts any seat from an even share; before the spin, with any first mover."""
    greatest = -inf
    for start in _first_decisions(game):
        searcher.new_game()
        chances = searcher.search(start, Limit(nodes=nodes), stop=stop).lines[0].winprob.values()
        heed(stop)
        greatest = max(greatest, *(abs(chance - 1 / len(chances)) for chance in chances))
    return greatest


def _first_decisions(game: Game) -> Iterator[Game]:
    if game.turn != "chance":
        yield game
        return
    for seat in game.seats:
        spun = game.copy()
        spun.play(f"spin:{seat}{seat}")
        yield spun
