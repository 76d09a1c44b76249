"""What is printed on the components: the built-in file, and an owner's corrections laid over it."""

import re
import tomllib
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from shipadventure.engine.board import BOX_SIDE, CITIES, COLOURS, LAND, PER_BOX, SEA, CellError, cell_index
from shipadventure.engine.dealing.tiles import deal_conquest, deal_treasure
from shipadventure.engine.errors import ComponentsError
from shipadventure.engine.input.conversion import convert
from shipadventure.engine.input.faults import fault_of, library_fault
from shipadventure.engine.input.files import read_text
from shipadventure.engine.input.text import folded, quoted
from shipadventure.language.facts import message

MAX_FILE_BYTES = 64 * 1024
MAX_DOTS_IN_LINE = 100  # tomllib needs time and memory by the square of a dotted key's length
TILES_PER_BOX = 36
CORNERS = ("nw", "ne", "sw", "se")

_BUILT_IN = Path(__file__).with_name("components.toml")
# Only the case of r, b, y and g means something in a tile's face.
_FACE_CASE = str.maketrans("jtX", "JTx")
_COMMENT_OR_STRING = "|".join(
    (
        r"#.*",
        r'"{3}(?:[^"\\]|\\[\s\S]|"(?!""))*+"*',
        r"'{3}(?:[^']|'(?!''))*+'*",
        r'"(?:[^"\\\n]|\\.)*+"?',
        r"'[^'\n]*+'?",
    )
)
_BARE_KEY = re.compile(_COMMENT_OR_STRING + r"""|(?<![^\s{,.\[])(?P<key>[^\s"'#{},.=\[\]]++)(?=[ \t]*+[=.\]])""")
_LINE_AT_FAULT = re.compile(r"\(at line (\d+), column \d+\)\Z")

_Face = Annotated[int, Meta(ge=0, le=99)]
_Price = Annotated[int, Meta(ge=1, le=999)]
_Bonus = Annotated[int, Meta(ge=0, le=99)]
_ShownName = Annotated[str, Meta(min_length=1, max_length=32)]


