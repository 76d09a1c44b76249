"""Where a rival can attack with its next move in Treasure Map, and how likely it is to win there."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.treasure._queries import is_marooned
from shipadventure.narration.fights import win_chance
from shipadventure.narration.geography import State, board_of, is_land, is_neutral, neighbours
from shipadventure.narration.strikes import on_the_turn_of


class Attack(NamedTuple):
    enemy: str
    odds: Fraction
    """The enemy's, if it comes to this fight."""
    ranged: bool
    move: str
    is_unanswered: bool = False
    """A shot at a crew ashore, or at a ship that has no cannonball."""


class Reach:
    """T12 to T14, for one rival against one seat."""

    def __init__(self, game: BareGame, state: State, rival: str, seat: str) -> None:
        self.rival = rival
        self.position = on_the_turn_of(game, state, rival)
        self._cards = state["players"][seat]["cards"]
        self._melee: dict[str, str] = {}
        self._ranged: dict[str, str] = {}
        self._best: dict[tuple[str, int], Attack | None] = {}
        self._board, player = board_of(state), state["players"][rival]
        self._odds = {
            kind: win_chance(
                game.components.die, card_bonus(game, player, kind) - card_bonus(game, state["players"][seat], kind)
            )
            for kind in ("melee", "ranged")
        }
        is_stranded = is_marooned(game, player)
        for move in self.position.legal() if self.position else ():
            ship, crew = move.partition("/")[0], move.rpartition("/")[2]
            mover = ship if is_stranded and ship != player["ship"] else crew
            if mover in self._melee or is_neutral(self._board, mover):
                continue
            self._melee[mover] = move
            if mover == ship and player["cards"].get("cannonball"):
                self._ranged = dict.fromkeys(neighbours(self._board, mover), move) | self._ranged

    def cells(self) -> list[str]:
        return [cell for cell in sorted({*self._melee, *self._ranged}, key=self._board.index) if self.attack_on(cell)]

    def attack_on(self, cell: str, balls_spent: int = 0) -> Attack | None:
        """Its best, against the seat's ship or crew there."""
        if (key := (cell, balls_spent)) not in self._best:
            self._best[key] = max(self._attacks_on(*key), key=lambda attack: attack.odds, default=None)
        return self._best[key]

    def _attacks_on(self, cell: str, balls_spent: int) -> Iterator[Attack]:
        if cell in self._melee and self._odds["melee"]:
            yield Attack(self.rival, self._odds["melee"], ranged=False, move=self._melee[cell])
        if cell in self._ranged and not is_neutral(self._board, cell):
            is_ashore = is_land(self._board, cell)
            is_unanswered = is_ashore or self._cards.get("cannonball", 0) <= balls_spent
            odds = Fraction(1) if is_unanswered else self._odds["ranged"]
            if odds and not (is_ashore and self._cards.get("camouflage")):
                yield Attack(self.rival, odds, ranged=True, move=self._ranged[cell], is_unanswered=is_unanswered)


def rivals_reach(game: BareGame, state: State, seat: str) -> list[Reach]:
    return [Reach(game, state, rival, seat) for rival in state["seats"] if rival != seat]


def card_bonus(game: BareGame, player: State, kind: str) -> int:
    """B7."""
    return sum(getattr(game.components.cards[name], kind) * copies for name, copies in player["cards"].items())
