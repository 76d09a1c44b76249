"""How long a search may run: the limit that its caller gives, and the budget that follows from it."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from shipadventure.engine.errors import EventError
from shipadventure.engine.input import arguments
from shipadventure.engine.input.text import quoted

if TYPE_CHECKING:
    from shipadventure.narration.game import Game

PLAYERS = range(1, 5)
UNLIMITED_NODES = 2**62
DEFAULT_MS = 1000
_LONGEST_MS = 1e12
_NODES_AT_DEPTH_ONE = 1000
# What a decision costs beyond its search, on both ends of the wire. A game can have thousands.
_DECISION_COST_MS = 0.8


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


class Budget(NamedTuple):
    nodes: int
    seconds: float


def _share_of_clock(clock: float, increment: float, usual_decisions: float, most_decisions: float) -> float:
    """An even share among the decisions that are usually left, and most of the increment. Never over half the clock."""
    clock, increment = min(clock, _LONGEST_MS), min(increment, _LONGEST_MS)
    reserve = most_decisions * max(_DECISION_COST_MS - increment, 0)
    share = (clock - reserve) / (usual_decisions + 1) + 0.9 * increment - _DECISION_COST_MS
    return min(share, clock / 2)


def nodes_for_depth(depth: int) -> int:
    return _NODES_AT_DEPTH_ONE << min(depth - 1, 50) if depth > 0 else 0


def budget_for(limit: Limit, player: int, overhead: float, pace: tuple[float, float]) -> Budget:
    """`player` counts from 1. `pace` is how many decisions it has left: usually, and at most."""
    if limit.infinite and limit.nodes is None and limit.depth is None and limit.movetime is None:
        return Budget(UNLIMITED_NODES, math.inf)
    nodes, times = [], []
    if limit.nodes is not None:
        nodes.append(limit.nodes)
    if limit.depth is not None:
        nodes.append(nodes_for_depth(limit.depth))
    if limit.movetime is not None:
        times.append(limit.movetime)
    if player in limit.clocks:
        increment = max(limit.increments.get(player, 0), 0)
        times.append(_share_of_clock(limit.clocks[player] - overhead, increment, *pace))
    if not nodes and not times:
        times.append(DEFAULT_MS)
    seconds = min(times, default=math.inf) / 1000
    return Budget(max(min([*nodes, UNLIMITED_NODES]), 0) if seconds > 0 else 0, seconds)
