"""Why one move is worse than another: what happens more or less often in short trials after each, on the same dice."""

import threading
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from shipadventure.analysis.ideas import Run, run_of
from shipadventure.engine.effects import Effect
from shipadventure.engine.game import Game
from shipadventure.engine.guessing import with_guessed_backs
from shipadventure.engine.narration.words import SEAT_NAMES
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

_TRIALS = 24
_ROUNDS_AHEAD = 2
_GLANCE = Limit(nodes=12)
_CLEAR = 2.5
"""Standard errors of a difference in counts, since many kinds of happening are compared."""
_MOST_TOLD = 2


class _Happening(NamedTuple):
    seat: str
    text: str
    weight: float
    """How much it usually matters to that seat, below 0 if it is a setback. It only orders what is told."""


def forecast(searcher: Searcher, view: Game, played: Run, better: Run, stop: threading.Event | None = None) -> str:
    """A sentence on the clearest differences that count against `played`, or nothing if there are none."""
    only_played, only_better, both = Counter[_Happening](), Counter[_Happening](), Counter[_Happening]()
    for trial in range(_TRIALS):
        if stop and stop.is_set():
            return ""
        start = with_guessed_backs(view, trial)
        first, second = (_play_on(searcher, start.copy(), run) for run in (played, better))
        only_played.update(first - second)
        only_better.update(second - first)
        both.update(first & second)

    def harm(happening: _Happening) -> float:
        more, fewer = only_played[happening], only_better[happening]
        if abs(more - fewer) < _CLEAR * (more + fewer) ** 0.5:
            return 0
        return (fewer - more) * happening.weight * (1 if happening.seat == view.turn else -1 / (len(view.seats) - 1))

    told = sorted((each for each in only_played | only_better if harm(each) > 0), key=lambda each: (-harm(each), each))
    phrases = [
        f"{SEAT_NAMES[each.seat]} {each.text} in {only_played[each] + both[each]}, "
        f"against {only_better[each] + both[each]}"
        for each in told[:_MOST_TOLD]
    ]
    opening = f"In {_TRIALS} trials of the next two rounds, after this move and after the better one"
    return f"{opening}: {'; '.join(phrases)}." if phrases else ""


def _play_on(searcher: Searcher, game: Game, run: Run) -> set[_Happening]:
    last_round = game.round + _ROUNDS_AHEAD
    game.play_all(run)
    searcher.new_game()
    while game.turn and game.round <= last_round:
        legal = game.legal()
        game.play_all(legal if len(legal) == 1 else run_of(game, searcher.search(game, _GLANCE).lines[0].pv))
    return {happening for effect in chain.from_iterable(game.effects()) for happening in _happenings(effect, game)}


def _happenings(effect: Effect, game: Game) -> Iterator[_Happening]:
    match effect:
        case {"type": "end", "winners": winners} if len(winners) == 1:
            yield _Happening(winners, "wins the game", 10)
        case {"type": "beaten", "loser": loser} if loser.endswith(".crew"):
            yield _Happening(loser[0], "is beaten in a fight", -4)
        case {"type": "dig", "seat": seat}:
            yield _Happening(seat, "digs up a map piece", 3)
        case {"type": "token", "seat": seat}:
            yield _Happening(seat, "loots a temple", 2)
        case {"type": "bounty", "seat": seat}:
            yield _Happening(seat, "sinks the galleon", 1)
        case {"type": "bribe", "seat": seat}:
            yield _Happening(seat, "has to bribe a pirate", -1)
        case {"type": "capture", "seat": seat, "cell": cell}:
            if cell in game.state()["players"][seat]["points"]:
                yield _Happening(seat, f"takes and keeps {cell}", 2)
        case {"type": "loss", "seat": seat, "lost": "ship" | "crew" as unit}:
            yield _Happening(seat, f"loses a {unit}", -2)
