"""What there is to say, before it is said in any language. A fact's `type` names a message of the catalogue."""

from collections.abc import Iterable, Mapping
from typing import Any, NotRequired, Required, TypedDict, Unpack, cast

Message = Mapping[str, Any]
"""A `type` and its values: a fact, or what a front-end or an error has to say."""


class Loot(TypedDict):
    gold: int
    pieces: list[int]
    tokens: list[str]


class Values(TypedDict, total=False):
    """A field means the same in every fact that has it."""

    # Who. Each is a seat, a piece such as "r.crew", "r.ship", "pirate2" or "galleon", or "r.ai" for red's stand-in.
    seat: str
    seats: list[str]
    enemy: str
    enemies: list[str]
    attacker: str
    defender: str
    winner: str
    winners: list[str]
    loser: str
    fighter: str
    colour: str
    name: str  # as a record has it
    # Where
    cell: str
    cells: list[str]
    start: str
    ship: str
    area: str
    zone: int
    terrain: str  # of a point: "city", "temple" or "skull"
    # What
    card: str
    cards: list[str]
    names: list[str]  # of cards, as events spell them
    numbers: list[int]
    goods: Loot
    piece: int
    token: str
    tokens: list[str]
    unit: str  # "ship", "crew" or "point"
    face: int
    faces: list[int]
    attacker_face: int
    defender_face: int
    # How many
    gold: int
    price: int
    ships: int
    crews: int
    count: int
    other_count: int
    needed: int
    limit: int
    bonus: int
    steps: int
    turns: int
    round: int
    level: int
    odds: str  # exact, such as "7/15"
    other_odds: str
    # Why
    rule: str
    reason: str
    # Facts that this one is made of
    about: "Fact"
    other: "Fact"
    parts: "list[Fact]"


class Fact(Values):
    """One thing to say. The message of its `type` in the English catalogue shows which fields it has."""

    type: Required[str]


class Worded(TypedDict):
    """For each key of an object that holds text, the fact that the text tells."""

    question: NotRequired[Fact]
    objective: NotRequired[Fact]
    label: NotRequired[Fact]
    details: NotRequired[list[Fact]]
    throwers: NotRequired[list[Fact]]
    text: NotRequired[Fact]
    title: NotRequired[Fact]
    effect: NotRequired[Fact]
    purpose: NotRequired[Fact]
    summary: NotRequired[Fact]
    reason: NotRequired[Fact]
    warning: NotRequired[Fact]
    headline: NotRequired[Fact]
    ending: NotRequired[Fact]


def fact(kind: str, /, **values: Unpack[Values]) -> Fact:
    return cast(Fact, {"type": kind, **values})


def message(kind: str, /, **values: object) -> Message:
    return {"type": kind, **values}


def cells_in(told: Fact) -> set[str]:
    own = set(filter(None, (told.get("cell"), told.get("start"), told.get("ship"), *told.get("cells", ()))))
    inner = [*told.get("parts", ()), *filter(None, (told.get("about"), told.get("other")))]
    return own.union(*map(cells_in, inner))


def goods_of(gold: int = 0, pieces: Iterable[int] = (), tokens: Iterable[str] = ()) -> Loot:
    return {"gold": gold, "pieces": list(pieces), "tokens": list(tokens)}


def sentences(*parts: Fact) -> Fact:
    return parts[0] if len(parts) == 1 else fact("sentences", parts=list(parts))
