"""The set-up line: its syntax, and the game that it stands for."""

from functools import lru_cache

import msgspec

from shipadventure.engine.board import BOX_SIDE, COLOURS, MIN_LAND_ZONES, Board, land_zones
from shipadventure.engine.components import Components
from shipadventure.engine.dealing.areas import check_areas, group_areas
from shipadventure.engine.dealing.tiles import deal_conquest, deal_treasure
from shipadventure.engine.errors import SetupError
from shipadventure.engine.input.text import folded, quoted
from shipadventure.language.facts import Message, message

GAMES = ("treasure", "conquest")
MAX_SEED = 2**63 - 1
TYPABLE_DEALS = 1_000_000
"""A deal that is drawn for people is below this, so that they can note it down."""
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
    return _number_between(*_RANGES[key], message("error-setup-key", key=key), text)


def _number_between(low: int, high: int, setting: Message, text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 40 and low <= int(text) <= high):
        raise SetupError(
            message("error-setup-number", setting=setting, text=quoted(text), least=str(low), most=str(high))
        )
    return int(text)


def parse_seats(text: str) -> str:
    seats = "".join(colour for colour in COLOURS if colour in text)
    if not seats or len(seats) != len(text):
        raise SetupError(message("error-setup-seats", text=quoted(text), letters=COLOURS))
    return seats


def gifts(key: str, text: str | None) -> list[tuple[str, str]]:
    """The seat and the gift of each entry in a handicap's key."""
    entries = [] if text is None else [entry.partition(":") for entry in text.split(",")]
    if not all(seat and gift for seat, _, gift in entries):
        raise SetupError(message("error-setup-gifts", key=key, text=quoted(text), example=_GIFT_EXAMPLES[key]))
    return [(seat, gift) for seat, _, gift in entries]


def parse_setup(line: str) -> Setup:
    if not isinstance(line, str):
        raise TypeError(f'a set-up line is text, such as "seats=rb deal=7", not {type(line).__name__}')
    if len(line) > MAX_LINE:
        raise SetupError(message("error-setup-long", limit=MAX_LINE))
    values: dict[str, str | int] = {}
    for word in line.split():
        key, equals, text = word.partition("=")
        key = key.lower()
        if not equals or key not in Setup.__struct_fields__:
            raise SetupError(message("error-setup-word", text=quoted(word), keys=", ".join(Setup.__struct_fields__)))
        if key in values:
            raise SetupError(message("error-setup-twice", key=key))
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
            raise SetupError(message("error-setup-stranger", key=key, text=quoted(strangers[0]), letters=setup.seats))
    if len(dict(gold)) < len(gold):
        raise SetupError(message("error-setup-gold-twice"))
    for seat, amount in gold:
        _number_between(0, MAX_EXTRA_GOLD, message("error-setup-gold-of", letter=seat, colour=seat), amount)


def _check_keys_agree(setup: Setup) -> None:
    if setup.game not in GAMES:
        raise SetupError(message("error-setup-game", text=quoted(setup.game), games=list(GAMES)))
    if setup.boxes not in (None, *_DEFAULT_LIMIT):
        raise SetupError(message("error-setup-boxes", boxes=setup.boxes))
    if setup.board is not None and setup.deal is not None:
        raise SetupError(message("error-setup-board-and-deal"))
    if setup.game == "treasure":
        if setup.boxes not in (None, 1):
            raise SetupError(message("error-setup-one-box", boxes=setup.boxes))
        if setup.areas is not None:
            raise SetupError(message("error-setup-areas"))
    else:
        if len(setup.seats) < 2:
            raise SetupError(message("error-setup-alone"))
        if setup.lull is not None:
            raise SetupError(message("error-setup-lull"))
        if setup.areas is not None and setup.board is None:
            raise SetupError(message("error-setup-areas-alone"))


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
        raise SetupError(message("error-setup-other-boxes", boxes=setup.boxes, count=board.boxes))
    limit = setup.limit or _DEFAULT_LIMIT[board.boxes]
    resolved = msgspec.structs.replace(setup, board=text, limit=limit, boxes=None, deal=None, dice=None)
    if setup.game == "conquest":
        areas = _grouped_areas(text) if setup.areas is None else setup.areas
        check_areas(areas, board)
        return msgspec.structs.replace(resolved, areas=areas)
    if board.boxes != 1:
        raise SetupError(message("error-board-too-large", rows=board.side))
    if (zones := len(land_zones(board.cells))) < MIN_LAND_ZONES:
        raise SetupError(message("error-board-land", count=zones, needed=MIN_LAND_ZONES))
    return msgspec.structs.replace(resolved, lull=DEFAULT_LULL if setup.lull is None else setup.lull)
