"""How long a search may run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from shipadventure.engine.errors import EventError

if TYPE_CHECKING:
    from shipadventure.engine.game import Game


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


def check_searchmoves(limit: Limit, game: "Game") -> None:
    for place, event in enumerate(limit.searchmoves, 1):
        try:
            game.copy().play(event)
        except EventError as fault:
            raise type(fault)(f"searchmoves event {place}, {fault}") from None
