"""How long a search may run."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from shipadventure.engine.errors import EventError
from shipadventure.engine.input import arguments
from shipadventure.engine.input.text import quoted

if TYPE_CHECKING:
    from shipadventure.engine.game import Game

PLAYERS = range(1, 5)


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
        arguments.instance("infinite", self.infinite, bool)
        if self.movetime is not None:
            arguments.number("movetime", self.movetime)
        checked = {
            "nodes": None if self.nodes is None else arguments.whole("nodes", self.nodes),
            "depth": None if self.depth is None else arguments.whole("depth", self.depth),
            "clocks": _by_player("clocks", self.clocks),
            "increments": _by_player("increments", self.increments),
            "searchmoves": _events(self.searchmoves),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)
        if idle := self.increments.keys() - self.clocks.keys():
            raise ValueError(f"increments has player {min(idle)}, who has no time in clocks")


def _by_player(name: str, times: Mapping[int, float]) -> dict[int, float]:
    arguments.instance(name, times, Mapping)
    for player, time in times.items():
        if player not in PLAYERS:
            raise ValueError(f"{name} is by player number, from 1 for the first seat to 4, not {quoted(player)}")
        arguments.number(f"{name}[{player}]", time)
    return {int(player): time for player, time in times.items()}


def _events(searchmoves: Iterable[str] | None) -> tuple[str, ...]:
    if searchmoves is None:
        return ()
    if isinstance(searchmoves, str) or not isinstance(searchmoves, Iterable):
        raise TypeError(f"searchmoves is a list of events, not one {type(searchmoves).__name__}")
    events = tuple(searchmoves)
    for event in events:
        if not isinstance(event, str) or len(event.split()) != 1:
            raise TypeError(f"searchmoves holds {quoted(event)}, which is not the text of one event")
    return events


def check_searchmoves(limit: Limit, game: "Game") -> None:
    for place, event in enumerate(limit.searchmoves, 1):
        try:
            game.copy().play(event)
        except EventError as fault:
            raise type(fault)(f"searchmoves event {place}, {fault}") from None
