"""Where a seat can attack with its next turn in Conquest, if all others stay where they stand.

One group marches. It may be recruited first, and may pick up units on its way, but no two groups converge.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import inf
from typing import NamedTuple

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.board import CITIES, Board
from shipadventure.narration.fights import melee_chance, win_chance
from shipadventure.narration.geography import State, board_of, is_land, neighbours, terrain


class Arrival(NamedTuple):
    route: tuple[str, ...]
    ships: int
    crews: int
    is_armed: bool
    """The seat has a cannonball, or after recruiting can still buy one."""


class Attack(NamedTuple):
    enemy: str
    odds: Fraction
    """The enemy's: to clear the cell in melee, or to win one shot."""
    ranged: bool
    route: tuple[str, ...]


class Reach:
    def __init__(self, game: BareGame, state: State, rival: str, vacated: str = "") -> None:
        """`vacated` is a cell that another seat is about to leave."""
        self.rival = rival
        self._game, self._state, self._board = game, state, board_of(state)
        self._player = state["players"][rival]
        others = [each for seat, each in state["players"].items() if seat != rival]
        self._barred = {cell for each in others for cell in (*each["units"], *each["points"])} - {vacated}
        ball = game.components.cards.get("cannonball")
        self._ball_price = 0 if self._player["cards"].get("cannonball") else ball.price if ball and ball.limit else inf
        self.arrivals: dict[str, list[Arrival]] = {}
        """By cell, the quickest first. A later one is stronger in some way."""
        starts = sorted(self._starts(), key=lambda start: -start.ships - start.crews)
        wave = [each for start in starts if (each := self._arrive((), start.route[0], *start[1:]))]
        for _ in range(game.components.conquest.movement):
            wave = [onward for each in wave for onward in self._steps(each) if onward]

    def cells(self, seat: str) -> list[str]:
        """Where it could attack the seat's units."""
        guns = [cell for cell in (*self.arrivals, *self._player["points"]) if self._gun_on(cell)]
        shot = {near for cell in guns for near in neighbours(self._board, cell)}
        if self._state["players"][seat]["cards"].get("camouflage"):
            shot = {cell for cell in shot if not is_land(self._board, cell)}
        return sorted({*self.arrivals, *shot}, key=self._board.index)

    def attack_on(self, cell: str, seat: str, units: str, *, is_held: bool) -> Attack | None:
        """Against so many of the seat's units there, such as "scc", and its point. A melee that it would more likely
        win than not comes before a shot, which takes only one loss.
        """
        melee = None
        if arrival := max(self.arrivals.get(cell, ()), key=lambda each: each.ships + each.crews, default=None):
            odds = melee_chance(self._game, self.rival, arrival.ships + arrival.crews, seat, len(units) + is_held)
            melee = Attack(self.rival, odds, ranged=False, route=arrival.route)
            if 2 * odds > 1:
                return melee
        attacks = [melee, *self._shots_at(cell, seat, units, is_held)]
        return max((each for each in attacks if each and each.odds), key=lambda each: each.odds, default=None)

    def _starts(self) -> Iterator[Arrival]:
        """C6."""
        board, rules, units, gold = (
            self._board,
            self._game.components.conquest,
            self._player["units"],
            self._player["gold"],
        )
        army = "".join(units.values())
        for cell, group in units.items():
            yield Arrival((cell,), group.count("s"), group.count("c"), gold >= self._ball_price)
        for city in (cell for cell in self._player["points"] if terrain(board, cell) in CITIES):
            port = board.name(board.port_of(board.index(city)))
            for cell, kind, price, most in (
                (city, "c", rules.crew_price, rules.crews_per_box),
                (port, "s", rules.ship_price, rules.ships_per_box),
            ):
                group, affordable = units.get(cell, ""), gold // price if price else rules.stack
                bought = min(affordable, rules.stack - len(group), most * board.boxes - army.count(kind))
                if bought > 0 and cell not in self._barred:
                    group += kind * bought
                    yield Arrival(
                        (cell,), group.count("s"), group.count("c"), gold - bought * price >= self._ball_price
                    )

    def _arrive(self, route: tuple[str, ...], cell: str, ships: int, crews: int, is_armed: bool) -> Arrival | None:
        """None if a group that is as strong gets there as soon."""
        for _, other_ships, other_crews, is_other_armed in self.arrivals.get(cell, ()):
            if other_ships >= ships and other_crews >= crews and is_other_armed >= is_armed:
                return None
        self.arrivals.setdefault(cell, []).append(arrival := Arrival((*route, cell), ships, crews, is_armed))
        return arrival

    def _steps(self, arrival: Arrival) -> Iterator[Arrival | None]:
        """C4, C7."""
        route, ships, crews, is_armed = arrival
        if route[-1] in self._barred:
            return
        units, stack = self._player["units"], self._game.components.conquest.stack
        shores, waters, gangways = _ways_from(self._board, route[-1])
        ends = [(cell, 0) for cell in shores] if crews else []
        ends += [(cell, ships) for cell in waters] if ships else [(cell, 0) for cell in gangways if cell in units]
        for cell, afloat in ends:
            if cell in route:
                continue
            if not (there := units.get(cell)):
                yield self._arrive(route, cell, afloat, crews, is_armed)
            elif (room := stack - len(there)) > 0:
                afloat = min(afloat, max(1, room - crews))  # crews have the first claim on the room
                aboard = min(crews, room - afloat)
                yield self._arrive(route, cell, there.count("s") + afloat, there.count("c") + aboard, is_armed)

    def _gun_on(self, cell: str) -> Arrival | None:
        """C8: its most guns there, counted as ships, if it has or can buy a cannonball."""
        if cell in self._barred:
            return None
        found = [each for each in self.arrivals.get(cell, ()) if each.ships and each.is_armed]
        best = max(found, key=lambda each: each.ships, default=None)
        if cell not in self._player["points"] or self._player["gold"] < self._ball_price:
            return best
        return best._replace(ships=best.ships + 1) if best else Arrival((cell,), 1, 0, is_armed=True)

    def _shots_at(self, cell: str, seat: str, units: str, is_held: bool) -> Iterator[Attack]:
        cards, printed = self._state["players"][seat]["cards"], self._game.components.cards
        if "c" in units and cards.get("camouflage") and is_land(self._board, cell):
            return
        answering = units.count("s") + is_held if cards.get("cannonball") else 0
        lead = sum(
            card.ranged * (self._player["cards"].get(name, 0) - cards.get(name, 0)) for name, card in printed.items()
        )
        for gun in filter(None, map(self._gun_on, neighbours(self._board, cell))):
            if cell not in gun.route:
                odds = win_chance(self._game.components.die, lead + gun.ships - answering) if answering else Fraction(1)
                yield Attack(self.rival, odds, ranged=True, route=(*gun.route, cell))


def rivals_reach(game: BareGame, state: State, seat: str, vacated: str = "") -> list[Reach]:
    return [Reach(game, state, rival, vacated) for rival in state["seats"] if rival != seat]


@lru_cache(maxsize=4096)
def _ways_from(board: Board, cell: str) -> tuple[list[str], list[str], list[str]]:
    """The neighbours on land, where one step takes a ship, and the neighbours at sea."""
    index = board.index(cell)
    around = (near for part in board.place(index) for near in board.neighbours(part) if not board.is_land(near))
    waters = sorted({end for near in around for end in board.place(near)} - {index})
    near = neighbours(board, cell)
    return (
        [each for each in near if is_land(board, each)],
        list(map(board.name, waters)),
        [each for each in near if not is_land(board, each)],
    )
