"""What a search and an evaluation tell their caller."""

from dataclasses import dataclass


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
