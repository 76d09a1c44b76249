"""The JSON of `prompt` and `log`, a public format: keys may be added, these stay. See docs/front-ends.md.

A bare object has its `facts`, and gains their text when a voice words it.
"""

from typing import Any, Literal, NotRequired, TypedDict

from shipadventure.language.facts import Worded

Action = Literal[
    "spin", "eldorado", "roll", "token", "die",
    "move", "bribe", "fight", "fire", "hold", "dig", "buy", "take", "store", "step", "end",
]  # fmt: skip


class BareFight(TypedDict):
    enemy: str  # "b.crew", "b.ship", "pirate2" or "galleon"; in Conquest, a seat
    cell: str  # where the enemy is
    ranged: bool
    odds: str  # the exact chance to win, such as "7/15", if the fights before it are won and all who can fire do
    facts: Worded


class Fight(BareFight):
    """A fight as the deciding seat sees it before committing."""

    text: str


class BareCard(TypedDict):
    name: str
    price: int
    limit: int
    held: int
    facts: Worded


class CardInfo(BareCard):
    title: str  # the name to show
    effect: str


# `from` is a keyword, so these two keys cannot be written in a class body.
_Direction = TypedDict("_Direction", {"from": NotRequired[str], "to": NotRequired[str]})


class _OptionKeys(_Direction):
    event: str
    action: Action
    facts: Worded
    price: NotRequired[int]
    odds: NotRequired[str]  # of the fight that this option accepts, or of the first in `fights`
    chance: NotRequired[str]  # of a chance outcome
    ship: NotRequired[str]
    crew: NotRequired[str]
    route: NotRequired[list[str]]
    coins: NotRequired[list[str]]
    finds: NotRequired[list[str]]
    threats: NotRequired[list[str]]
    exposed: NotRequired[list[str]]  # the rivals that could attack the crew there with their next move
    cell: NotRequired[str]
    ships: NotRequired[int]
    crews: NotRequired[int]
    token: NotRequired[str]
    piece: NotRequired[int]
    gold: NotRequired[int]
    zone: NotRequired[int]
    faces: NotRequired[list[int]]
    colour: NotRequired[str]
    first: NotRequired[str]


class BareOption(_OptionKeys):
    fights: NotRequired[list[BareFight]]
    card: NotRequired[BareCard]


class Option(_OptionKeys):
    """One legal event. Beyond `event`, `action`, `label` and `facts`, a key is there only where it applies."""

    label: str
    details: NotRequired[list[str]]  # short phrases: "1 coin", "a full temple"
    fights: NotRequired[list[Fight]]
    card: NotRequired[CardInfo]


class _PromptKeys(TypedDict):
    kind: str  # Game.decision, or "over"
    seat: str | None  # a seat, "chance", or None when the game is over
    objective: str | None
    enemy: str | None
    sites: dict[str, str]  # the seat's own tokens: name -> dig site
    facts: Worded
    drawer: NotRequired[str]  # at a token draw, the seat that sees the back
    throwers: NotRequired[list[str]]  # at a throw, whose die each of an option's `faces` is: "red", "pirate 2"
    sides: NotRequired[list[str]]  # the same as pieces or seats: "r.crew", "pirate2"


class BarePrompt(_PromptKeys):
    options: list[BareOption]


class Prompt(_PromptKeys):
    """The present decision, holding only what the deciding seat knows."""

    question: str
    options: list[Option]  # in the order of `legal`


class Standing(TypedDict):
    """A seat's score in Caribbean Conquest. The highest income wins."""

    income: int
    points: int
    areas: int  # held whole


class Refusal(TypedDict):
    """Why an event is not legal now."""

    text: str
    facts: Worded


# `type`, `text` and `facts`, and the fields that docs/front-ends.md lists for that type.
Record = dict[str, Any]


class LogEntry(TypedDict):
    """One event, and what it caused up to the next one."""

    index: int  # from 0
    event: str
    seat: str  # who decided it, or "chance"
    records: list[Record]
