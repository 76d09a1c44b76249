"""The set-up line: its syntax, and the game that it stands for."""

from functools import lru_cache

import msgspec

from shipadventure.engine.board import BOX_SIDE, COLOURS, MIN_LAND_ZONES, Board, land_zones
from shipadventure.engine.components import Components
from shipadventure.engine.dealing.areas import check_areas, group_areas
from shipadventure.engine.dealing.tiles import deal_conquest, deal_treasure
from shipadventure.engine.errors import SetupError
from shipadventure.engine.input.text import folded, quoted

GAMES = ("treasure", "conquest")
MAX_SEED = 2**63 - 1
MAX_LIMIT = 1000
DEFAULT_LULL = 10
MAX_EXTRA_GOLD = 100
MAX_LINE = 64 * 1024

_DEFAULT_LIMIT = {1: 100, 4: 200, 9: 300}
_RANGES = {"boxes": (1, 9), "deal": (0, MAX_SEED), "limit": (1, MAX_LIMIT), "lull": (0, 1000), "dice": (0, MAX_SEED)}
_GIFT_EXAMPLES = {"gold": "gold=r:6,b:2", "cards": "cards=r:cutlass,r:pistol"}


class Setup(msgspec.Struct, frozen=True, kw_only=True):
    """A set-up line as it was written: a key that was left out is None."""

    game: str = "treasure"
    seats: str = "rb"
    boxes: int | None = None
    deal: int | None = None
    limit: int | None = None
    lull: int | None = None
    gold: str | None = None
    cards: str | None = None
    board: str | None = None
    areas: str | None = None
    dice: int | None = None

    @property
    def box_count(self) -> int:
        """A line that gives its board need not give `boxes`."""
        return ((self.board.count("/") + 1) // BOX_SIDE) ** 2 if self.board else self.boxes or 1

    def __str__(self) -> str:
        return " ".join(f"{key}={value}" for key, value in msgspec.structs.asdict(self).items() if value is not None)


def parse_number(key: str, text: str) -> int:
    return _number_between(*_RANGES[key], key, text)


def _number_between(low: int, high: int, key: str, text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 40 and low <= int(text) <= high):
        raise SetupError(f"{key} is {quoted(text)}; it must be a whole number from {low} to {high}")
    return int(text)


def parse_seats(text: str) -> str:
    seats = "".join(colour for colour in COLOURS if colour in text)
    if not seats or len(seats) != len(text):
        raise SetupError(f"seats is {quoted(text)}; it must be different colours out of {COLOURS}")
    return seats


def gifts(key: str, text: str | None) -> list[tuple[str, str]]:
    """The seat and the gift of each entry in a handicap's key."""
    entries = [] if text is None else [entry.partition(":") for entry in text.split(",")]
    if not all(seat and gift for seat, _, gift in entries):
        raise SetupError(f"{key} is {quoted(text)}; it must be seats and what each gets, as in {_GIFT_EXAMPLES[key]}")
    return [(seat, gift) for seat, _, gift in entries]


def parse_setup(line: str) -> Setup:
    if not isinstance(line, str):
        raise TypeError(f'a set-up line is text, such as "seats=rb deal=7", not {type(line).__name__}')
    if len(line) > MAX_LINE:
        raise SetupError(f"the set-up line is longer than the limit of {MAX_LINE:,} characters")
    values: dict[str, str | int] = {}
    for word in line.split():
        key, equals, text = word.partition("=")
        key = key.lower()
        if not equals or key not in Setup.__struct_fields__:
            raise SetupError(f"{quoted(word)} is not key=value with a key out of {', '.join(Setup.__struct_fields__)}")
        if key in values:
            raise SetupError(f"{key} is given twice")
        if key in _RANGES:
            values[key] = parse_number(key, text)
        else:
            values[key] = parse_seats(text.lower()) if key == "seats" else text if key == "board" else folded(text)
    setup = msgspec.convert(values, Setup)
    _check_keys_agree(setup)
    _check_handicaps(setup)
    return setup


def _check_handicaps(setup: Setup) -> None:
    gold, cards = gifts("gold", setup.gold), gifts("cards", setup.cards)
    for key, entries in (("gold", gold), ("cards", cards)):
        if strangers := [seat for seat, _ in entries if seat not in tuple(setup.seats)]:
            raise SetupError(f"{key}: {quoted(strangers[0])} is not one of the seats {setup.seats}")
    if len(dict(gold)) < len(gold):
        raise SetupError("gold names a seat twice")
    for seat, amount in gold:
        _number_between(0, MAX_EXTRA_GOLD, f"gold for {seat}", amount)


def _check_keys_agree(setup: Setup) -> None:
    if setup.game not in GAMES:
        raise SetupError(f"game is {quoted(setup.game)}; it must be {' or '.join(GAMES)}")
    if setup.boxes not in (None, *_DEFAULT_LIMIT):
        raise SetupError(f"boxes is {setup.boxes}; it must be 1, 4 or 9")
    if setup.board is not None and setup.deal is not None:
        raise SetupError("board stands in place of deal; give only one of them")
    if setup.game == "treasure":
        if setup.boxes not in (None, 1):
            raise SetupError(f"boxes is {setup.boxes}, but Treasure Map is played on one box")
        if setup.areas is not None:
            raise SetupError("areas belongs to game=conquest")
    else:
        if len(setup.seats) < 2:
            raise SetupError("seats: Conquest needs at least two")
        if setup.lull is not None:
            raise SetupError("lull belongs to game=treasure")
        if setup.areas is not None and setup.board is None:
            raise SetupError("areas needs board, since a deal brings its own")


@lru_cache(maxsize=8)
def checked_board(text: str) -> Board:
    return Board(text)


@lru_cache(maxsize=8)
def _grouped_areas(text: str) -> str:
    return group_areas(checked_board(text))


def resolve(setup: Setup, components: Components) -> Setup:
    """The same game with its board dealt and every default written out, and without `boxes`, `deal` and `dice`."""
    text, deal = setup.board, 1 if setup.deal is None else setup.deal
    if text is None and setup.game == "treasure":
        text = deal_treasure(deal, components.tiles, components.map_cards)
    elif text is None:
        text = deal_conquest(deal, components.tiles, setup.boxes or 1)
    board = checked_board(text)
    if setup.boxes not in (None, board.boxes):
        raise SetupError(f"boxes is {setup.boxes}, but the board is made of {board.boxes}")
    limit = setup.limit or _DEFAULT_LIMIT[board.boxes]
    resolved = msgspec.structs.replace(setup, board=text, limit=limit, boxes=None, deal=None, dice=None)
    if setup.game == "conquest":
        areas = _grouped_areas(text) if setup.areas is None else setup.areas
        check_areas(areas, board)
        return msgspec.structs.replace(resolved, areas=areas)
    if board.boxes != 1:
        raise SetupError(f"board has {board.side} rows, but Treasure Map is played on one box")
    if (zones := len(land_zones(board.cells))) < MIN_LAND_ZONES:
        raise SetupError(f"board has land in {zones} zones; Treasure Map needs {MIN_LAND_ZONES} (B2)")
    return msgspec.structs.replace(resolved, lull=DEFAULT_LULL if setup.lull is None else setup.lull)
