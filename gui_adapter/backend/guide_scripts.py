"""The two guided games: a board made for each, its dice, what the pupil is asked to do, and what the rival does."""

from dataclasses import dataclass, field
from typing import Any

from shipadventure.narration.game import Game

PUPIL, RIVAL = "r", "b"


@dataclass(frozen=True)
class Script:
    setup: str
    dice: int
    """A seed by which each step comes off as its text says."""
    steps: dict[str, str]
    """The pupil's events, by the name of the text that asks for them."""
    rival: tuple[str, ...]
    """Its events in each round."""
    pieces: dict[str, list[int]] = field(default_factory=dict)
    """The map pieces that each seat starts with, since a whole map takes too long to find."""

    def start(self) -> Game:
        state: dict[str, Any] = Game(self.setup).state()
        for seat, pieces in self.pieces.items():
            state["players"][seat]["carried"]["pieces"] = pieces
            state["supply"] = [piece for piece in state["supply"] if piece not in pieces]
        return Game.from_state(state)

    def rivals_move(self, game: Game) -> str:
        """Whatever the pupil has done, it has one, and it never opens fire."""
        own = game.state()["players"][RIVAL]
        planned = self.rival[game.round - 1].split() if game.round <= len(self.rival) else []
        legal = game.legal()
        return next(
            (event for event in (*planned, "end", "hold", "fight", own.get("ship")) if event in legal), legal[0]
        )


def _board(*rows: str) -> str:
    return "/".join(rows)


_TREASURE_BOARD = _board(
    "..x.GJ..TJ..",
    "....g...JJ..",
    "..TJ..x..J..",
    "..JJ........",
    "....JJ....YJ",
    "....JT....y.",
    "..RJ....TJ..",
    "..r.....JJ..",
    "TJ....~~...x",
    "JJ....~~....",
    "..x.BJ......",
    "....b.......",
)
_CONQUEST_BOARD = _board(
    "....GJ....TJ",
    "....g.....JJ",
    "x.....~~....",
    "......~~....",
    "..TJ......YJ",
    "..JJx.....y.",
    "..RJ..TJ....",
    "..r...JJ....",
    ".....xJJ..~~",
    "......JT..~~",
    "TJ......x.BJ",
    "JJ........b.",
)

SCRIPTS = {
    "treasure": Script(
        setup=f"game=treasure seats=rb limit=20 gold=r:3 board={_TREASURE_BOARD}",
        dice=2671,
        steps={
            "sail": "g8",
            "temple": "h7/i7",
            "pirate": "h4",
            "fire": "fire",
            "site": "i4/j3",
            "dig": "dig:t1:3",
            "city": "j5/k5",
            "weapon": "buy:pistol",
            "rob": "l3",
            "eldorado": "b3/c3",
        },
        rival=("g12", "i12", "k12", "l1", "l3"),
        pieces={PUPIL: [1, 2], RIVAL: [4]},
    ),
    "conquest": Script(
        setup=f"game=conquest seats=rb limit=12 areas=331112232 board={_CONQUEST_BOARD}",
        dice=4,
        steps={
            "march": "c7-c6:cc c6-c5:cc",
            "skull": "c8-d8:s d8-e7:s e7-e6:s",
            "capture": "end",
            "board": "c5-d5:cc d5-e6:cc",
            "ferry": "e6-f6:scc f6-g7:cc",
            "area": "end",
            "arm": "buy:pistol",
            "second-temple": "g7-g8:cc g8-g9:cc g9-h10:cc",
            "second-skull": "f6-f7:s f7-f8:s f8-f9:s",
            "income": "end",
            "attack": "f9-f10:s f10-g11:s g11-h11:s h11-i11:s",
            "win": "end",
        },
        rival=("k12-j12:s j12-i11:s", "k11-l11:cc l11-a11:cc i11-j12:s", "j12-k12:s"),
    ),
}
