"""What a search and an evaluation tell their caller."""

import math
from dataclasses import dataclass

_SUREST = 0.9999


def centipawns(chance: float, seat_count: int) -> int:
    """A chance to win as Elo against an even share, which for a solo game is one half."""
    chance = min(max(chance, 1 - _SUREST), _SUREST)
    return round(400 * math.log10(chance / (1 - chance) * max(seat_count - 1, 1)))


@dataclass(frozen=True, kw_only=True)
class Line:
    """One move at the root, and the play that the search expects after it."""

    pv: tuple[str, ...]
    winprob: dict[str, float]
    """Each seat's chance to win."""
    cp: int
    """The deciding seat's chance to win, as Elo against an even share."""
    visits: int


@dataclass(frozen=True, kw_only=True)
class Report:
    """A search so far. `lines` holds the best move first."""

    lines: tuple[Line, ...]
    depth: int
    nodes: int
    time: int
    """Milliseconds since the search began."""
    nps: int
    hashfull: int
    """Thousandths of the tree's memory in use."""

    @property
    def bestmove(self) -> str:
        return self.lines[0].pv[0]


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """The static evaluation of a position."""

    winprob: dict[str, float]
    terms: dict[str, dict[str, float]]
    """For each seat, the evaluator's inputs by name."""
