"""Random Treasure Map endings of each theme, at the last level with every temple empty, so that nothing is hidden."""

from typing import Any

from shipadventure.bench.play.tactics.scenery import OPEN_SEA, Scenery, UnsuitableError
from shipadventure.narration.game import Game

_MAP = [1, 2, 3, 4]
_ARMS = ("cannonball", "cutlass", "pistol", "blunderbuss", "spyglass", "swivel")
_WILDS = "JT"
_SHELTERS = "RBYGrbyg"
_FEW_MOVES = 16


class _Ending(Scenery):
    def __init__(self, seed: int, seats: str = "rb") -> None:
        super().__init__(f"game=treasure seats={seats}", seed)
        self.state |= {"level": 2, "temples": [], "last_emptied": self.pick(self.cells("T")), "supply": []}
        self.state["galleon"]["due"] = False
        del self.state["last_progress"]
        for pirate in self.state["pirates"]:
            pirate["chasing"] = None

    def place(self, seat: str, move: str, *, pieces: list[int], cards: dict[str, int], gold: int = 0) -> None:
        player = self.state["players"][seat]
        player |= {"ship": move.split("/")[0], "crew": _crew_cell(move), "cards": cards}
        player["carried"] |= {"gold": gold, "pieces": pieces}

    def moves_from(self, move: str) -> list[str]:
        """Where a turn that starts here can end, by the rules themselves."""
        seat = self.seats[0]
        traveller = self.state["players"][seat] | {"ship": move.split("/")[0], "crew": _crew_cell(move)}
        somewhere: dict[str, Any] = {"turn": seat, "first": seat, "eldorado": self.cells("T")[0]}
        return Game.from_state(self.state | somewhere | {"players": self.state["players"] | {seat: traveller}}).legal()

    def crew_reach(self, move: str) -> set[str]:
        return set(map(_crew_cell, self.moves_from(move)))

    def wilds_within_a_move(self, move: str) -> list[str]:
        return sorted(self.crew_reach(move).intersection(self.cells(_WILDS)))

    def hide_eldorado_beyond(self, start: str, halfway: str) -> str:
        """El Dorado is two turns from `start`, and one from `halfway`."""
        too_near = self.wilds_within_a_move(start)
        eldorado = self.pick(cell for cell in self.wilds_within_a_move(halfway) if cell not in too_near)
        self.state["eldorado"] = eldorado
        return eldorado

    def send_rival_inland(self) -> None:
        """A crew far from its ship has few moves, which keeps a further round small enough to enumerate."""
        for _ in range(12):
            inland = self.pick(self.cells(OPEN_SEA))
            for _ in range(2):
                inland = max(self.moves_from(inland), key=self._distance_from_ship)
            if len(self.moves_from(inland)) <= _FEW_MOVES:
                return self.place(self.rival, inland, pieces=[], cards={})
        raise UnsuitableError

    def _distance_from_ship(self, move: str) -> int:
        ship, crew = (
            divmod(self.board.index(cell), self.board.side) for cell in (move.split("/")[0], _crew_cell(move))
        )
        return max(min(abs(a - b), self.board.side - abs(a - b)) for a, b in zip(ship, crew, strict=True))

    def all_but_one_piece(self) -> tuple[list[int], list[int]]:
        missing = self.pick(_MAP)
        return [piece for piece in _MAP if piece != missing], [missing]


def _crew_cell(move: str) -> str:
    return move.split("/")[-1]


def walk_to_eldorado(seed: int) -> Game:
    """The solver carries a map, and starts ashore or afloat one move from El Dorado."""
    ending = _Ending(seed)
    start = ending.pick(ending.moves_from(ending.pick(ending.cells(OPEN_SEA))))
    eldorado = ending.state["eldorado"] = ending.pick(ending.wilds_within_a_move(start))
    ending.place(ending.own, start, pieces=_MAP, cards=ending.cards(*_ARMS))
    ending.place(ending.rival, ending.pick(ending.around(eldorado, 3, OPEN_SEA)), pieces=[], cards=ending.cards(*_ARMS))
    ending.start_turn(moves_last=ending.pick((False, True)))
    return Game.from_state(ending.state)


