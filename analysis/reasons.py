"""Why a move loses. A fact is told only if it can account for the loss, and trials say what follows."""

import threading
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from shipadventure.analysis.ideas import Run, run_of
from shipadventure.engine.backs import with_guessed_backs
from shipadventure.engine.effects import Effect
from shipadventure.engine.errors import StateError
from shipadventure.language.facts import Fact, fact, sentences
from shipadventure.narration.game import Game
from shipadventure.narration.purpose import Explainer
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

LEAST_LOSS = 0.02
"""Below this, two searches of one position often disagree."""
_ABOUT_GOLD = ("coins", "gold")
_TELLING_SHARE = 0.5
_TRIALS = {1: 24, 4: 10, 9: 0}
"""By boxes. A person waits for them, and on nine boxes the seven that could show anything take four seconds."""
_ROUNDS_AHEAD = 2
_GLANCE = Limit(nodes=12)
_CLEAR = 2.5
"""Standard errors of a difference in counts, since many kinds of happening are compared."""
_MOST_TOLD = 2


def reason_for(
    searcher: Searcher, view: Game, played: Run, better: Run, loss: float, stop: threading.Event | None = None
) -> Fact:
    """`played` and `better` are the two ideas that were valued."""
    gold_accounts_for_it = _worth_of_coins(searcher, view, played, better) >= _TELLING_SHARE * loss
    ignored = () if gold_accounts_for_it or loss < LEAST_LOSS else _ABOUT_GOLD
    difference = Explainer(view).difference(played, better, ignored)
    trials = forecast(searcher, view, played, better, stop) if loss >= LEAST_LOSS else None
    return sentences(*[told for told in (difference, trials) if told] or [fact("reason-nothing-plain")])


def _worth_of_coins(searcher: Searcher, view: Game, played: Run, better: Run) -> float:
    """What the evaluator would give for the coins that only the better move picks up."""
    fewer, more = (sum(effect["type"] == "coin" for effect in view.preview(run[0])) for run in (played, better))
    if more <= fewer:
        return 0
    seat, values = view.turn or "", []
    for coins in (fewer, more):
        state = view.state()
        state["players"][seat]["carried"]["gold"] += coins
        try:
            values.append(searcher.winprob(Game.from_state(state, components=view.components))[seat])
        except StateError:  # no seat may hold so much
            return 0
    return values[1] - values[0]


class _Happening(NamedTuple):
    seat: str
    kind: str
    weight: float
    """How much it usually matters to that seat, below 0 if it is a setback. It only orders what is told."""
    cell: str = ""

    def told(self) -> Fact:
        told = fact(f"happening-{self.kind}", seat=self.seat)
        return {**told, "cell": self.cell} if self.cell else told


def forecast(
    searcher: Searcher, view: Game, played: Run, better: Run, stop: threading.Event | None = None
) -> Fact | None:
    """What most clearly goes worse after `played`, in short trials on the same dice, if anything does."""
    only_played, only_better, both = Counter[_Happening](), Counter[_Happening](), Counter[_Happening]()
    trials = _TRIALS[view._rulebook.board.boxes]
    for trial in range(trials):
        if stop and stop.is_set():
            return None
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
    parts = [
        fact(
            "reason-how-often",
            about=each.told(),
            count=only_played[each] + both[each],
            other_count=only_better[each] + both[each],
        )
        for each in told[:_MOST_TOLD]
    ]
    return fact("reason-trials", count=trials, parts=parts) if parts else None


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
            yield _Happening(winners, "win", 10)
        case {"type": "beaten", "loser": loser} if loser.endswith(".crew"):
            yield _Happening(loser[0], "beaten", -4)
        case {"type": "dig", "seat": seat}:
            yield _Happening(seat, "dig", 3)
        case {"type": "token", "seat": seat}:
            yield _Happening(seat, "token", 2)
        case {"type": "bounty", "seat": seat}:
            yield _Happening(seat, "bounty", 1)
        case {"type": "bribe", "seat": seat}:
            yield _Happening(seat, "bribe", -1)
        case {"type": "capture", "seat": seat, "cell": cell}:
            if cell in game.state()["players"][seat]["points"]:
                yield _Happening(seat, "capture", 2, cell)
        case {"type": "loss", "seat": seat, "lost": "ship" | "crew" as unit}:
            yield _Happening(seat, f"{unit}-lost", -2)
