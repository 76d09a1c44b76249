"""How long a search may run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Limit:
    """The first limit reached ends the search. With none, it lasts one second.

    Times are in milliseconds. A limit of 0 or less gives a legal move at once.
    """

    movetime: float | None = None
    nodes: int | None = None
    depth: int | None = None
    infinite: bool = False
    clocks: Mapping[int, float] = field(default_factory=dict)
    """Time left, by player number: 1 is the first seated colour."""
    increments: Mapping[int, float] = field(default_factory=dict)
    """Time added for each decision, by player number."""
    searchmoves: Sequence[str] = ()

    def __post_init__(self) -> None:
        if isinstance(self.searchmoves, str):
            raise TypeError("searchmoves is a list of events, not one string")