def seize_the_last_piece(seed: int) -> Game:
    """The rival's crew stands on El Dorado with the one piece that the solver lacks."""
    ending = _Ending(seed)
    start = ending.pick(ending.cells(OPEN_SEA))
    eldorado = ending.state["eldorado"] = ending.pick(ending.wilds_within_a_move(start))
    own_pieces, missing = ending.all_but_one_piece()
    camp = f"{ending.pick(ending.around(eldorado, 1, OPEN_SEA))}/{eldorado}"
    ending.place(ending.own, start, pieces=own_pieces, cards=ending.cards(*_ARMS))
    ending.place(ending.rival, camp, pieces=missing, cards=ending.cards("cutlass", "camouflage"))
    ending.start_turn(moves_last=True)
    return Game.from_state(ending.state)


def stop_the_map_carrier(seed: int) -> Game:
    """The rival carries a map, and will reach El Dorado in the turn after the solver's."""
    ending = _Ending(seed)
    carrier = ending.pick(ending.moves_from(ending.pick(ending.cells(OPEN_SEA))))
    ending.state["eldorado"] = ending.pick(ending.wilds_within_a_move(carrier))
    start = ending.pick(ending.around(_crew_cell(carrier), 5, OPEN_SEA))
    ending.place(ending.rival, carrier, pieces=_MAP, cards=ending.cards("cannonball", "camouflage", "cutlass"))
    ending.place(ending.own, start, pieces=[], cards=ending.cards(*_ARMS))
    ending.start_turn(moves_last=False)
    return Game.from_state(ending.state)


def shelter_from_a_robber(seed: int) -> Game:
    """The solver's map is two turns from El Dorado. A stronger rival reaches every stop but a neutral one."""
    ending = _Ending(seed)
    start = ending.pick(ending.moves_from(ending.pick(ending.cells(OPEN_SEA))))
    shelter = ending.pick(move for move in ending.moves_from(start) if ending.kind(_crew_cell(move)) in _SHELTERS)
    eldorado = ending.hide_eldorado_beyond(start, shelter)
    stops = {_crew_cell(move) for move in ending.moves_from(start) if eldorado in ending.crew_reach(move)}
    open_stops = {cell for cell in stops if ending.kind(cell) not in _SHELTERS}
    if len(open_stops) < 2 * len(stops - open_stops):
        raise UnsuitableError
    robber = ending.pick(
        cell
        for cell in ending.around(_crew_cell(shelter), 4, OPEN_SEA)
        if open_stops <= (reach := ending.crew_reach(cell)) and eldorado not in reach
    )
    ending.place(ending.own, start, pieces=_MAP, cards={}, gold=ending.pick(range(4)))
    ending.place(ending.rival, robber, pieces=[], cards={"blunderbuss": 1} | ending.cards("cutlass", "pistol"))
    ending.start_turn(moves_last=True, more_rounds=1)
    return Game.from_state(ending.state)


def pass_the_guard(seed: int) -> Game:
    """A chasing pirate's guns cover El Dorado."""
    ending = _Ending(seed, seats=("r", "rb")[seed % 2])
    start = ending.pick(ending.cells(OPEN_SEA))
    eldorado = ending.state["eldorado"] = ending.pick(ending.wilds_within_a_move(start))
    ending.pick(ending.state["pirates"]).update(
        at=ending.pick(ending.around(eldorado, 1, OPEN_SEA)), chasing=ending.own
    )
    ending.place(ending.own, start, pieces=_MAP, cards=ending.cards(*_ARMS), gold=ending.pick(range(4, 10)))
    ending.start_turn(moves_last=True)
    return Game.from_state(ending.state)


def raid_the_hoard(seed: int) -> Game:
    """A chasing pirate hoards the one piece that the solver lacks, a turn from El Dorado."""
    ending = _Ending(seed)
    start = ending.pick(move for move in ending.moves_from(ending.pick(ending.cells(OPEN_SEA))) if "/" in move)
    lair = ending.pick(move for move in ending.moves_from(start) if ending.kind(_crew_cell(move)) in OPEN_SEA)
    ending.hide_eldorado_beyond(start, lair)
    ending.send_rival_inland()
    own_pieces, missing = ending.all_but_one_piece()
    pirate = ending.pick(ending.state["pirates"])
    pirate |= {"at": lair, "chasing": ending.own, "hoard": {"gold": 0, "pieces": missing, "tokens": []}}
    cards = {"blunderbuss": 1} | ending.cards("cutlass", "pistol")
    ending.place(ending.own, start, pieces=own_pieces, cards=cards, gold=ending.pick(range(4, 10)))
    ending.start_turn(moves_last=True, more_rounds=1)
    return Game.from_state(ending.state)
