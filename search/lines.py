"""The roots of one or more trees, read as the lines of a report.

Floats are added by `math.fsum`, since `sum` rounds them otherwise from Python 3.12 on.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from shipadventure.search._worker import Worker
from shipadventure.search.report import Line

_SUREST = 0.9999
_ENOUGH_TO_COMPARE = 8


def centipawns(chance: float, seat_count: int) -> int:
    """A chance to win as Elo against an even share, which for a solo game is one half."""
    chance = min(max(chance, 1 - _SUREST), _SUREST)
    return round(400 * math.log10(chance / (1 - chance) * max(seat_count - 1, 1)))


@dataclass
class Candidate:
    """One event at the root. Several missions may start with it, and the most visited of them speaks for it."""

    event: str
    index: int
    own_visits: int
    visits: int = 0
    workers: Sequence[Worker] = field(default=(), repr=False)

    @property
    def prior(self) -> float:
        return self.workers[0].prior(self.index)

    @property
    def value(self) -> float:
        """The deciding seat's chance to win. The candidate must have been visited."""
        mean = math.fsum(worker.total(self.index) for worker in self.workers) / self.own_visits
        return min(max(mean, 0), 1)  # correcting a kept tree's visits can overshoot by a round's discount

    def winprob(self, seat: str) -> dict[str, float]:
        totals = [worker.seat_totals(self.index) for worker in self.workers]
        rivals = {other: math.fsum(total[other] for total in totals) + 1e-9 for other in totals[0] if other != seat}
        value = self.value
        return {
            other: value if other == seat else (1 - value) * rivals[other] / math.fsum(rivals.values())
            for other in totals[0]
        }

    def line(self, seat: str, winprob_after: Callable[[Sequence[str]], dict[str, float]]) -> Line:
        pv = tuple(self.workers[0].pv(self.index))
        winprob = self.winprob(seat) if self.own_visits else winprob_after(pv)
        return Line(pv=pv, winprob=winprob, cp=centipawns(winprob[seat], len(winprob)), visits=self.visits)


def candidates(workers: Sequence[Worker]) -> list[Candidate]:
    """The root's events, best first. Every worker has the same root, so their visits add up."""
    visits = [sum(counts) for counts in zip(*(worker.visits() for worker in workers), strict=True)]
    by_event: dict[str, Candidate] = {}
    for index in sorted(range(len(visits)), key=lambda index: -visits[index]):
        event = workers[0].event(index)
        if event not in by_event:
            by_event[event] = Candidate(event, index, visits[index], workers=workers)
        by_event[event].visits += visits[index]
    return list(by_event.values())


def best_searched(ranked: Sequence[Candidate], count: int) -> list[Candidate]:
    """The most visited. Lines that are reported together get like shares of the visits, so their values order them."""
    shown = list(ranked[:count])
    if all(candidate.own_visits >= _ENOUGH_TO_COMPARE for candidate in shown):
        shown.sort(key=lambda candidate: -candidate.value)
    return shown
