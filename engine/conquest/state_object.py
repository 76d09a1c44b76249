"""Conquest's state object. The compiled rules trust what these checks let through."""

import re
from collections import defaultdict
from typing import Annotated, Final, Literal

from msgspec import Meta, field

from shipadventure.engine.board import CITIES, LAND, POINTS, SEA, Board
from shipadventure.engine.components import Components, Conquest
from shipadventure.engine.input.text import quoted
from shipadventure.engine.setup_line import Setup
from shipadventure.engine.state_object import (
    Part,
    Seat,
    WrittenState,
    cell_in,
    check_cards,
    check_cells,
    check_progress,
    require,
)

MAX_GOLD: Final = 1_000_000  # for each player, with the most that the rounds left can pay; that is at most a fifth


class Player(Part, kw_only=True):
    gold: int = 0
    cards: dict[str, int] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)
    points: list[str] = field(default_factory=list)

    def check(self, name: str, board: Board, limits: Conquest, incomes_left: int) -> None:
        room = MAX_GOLD - incomes_left * (len(board.find(CITIES)) + 2 * len(board.find("Tx")))
        require(0 <= self.gold <= room, f"{name}.gold", f"it must be from 0 to {room:,}")
        check_cells(board, self.points, f"{name}.points", POINTS, "a city, temple or skull (C2)")
        for cell, group in self.units.items():
            on_land = board.is_land(cell_in(board, cell, f"{name}.units", SEA + LAND, "a cell"))
            where = f"{name}.units.{cell}"
            require(re.fullmatch("s+c*|c+", group), where, f"{quoted(group)} is not ships then crews, as in scc")
            require(len(group) <= limits.stack, where, f"a cell holds at most {limits.stack} units (C4)")
            require(not (on_land and "s" in group), where, "a ship cannot stand on land (C7)")
            require(on_land or "s" in group, where, "crews cannot be at sea without a ship (C7)")
        units = "".join(self.units.values())
        for kind, per_box in (("ships", limits.ships_per_box), ("crews", limits.crews_per_box)):
            most = per_box * board.boxes
            require(units.count(kind[0]) <= most, f"{name}.units", f"a player has at most {most} {kind} (C4)")


class Pending(Part, kw_only=True):
    decision: Literal["gunnery", "answer", "roll"]
    seat: Seat
    guns: str | None = None
    target: str | None = None


class ConquestState(WrittenState, kw_only=True, tag="conquest"):
    areas: str
    movement: Annotated[int, Meta(ge=0)]
    players: dict[Seat, Player]
    pending: Pending | None = None

    def setup(self) -> Setup:
        return Setup(game="conquest", seats=self.seats, board=self.board, limit=self.limit, areas=self.areas)

    def check(self, board: Board, components: Components) -> None:
        require(len(self.seats) > 1, "seats", "Conquest needs at least two")
        check_progress(
            self, self.players, ("areas", "elimination", "limit"), self.pending.seat if self.pending else None
        )
        in_orders = self.pending is None and self.turn not in ("chance", None)
        most = components.conquest.movement
        require(self.movement <= most, "movement", f"a turn has {most} points (C6)")
        require(in_orders or self.movement == 0, "movement", "it is 0 outside a seat's orders")
        for seat, player in self.players.items():
            check_cards(player.cards, components, f"players.{seat}.cards")
            player.check(f"players.{seat}", board, components.conquest, self.limit - self.round + (not self.result))
        self._check_contests(self.pending.seat if self.pending else self.turn)
        if self.pending is not None:
            self._check_pending(self.pending, board)

    def _check_contests(self, mover: str | None) -> None:
        holders: dict[str, str] = {}
        forces = defaultdict[str, set[str]](set)
        for seat, player in self.players.items():
            for cell in player.points:
                require(cell not in holders, f"players.{seat}.points", f"{cell} is also held by {holders.get(cell)}")
                holders[cell] = seat
            for cell in (*player.points, *player.units):
                forces[cell].add(seat)
                complaint = f"{cell} is contested, which only the seat in its turn can cause (C9)"
                require(len(forces[cell] - {mover}) <= 1, f"players.{seat}", complaint)

    def _check_pending(self, pending: Pending, board: Board) -> None:
        deciders: dict[str, list[str]] = {"gunnery": [pending.seat], "roll": ["chance"], "answer": list(self.seats)}
        require(
            self.turn in deciders[pending.decision],
            "turn",
            f"the pending {pending.decision} does not belong to {self.turn}",
        )
        has_target = pending.target is not None
        require(has_target == (pending.decision != "gunnery"), "pending.target", "it goes with an answer or a roll")
        if pending.target is not None:
            target = cell_in(board, pending.target, "pending.target", SEA + LAND, "a cell")
            neighbours = [board.name(cell) for cell in board.neighbours(target)]
            require(pending.guns in (None, *neighbours), "pending.guns", "it is not next to the target (C8)")
        else:
            require(pending.guns is None, "pending.guns", "it goes with a target")
