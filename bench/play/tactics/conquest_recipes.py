"""Random Conquest endings of each theme: the solver has the last turn of the game, and part of its movement left."""

from collections import Counter

from shipadventure.bench.play.tactics.scenery import OPEN_SEA, Scenery, UnsuitableError
from shipadventure.engine.board import LAND
from shipadventure.narration.game import Game


class _Ending(Scenery):
    def __init__(self, seed: int) -> None:
        super().__init__("game=conquest seats=rb", seed)
        numbered = list(zip(self.cells("Tx"), self.state["areas"], strict=True))
        first = self.pick(range(3))
        self.areas = [[cell for cell, area in numbered if int(area) == (first + i) % 3 + 1] for i in range(3)]
        self.holders = {cell: seat for seat, player in self.state["players"].items() for cell in player["points"]}

    def score(self, seat: str) -> int:
        """C12."""
        whole = [area for area in self.areas if all(self.holders.get(cell) == seat for cell in area)]
        return Counter(self.holders.values())[seat] + sum(map(len, whole))

    def scatter(self, points: list[str]) -> None:
        """Gives each point to either seat or to neither."""
        self.holders |= {cell: holder for cell in points if (holder := self.pick((self.own, self.rival, "")))}

    def trail_by(self, *deficits: int) -> None:
        """Deals the other points again and again, until the solver is so far behind."""
        fixed = dict(self.holders)
        for _ in range(200):
            self.scatter([cell for cell in self.cells("TxYG") if cell not in fixed])
            if self.score(self.rival) - self.score(self.own) in deficits:
                return
            self.holders = dict(fixed)
        raise UnsuitableError

    def march_on(self, target: str, gold: int = 0) -> Game:
        """Puts a group of the solver's within reach of the target, and sometimes a guard on it."""
        movement = self.pick((2, 3, 3, 4))
        too_near = self.around(target, movement - 2, OPEN_SEA)
        start = self.pick(
            cell
            for cell in self.around(target, movement, OPEN_SEA)
            if cell not in too_near and cell not in self.holders
        )
        own, rival = self.state["players"][self.own], self.state["players"][self.rival]
        own |= {
            "units": {start: self.pick(("sc", "sc", "scc"))},
            "gold": gold,
            "cards": self.cards("cutlass", "pistol"),
        }
        own["cards"] |= self.cards("cannonball")
        rival["gold"] = self.pick(range(8))
        if self.holders.get(target) == self.rival and self.pick((False, True)):
            rival["units"][target] = "c" if self.kind(target) in LAND else "s"
        for seat, player in self.state["players"].items():
            player["points"] = [cell for cell in self.cells("TxRBYG") if self.holders.get(cell) == seat]
        self.state["movement"] = movement
        self.start_turn(moves_last=True)
        return Game.from_state(self.state)


def overtake(seed: int) -> Game:
    """The solver trails by a point, and has the gold for a card."""
    ending = _Ending(seed)
    ending.trail_by(1)
    target = ending.pick(cell for cell, holder in ending.holders.items() if holder == ending.rival)
    return ending.march_on(target, gold=ending.pick((0, 3)))


def break_an_area(seed: int) -> Game:
    """The rival holds two areas whole, which wins at the end of this round."""
    ending = _Ending(seed)
    first, second, third = ending.areas
    ending.holders |= dict.fromkeys(first + second, ending.rival)
    ending.holders |= dict.fromkeys(third + ending.cells("YG"), ending.own)
    return ending.march_on(ending.pick(first + second))


def close_an_area(seed: int) -> Game:
    """The solver lacks one point of an area, and trails by more than other captures in reach could make up."""
    ending = _Ending(seed)
    target = ending.pick(ending.areas[0])
    ending.holders |= dict.fromkeys(ending.areas[0], ending.own) | {target: ending.pick((ending.rival, ""))}
    for area in ending.areas[1:]:
        ending.holders[ending.pick(area)] = ""  # or breaking one of the rival's areas would do as well
    ending.trail_by(3)
    return ending.march_on(target)
