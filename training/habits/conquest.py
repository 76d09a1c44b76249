"""Conquest habits. Each says what it would give to stand on a point, and what it buys."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from shipadventure.engine.board import CITIES, Board
from shipadventure.narration.game import Game
from shipadventure.narration.geography import area_digits, cells_of, holders
from shipadventure.narration.travel import conquest_steps

_STEP = re.compile(r"(\w+)-(\w+):(\w+)")


class Point(NamedTuple):
    holder: str
    """`me`, `free`, `prey` for the next seat, or `other`."""
    guards: int
    own_in_area: int
    """How many points of its area the seat holds; 0 for a city."""
    rivals_in_area: int


@dataclass(frozen=True)
class Habit:
    appeal: Callable[[Point], float]
    shopping: tuple[str, ...]
    """The beginnings of the purchases that it makes, in this order."""
    savings: int = 0
    """It buys nothing with less gold."""


_CARDS = ("buy:blunderbuss", "buy:pistol", "buy:cutlass")


def _spoils(point: Point, free: float, enemy: float) -> float:
    return 0 if point.holder == "me" else free if point.holder == "free" else enemy / (1 + point.guards)


HABITS = {
    "rusher": Habit(lambda point: _spoils(point, 0.5, 4 if point.holder == "prey" else 0), (*_CARDS, "buy:crew")),
    "hoarder": Habit(lambda point: _spoils(point, 2, 0.5), (*_CARDS, "buy:ship", "buy:crew"), savings=9),
    "grabber": Habit(lambda point: _spoils(point, 2, 1.5) * (1 + point.own_in_area), ("buy:ship", "buy:crew")),
    "camper": Habit(lambda point: _spoils(point, 1, 1) * (1 + point.rivals_in_area**2), ("buy:crew", *_CARDS)),
    "turtle": Habit(
        lambda point: point.own_in_area / (2 + 2 * point.guards) + _spoils(point, 1 + point.own_in_area, 0.3),
        (*_CARDS, "buy:camouflage", "buy:crew"),
    ),
}


@lru_cache(maxsize=8192)
def _steps(board: Board, cell: str, kinds: str) -> dict[str, int]:
    return conquest_steps(board, cell, kinds)


def _points(state: Mapping[str, Any], seat: str, board: Board) -> dict[str, Point]:
    seats = state["seats"]
    roles = dict.fromkeys(seats, "other") | {seats[(seats.index(seat) + 1) % len(seats)]: "prey", seat: "me"}
    held_by, areas, points = holders(state), area_digits(state), {}
    for cell in (*cells_of(board, "Tx"), *cells_of(board, CITIES)):
        holder = held_by.get(cell)
        beside = [held_by[each] for each in areas if areas[each] == areas.get(cell) and each in held_by]
        guards = len(state["players"][holder]["units"].get(cell, "")) if holder else 0
        points[cell] = Point(roles.get(holder, "free"), guards, beside.count(seat), len(beside) - beside.count(seat))
    return points


def choose(name: str, game: Game, board: Board, ranked: list[str]) -> str:
    """A step most raises the sum, over the points, of appeal / (1 + the steps of the nearest stack)."""
    if game.decision != "orders":
        return ranked[0]
    seat, habit, state, legal = game.turn or "", HABITS[name], game.state(), game.legal()
    units, gold = state["players"][seat]["units"], state["players"][seat]["gold"]
    for wanted in habit.shopping if gold >= habit.savings else ():
        if offers := [event for event in legal if event.startswith(wanted)]:
            return offers[0]
    appeals = {cell: appeal for cell, point in _points(state, seat, board).items() if (appeal := habit.appeal(point))}

    def prospects(stacks: Mapping[str, str]) -> float:
        routes = [
            (_steps(board, cell, "".join(sorted(set(group)))), len(group)) for cell, group in stacks.items() if group
        ]
        return sum(
            appeal * max(((1 + 0.05 * size) / (1 + steps[cell]) for steps, size in routes if cell in steps), default=0)
            for cell, appeal in appeals.items()
        )

    def after(event: str) -> dict[str, str]:
        if not (step := _STEP.fullmatch(event)):
            return dict(units)
        start, end, group = step.groups()
        left = "".join(kind * (units[start].count(kind) - group.count(kind)) for kind in "sc")
        return {**units, start: left, end: units.get(end, "") + group}

    return max(["end", *filter(_STEP.fullmatch, legal)], key=lambda event: prospects(after(event)))
