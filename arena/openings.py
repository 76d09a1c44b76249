"""A file of starts for a match: set-up lines, move lists and states, one a line."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from shipadventure.engine.components import Components
from shipadventure.engine.errors import SetupError, ShipAdventureError
from shipadventure.engine.input.files import read_text
from shipadventure.engine.setup_line import Setup, parse_setup
from shipadventure.narration.game import Game

MAX_FILE_BYTES = 16 << 20
_SEARCHED = 100_000
"""How many seeds, and how many lines of each, are tried in looking for dice that an engine could work out."""
_BOARD_KEYS = {"deal", "board", "areas"}
_PREFIX = re.compile(r"(position\s+)?(fen\s+)?", re.IGNORECASE)


@dataclass(frozen=True)
class Opening:
    setup: Setup
    """Of a state, only its game, seats and dice."""
    moves: tuple[str, ...] = ()
    state: str | None = None
    has_public_dice: bool = False
    """Nobody chose its dice, and any engine could work them out, so no game is played with them."""

    def game(self, setup: Setup, components: Components | None) -> Game:
        """`setup` is its own with a deal and dice. What its own dice threw on the way stays, whatever those are."""
        given = self._played(msgspec.structs.replace(setup, dice=self.setup.dice), self.moves, components)
        return given if setup.dice == self.setup.dice else self._played(setup, tuple(given.events()), components)

    def _played(self, setup: Setup, moves: tuple[str, ...], components: Components | None) -> Game:
        dice = "" if setup.dice is None else f"dice {setup.dice}"
        start = f"fen {setup}" if self.state is None else f"state {self.state} {dice}"
        return Game.from_position(" ".join([start, "moves", *moves]), components=components)


def draw(purpose: str, seed: int, set_number: int) -> int:
    """A one-way hash, since engines see the board and must not be able to work out the dice from it."""
    digest = hashlib.sha256(f"{purpose} {seed} {set_number}".encode()).digest()
    return int.from_bytes(digest[:8], "big") >> 1


def read_openings(path: Path, defaults: str, components: Components | None) -> list[Opening]:
    """A line takes the keys that it lacks from the set-up line `defaults`."""
    parse_setup(defaults)
    openings: list[Opening] = []
    for number, line in enumerate(read_text(path, MAX_FILE_BYTES, SetupError).split("\n"), 1):
        if not (line := line.strip().lstrip("\ufeff")) or line.startswith("#"):
            continue
        try:
            openings.append(_read_line(_PREFIX.sub("", line, count=1), defaults, components))
            first, last = openings[0].setup, openings[-1].setup
            if (first.game, first.seats) != (last.game, last.seats):
                raise SetupError(f"every opening needs the first one's game={first.game} seats={first.seats}")
        except ShipAdventureError as error:
            raise SetupError(f"{path}, line {number}: {error}") from None
    if not openings:
        raise SetupError(f"{path} holds no opening")
    public = _dice_of_small_seeds(openings)
    return [replace(each, has_public_dice=True) if each.setup.dice in public else each for each in openings]


def _dice_of_small_seeds(openings: Sequence[Opening]) -> set[int]:
    """Those that `openings` drew from a seed that the board gives away. Up to 0.2.0, its default seed was 1."""
    drawn = {dice for each in openings if (dice := each.setup.dice) and dice >> 32}
    if not drawn:
        return set()
    seeds = {1, *(seed for seed in range(_SEARCHED) if draw("dice", seed, 1) in drawn)}
    numbers = range(1, _SEARCHED + len(openings))
    return drawn.intersection(draw("dice", seed, number) for seed in seeds for number in numbers)


def _read_line(line: str, defaults: str, components: Components | None) -> Opening:
    if line.lower().startswith(("{", "state", "startpos")):
        game = Game.from_position(f"state {line}" if line.startswith("{") else line, components=components)
        _check_playable(game)
        if game.setup:
            setup = parse_setup(f"{game.setup} dice={game._dice}")
            return Opening(setup, tuple(game.events()), has_public_dice=True)  # `startpos` always has the same
        state = msgspec.json.encode(game.at(0).state()).decode()
        return Opening(Setup(game=game.name, seats=game.seats, dice=game._dice), tuple(game.events()), state)
    words = line.split()
    keys = next((place for place, word in enumerate(words) if "=" not in word), len(words))
    moves = words[keys + 1 :] if [word.lower() for word in words[keys : keys + 1]] == ["moves"] else words[keys:]
    opening = Opening(_merged(words[:keys], defaults.split()), tuple(moves))
    setup = opening.setup
    if moves and setup.deal is None and setup.board is None:
        raise SetupError("moves need a board: give deal= or board=, on the line or in --setup")
    if moves or setup.board or setup.cards:  # any deal is sound, and there may be thousands
        _check_playable(opening.game(setup, components))
    return opening


def _merged(words: list[str], defaults: list[str]) -> Setup:
    given = {word.partition("=")[0].lower() for word in words}
    given |= _BOARD_KEYS if given & {"deal", "board"} else set()
    return parse_setup(" ".join([*words, *(word for word in defaults if word.partition("=")[0].lower() not in given)]))


def _check_playable(game: Game) -> None:
    if game.result:
        raise SetupError("the game is over")
    if any(token["zone"] is None for token in game.state().get("tokens", {}).values()):
        raise SetupError("a token's back is not told, and the referee must know them all")
