"""The JSON of `recap`, `threats`, `alarms` and `epilogue`. Keys may be added, and these stay."""

from typing import Literal, TypedDict

from shipadventure.language.facts import Worded


class Told(TypedDict):
    text: str
    facts: Worded


class News(Told):
    """One thing that happened. It is a loss or a gain of the seat that asked, or it concerns others."""

    kind: Literal["loss", "gain", "other"]
    index: int  # of its first event
    cells: list[str]
    routes: list[list[str]]  # the ways by which the attackers came


class Recap(TypedDict):
    """What the events from `since` up to `until` brought, losses first. `until` itself is not one of them."""

    since: int
    until: int
    news: list[News]


class Blow(Told):
    """The best that a rival or a pirate can do against one cell of the seat's."""

    cell: str
    ranged: bool
    odds: str  # the attacker's
    route: list[str]


class Threat(Told):
    """What a rival could do in its next turn, or a pirate in this round, if all else stayed where it stands."""

    enemy: str  # a seat, or a pirate such as "pirate2"
    cells: list[str]  # where it could attack something of the seat's
    blows: list[Blow]  # the likeliest first


class Alarm(Told):
    """The end of the game is near."""

    last_chance: bool  # it can come before the seat has a further turn
    seat: str | None  # who brings it near, if anybody
    cells: list[str]


class Rank(Told):
    """Where a seat stands. Seats that are level share a place."""

    seat: str
    place: int


class TurningPoint(Told):
    index: int  # of the event
    round: int
    cells: list[str]


class Epilogue(TypedDict):
    ranking: list[Rank]
    turning_points: list[TurningPoint]  # in the order of the game
