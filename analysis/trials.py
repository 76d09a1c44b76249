"""Two moves played on for a few rounds, on the same dice, to see what happens more often after the worse one."""

import threading
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from shipadventure.analysis.ideas import Run, run_of
from shipadventure.engine.backs import with_guessed_backs
from shipadventure.engine.effects import Effect
from shipadventure.language.facts import Fact, fact
from shipadventure.narration.game import Game
from shipadventure.narration.lessons.motifs import Mark, Motif, Theme
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

_TRIALS = {1: 24, 4: 10, 9: 0}
"""By boxes. A person waits for them, and on nine boxes the seven that could show anything take four seconds."""
_ROUNDS_AHEAD = 2
_GLANCE = Limit(nodes=12)
_CLEAR = 2.5
"""Standard errors of a difference in counts, since many kinds of happening are compared."""
_MOST_TOLD = 2
_BORNE_OUT, _BELIED = 3, 0.3
_KINDS: dict[str, tuple[Theme, float]] = {
    "win": ("winning", 10),
    "beaten": ("robbery", -4),
    "dig": ("race", 3),
    "token": ("race", 2),
    "bounty": ("robbery", 1),
    "bribe": ("pirates", -1),
    "capture": ("points", 2),
    "ship-lost": ("battle", -2),
    "crew-lost": ("battle", -2),
}
"""With how much each usually matters to its seat, below 0 for a setback. That only orders what is told."""


class _Happening(NamedTuple):
    seat: str
    kind: str
    cell: str = ""


@dataclass
class Trials:
    view: Game
    count: int = 0
    only_played: Counter[_Happening] = field(default_factory=Counter)
    only_better: Counter[_Happening] = field(default_factory=Counter)
    both: Counter[_Happening] = field(default_factory=Counter)

    def forecast(self) -> Fact | None:
        """What most clearly goes worse after the move that was played, if anything does."""
        parts = [self._told("reason-how-often", each) for each in self._clearest()[:_MOST_TOLD]]
        return fact("reason-trials", count=self.count, parts=parts) if parts else None

    def motif(self) -> Motif | None:
        for each in self._clearest()[:1]:
            told = self._told("lesson-trials", each) | fact("lesson-trials", limit=self.count)
            marks = [Mark("threat", [each.cell])] if each.cell else []
            return Motif("", _KINDS[each.kind][0], -1, told, marks)
        return None

    def evidence(self, motif: Motif) -> float:
        """Above 1 if what the motif foretells clearly happens, and below 1 if it happens no more than otherwise."""
        if not (motif.sign and self.count):
            return 1
        is_of_a_rival = motif.sign.startswith("rival-")
        kind, _, cell = motif.sign.removeprefix("rival-").partition(" ")
        foretold = [
            each
            for each in self.only_played | self.only_better
            if (each.seat != self.view.turn) == is_of_a_rival
            and kind in (each.kind, f"unit-{each.kind[5:]}")
            and cell in ("", each.cell)
        ]
        if set(foretold) & set(self._clearest()):
            return _BORNE_OUT
        return 1 if sum(map(self._harm, foretold)) > 0 else _BELIED

    def _clearest(self) -> list[_Happening]:
        def is_clear(each: _Happening) -> bool:
            more, fewer = self.only_played[each], self.only_better[each]
            return self._harm(each) > 0 and abs(more - fewer) >= _CLEAR * (more + fewer) ** 0.5

        return sorted(filter(is_clear, self.only_played | self.only_better), key=lambda each: (-self._harm(each), each))

    def _harm(self, each: _Happening) -> float:
        share = 1 if each.seat == self.view.turn else -1 / (len(self.view.seats) - 1)
        return (self.only_better[each] - self.only_played[each]) * _KINDS[each.kind][1] * share

    def _told(self, kind: str, each: _Happening) -> Fact:
        about = fact(f"happening-{each.kind}", seat=each.seat)
        return fact(
            kind,
            about={**about, "cell": each.cell} if each.cell else about,
            count=self.only_played[each] + self.both[each],
            other_count=self.only_better[each] + self.both[each],
        )


def play_on(searcher: Searcher, view: Game, played: Run, better: Run, stop: threading.Event | None = None) -> Trials:
    trials = Trials(view, _TRIALS[view._rulebook.board.boxes])
    for trial in range(trials.count):
        if stop and stop.is_set():
            return Trials(view)
        start = with_guessed_backs(view, trial)
        first, second = (_happenings_after(searcher, start.copy(), run) for run in (played, better))
        trials.only_played.update(first - second)
        trials.only_better.update(second - first)
        trials.both.update(first & second)
    return trials


def _happenings_after(searcher: Searcher, game: Game, run: Run) -> set[_Happening]:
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
            yield _Happening(winners, "win")
        case {"type": "beaten", "loser": loser} if loser.endswith(".crew"):
            yield _Happening(loser[0], "beaten")
        case {"type": "dig" | "token" | "bounty" | "bribe" as kind, "seat": seat}:
            yield _Happening(seat, kind)
        case {"type": "capture", "seat": seat, "cell": cell} if cell in game.state()["players"][seat]["points"]:
            yield _Happening(seat, "capture", cell)
        case {"type": "loss", "seat": seat, "lost": "ship" | "crew" as unit}:
            yield _Happening(seat, f"{unit}-lost")