class _Part(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Card(_Part, frozen=True, kw_only=True):
    price: _Price
    limit: Annotated[int, Meta(ge=0, le=9)]
    melee: _Bonus = 0
    ranged: _Bonus = 0
    shown: Annotated[dict[str, _ShownName], Meta(max_length=16)] = {}
    """By language, the name that a player reads."""


class Level(_Part, frozen=True, kw_only=True):
    dice: Annotated[int, Meta(ge=1, le=6)]
    pirate_melee: _Bonus
    pirate_ranged: _Bonus | None = None
    """None where pirates have no guns."""
    galleon_bounty: Annotated[int, Meta(ge=0, le=999)]
    token_orders: Annotated[tuple[str, ...], Meta(min_length=9, max_length=9)]

    def __post_init__(self) -> None:
        for order in self.token_orders:
            if sorted(order.split()) != sorted(CORNERS):
                raise ComponentsError(message("error-components-order", text=quoted(order), corners=", ".join(CORNERS)))


class Treasure(_Part, frozen=True, kw_only=True):
    steps: Annotated[int, Meta(ge=1, le=6)]
    pirate_steps: Annotated[int, Meta(ge=0, le=6)]
    galleon_steps: Annotated[int, Meta(ge=0, le=6)]
    bribe: _Price
    levels: Annotated[tuple[Level, ...], Meta(min_length=3, max_length=3)]


class Conquest(_Part, frozen=True, kw_only=True):
    movement: Annotated[int, Meta(ge=1, le=30)]
    stack: Annotated[int, Meta(ge=2, le=7)]
    ship_price: _Price
    crew_price: _Price
    ships_per_box: Annotated[int, Meta(ge=1, le=8)]
    crews_per_box: Annotated[int, Meta(ge=2, le=16)]


class Components(_Part, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1, le=1)] = 1
    die: Annotated[tuple[_Face, ...], Meta(min_length=2, max_length=20)]
    skull: _Face
    map_cards: Annotated[tuple[tuple[str, ...], ...], Meta(min_length=1, max_length=64)]
    tiles: dict[str, Annotated[int, Meta(ge=0, le=TILES_PER_BOX)]]
    cards: Annotated[dict[str, Card], Meta(max_length=16)]
    treasure: Treasure
    conquest: Conquest

    def __post_init__(self) -> None:
        if len(set(self.die)) == 1:
            raise ComponentsError(message("error-components-die"))
        if self.skull not in self.die:
            raise ComponentsError(message("error-components-skull", number=self.skull))
        for name in self.cards:
            if not is_card_name(name) or len(name) > 24 or name in ("crew", "ship"):
                raise ComponentsError(message("error-components-card-name", text=quoted(name)))
            if not all(shown.isprintable() and shown.strip() for shown in self.cards[name].shown.values()):
                raise ComponentsError(message("error-components-shown", name=name))
        for name in ("cannonball", "camouflage"):
            if name not in self.cards:
                raise ComponentsError(message("error-components-card-missing", name=name))
        if self.cards["cannonball"].limit == 0:
            raise ComponentsError(message("error-components-cannonball"))
        self._check_tiles()
        self._check_map_cards()

    def _check_tiles(self) -> None:
        for face in self.tiles:
            cells = face.replace("/", "")
            if len(face) != 5 or face[2] != "/" or len(cells) != 4 or not set(cells) <= set(SEA + LAND):
                raise ComponentsError(message("error-tiles-face", text=quoted(face), symbols=SEA + LAND))
            if cells.count("~") not in (0, 4):
                raise ComponentsError(message("error-tiles-eddy", text=quoted(face)))
            if any(cells.count(port) != cells.count(city) for port, city in zip(COLOURS, CITIES, strict=True)):
                raise ComponentsError(message("error-tiles-city", text=quoted(face)))
            if cells.count("T") > 1:
                raise ComponentsError(message("error-tiles-temples", text=quoted(face)))
        if (total := sum(self.tiles.values())) != TILES_PER_BOX:
            raise ComponentsError(message("error-tiles-total", count=total, needed=TILES_PER_BOX))
        for kind, needed in PER_BOX.items():
            if (found := sum(face.count(kind) * count for face, count in self.tiles.items())) != needed:
                raise ComponentsError(message("error-tiles-count", symbol=kind, count=found, needed=needed))

    def _check_map_cards(self) -> None:
        for number, names in enumerate(self.map_cards):
            try:
                corners = set(map(cell_index, names))
            except CellError as fault:
                raise ComponentsError(message("error-components-map-cell", number=number, error=fault)) from None
            on_corners = all(cell % 2 == 0 and cell // BOX_SIDE % 2 == 0 for cell in corners)
            if not (on_corners and len(names) == len(corners) == PER_BOX["T"]):
                raise ComponentsError(message("error-components-map-card", number=number))


def is_card_name(name: str) -> bool:
    """A word in any script, in the one form that `folded` gives."""
    return name[:1].isalpha() and name.replace("-", "_").isidentifier() and name.isprintable() and name == folded(name)


def _normalised(value: Any, path: tuple[str, ...] = ()) -> Any:
    """The same TOML value, whatever letter case it was typed in."""
    if isinstance(value, dict):
        result: dict[str, Any] = {}
        for typed, item in value.items():
            key = typed.translate(_FACE_CASE) if path == ("tiles",) else folded(typed)
            if key in result:
                raise ComponentsError(message("error-components-twice", text=quoted(key)))
            result[key] = _normalised(item, (*path, key))
        return result
    if isinstance(value, list):
        return [_normalised(item, path) for item in value]
    return value.lower() if isinstance(value, str) and path[2:3] != ("shown",) else value


def _quoted_key(key: re.Match[str]) -> str:
    """TOML wants quotes round a key that is not ASCII, but people type épée as they type pistol."""
    return key[0] if key[0].isascii() or not key["key"] else f"'{key[0]}'"


def _overlaid(base: Any, changes: Any, key: str = "") -> Any:
    """Tables merge by key and levels by position; any other value replaces the built-in one."""
    if isinstance(base, dict) and isinstance(changes, dict):
        return base | {name: _overlaid(base.get(name), value, name) for name, value in changes.items()}
    if key == "levels" and isinstance(base, list) and isinstance(changes, list):
        merged = list(map(_overlaid, base, changes))
        return merged + base[len(merged) :] + changes[len(merged) :]
    return changes


def builtin_text() -> str:
    return _BUILT_IN.read_text(encoding="utf-8")


@cache
def builtin_components() -> Components:
    return msgspec.convert(tomllib.loads(builtin_text()), Components)


def parse_components(text: str) -> Components:
    """Lays TOML text, which may be partial, over the built-in components."""
    if len(text) > MAX_FILE_BYTES:
        raise ComponentsError(message("error-components-long", limit=MAX_FILE_BYTES))
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > MAX_DOTS_IN_LINE:
            raise ComponentsError(message("error-components-dots", line=str(number), limit=MAX_DOTS_IN_LINE))
    try:
        changes = _normalised(tomllib.loads(_BARE_KEY.sub(_quoted_key, text)))
        merged = _overlaid(tomllib.loads(builtin_text()), changes)
        components: Components = convert(merged, Components, ComponentsError)
        deal_treasure(1, components.tiles, components.map_cards)
        deal_conquest(1, components.tiles, 1)
    except tomllib.TOMLDecodeError as fault:
        line = found[1] if (found := _LINE_AT_FAULT.search(str(fault))) else str(text.rstrip().count("\n") + 1)
        raise ComponentsError(message("error-components-toml", line=line, error=library_fault(fault))) from None
    except RecursionError:
        raise ComponentsError(message("error-components-nested")) from None
    except ValueError as fault:  # tiles that cannot be dealt, or a number too long to read
        raise ComponentsError(fault_of(fault)) from None
    return components


def load_components(path: str | PathLike[str]) -> Components:
    text = read_text(path, MAX_FILE_BYTES, ComponentsError)
    try:
        return parse_components(text)
    except ComponentsError as fault:
        raise ComponentsError(message("error-in-file", path=str(path), error=fault)) from None


def components_text(components: Components) -> str:
    """TOML that gives these components when it is laid over the built-in ones."""
    tables = {"format": components.format} | msgspec.to_builtins(components)
    tables["tiles"] = dict.fromkeys(builtin_components().tiles, 0) | tables["tiles"]
    for name, card in components.cards.items():
        tables["cards"][name] = {key: value for key, value in msgspec.structs.asdict(card).items() if value != {}}
    return msgspec.toml.encode(tables).decode()
