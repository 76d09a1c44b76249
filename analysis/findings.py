"""What hints, judgements and the analysis of a game hold, exactly as their JSON has it. Chances run from 0 to 1."""

import threading
from collections.abc import Callable, Iterable
from typing import Any, Literal

import msgspec

from shipadventure.analysis.dice import Throws
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.language.facts import Worded
from shipadventure.narration.lessons.motifs import Lesson
from shipadventure.records.format import Result

VERSION = 1
MOST_GAMES = 4096
"""For one candidate of a rollout, unless more are asked for."""

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
"""As `map`, here or on workers."""


class StoppedError(ShipAdventureError):
    """An analysis or a rollout was stopped before it had an answer."""


def heed(stop: threading.Event | None) -> None:
    if stop and stop.is_set():
        raise StoppedError("it was stopped before it had an answer")


class Hint(msgspec.Struct, frozen=True, kw_only=True):
    """One idea: a move, all the business in a city, or all the orders of a turn."""

    event: str
    """The first of `events`."""
    events: tuple[str, ...]
    label: str
    purpose: str
    """What it achieves and risks, such as "two turns from your dig site (c4); out of blue's reach"."""
    chance: float
    """The deciding seat's."""
    winprob: dict[str, float]
    """Each seat's chance to win after it, as far as the deciding seat can tell."""
    lesson: Lesson | None = None
    """What it is for, in one sentence."""
    warning: str = ""
    """The worst danger that it runs, if it has one."""
    objective: str = ""
    """The prompt's objective if this idea serves it, or else one that it does serve."""
    facts: Worded = msgspec.field(default_factory=Worded)


class Point(msgspec.Struct, kw_only=True):
    """Each seat's chance to win after the first `at` events, by an onlooker who sees every back."""

    at: int
    round: int
    winprob: dict[str, float]


class Choice(msgspec.Struct, kw_only=True):
    event: str
    events: tuple[str, ...]
    label: str
    purpose: str
    winprob: float
    """The deciding seat's chance after it, as far as that seat could tell."""
    facts: Worded = msgspec.field(default_factory=Worded)


class Judgement(msgspec.Struct, kw_only=True):
    """A move beside the best one."""

    seat: str
    grade: Grade
    summary: str
    loss: float
    played: Choice
    best: Choice
    """The same as `played` if the grade is "best"."""
    reason: str
    """The figures and trials behind the lesson. Empty if the grade is "best"."""
    lesson: Lesson | None = None
    """What most sets the two moves apart, in one sentence. None if the grade is "best"."""
    warning: str = ""
    """What to say before a mistake or a blunder is played. It does not give the better move away."""
    fault: tuple[str, ...] = ()
    """Those of the judged events that lose the most."""
    facts: Worded = msgspec.field(default_factory=Worded)


class Mistake(msgspec.Struct, kw_only=True):
    at: int
    """The number of events before it, which is also its index in the record's `events`."""
    round: int
    seat: str
    loss: float
    margin: float | None = None
    """If rollouts judged it, half the width of the loss's 95% interval."""
    played: Choice
    better: Choice
    reason: str
    lesson: Lesson | None = None
    facts: Worded = msgspec.field(default_factory=Worded)


class Swing(msgspec.Struct, kw_only=True):
    """A chance event, and how much better than expected it was for each seat."""

    at: int
    round: int
    event: str
    text: str
    luck: dict[str, float]
    facts: Worded = msgspec.field(default_factory=Worded)


class Account(msgspec.Struct, kw_only=True):
    """One seat's game: `start + luck + play == end`."""

    name: str | None
    start: float
    luck: float
    play: float
    """All that luck does not explain: its own play against that of the others."""
    end: float
    """Its share of the win, or its last chance if the game is unfinished or was broken off."""
    decisions: int
    """Those that were judged: it had a choice, and the record tells its tokens."""
    unjudged: int
    """Those with a choice, but with a token of its own whose back the record does not tell."""
    given_away: float
    """The sum of what its decisions lost beside the search's."""


class Analysis(msgspec.Struct, kw_only=True):
    version: int = VERSION
    game: str
    headline: str
    ending: str | None = None
    """How the game ended, in sentences."""
    result: Result | None
    deal: str | None
    dice: str | None
    nodes: int
    """The simulations of the first look at each decision."""
    seats: dict[str, Account]
    chances: list[Point]
    """At the start, whenever another seat or round is to be played, and at the end."""
    mistakes: list[Mistake]
    """Each seat's worst, the worst of all first."""
    unjudged: list[int]
    """The `at` of each decision that could not be judged."""
    swings: list[Swing]
    """The chance events that mattered most, the greatest first."""
    throws: dict[str, Throws]
    facts: Worded = msgspec.field(default_factory=Worded)
