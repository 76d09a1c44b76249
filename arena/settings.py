"""What a match is made of: its entrants, their limits and the rest of its settings."""

import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from shipadventure.arena.openings import Opening
from shipadventure.engine.components import Components
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.protocol.client.process_tree import split_command
from shipadventure.protocol.web.address import without_key

ROUND_ROBIN, GAUNTLET, HEAD_TO_HEAD = SCHEDULES = ("round-robin", "gauntlet", "head-to-head")
LOGISTIC, NORMALISED = SPRT_MODELS = ("logistic", "normalised")
SPRT_SPELLINGS = {"normalized": NORMALISED}
"""As fastchess has it."""
LIMIT_KEYS = ("movetime", "nodes", "tc")
MAX_ENTRANTS = 32
MAX_SPRT_ELO = 1000
_CLOCK = re.compile(r"(?:([0-9]{1,6}):)?([0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)(?:\+([0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+))?")


class MatchError(ShipAdventureError):
    """A match cannot start, or cannot go on."""


def secret_seed() -> int:
    """Whoever knows a match's seed can work out every throw, so by default nobody can guess it."""
    return secrets.randbits(128)


def seed_in(settings: Mapping[str, str]) -> int | None:
    """That of a run to be resumed, from the settings that its file keeps."""
    seed = settings.get("seed", "")
    return int(seed) if seed.isascii() and seed.isdigit() else None


@dataclass(frozen=True, kw_only=True)
class Control:
    """How long an engine may think: one of `movetime`, `nodes` and `clock`. Times are in milliseconds."""

    movetime: int | None = None
    nodes: int | None = None
    clock: int | None = None
    increment: int = 0

    def __post_init__(self) -> None:
        limits = [limit for limit in (self.movetime, self.nodes, self.clock) if limit is not None]
        if len(limits) != 1 or limits[0] < 1:
            raise MatchError("a limit is one of movetime, nodes and tc, and is above 0")

    @classmethod
    def parse(cls, words: Mapping[str, str]) -> Self | None:
        """Reads whichever of `movetime`, `nodes` and `tc` is given."""
        if not words:
            return None
        if len(words) > 1:
            raise MatchError(f"give one limit, not {' and '.join(words)}")
        [(key, text)] = words.items()
        if key != "tc":
            if not re.fullmatch(r"[0-9]{1,10}", text) or not int(text):
                raise MatchError(f"{key} must be a whole number above 0, of at most 10 digits, not {text!r}")
            return cls(**{key: int(text)})
        if not (found := _CLOCK.fullmatch(text)):
            raise MatchError(f"tc must be SECONDS+INCREMENT, such as 10+0.1 or 1:30+2, not {text!r}")
        minutes, seconds, increment = (float(part or 0) for part in found.groups())
        return cls(clock=round(1000 * (60 * minutes + seconds)), increment=round(1000 * increment))

    def __str__(self) -> str:
        if self.clock:
            return f"tc={self.clock / 1000:.12g}+{self.increment / 1000:.12g}"
        return f"nodes={self.nodes}" if self.nodes else f"movetime={self.movetime}"


@dataclass(frozen=True, kw_only=True)
class Entrant:
    name: str
    control: Control
    cmd: str | None = None
    """None for this engine, as installed wherever the game is played."""
    options: Mapping[str, str] = field(default_factory=dict)
    constants: str | None = None
    """The network whose search constants this engine is to offer as options."""

    @property
    def shown_cmd(self) -> str | None:
        """Without a served engine's key."""
        return self.cmd and without_key(self.cmd)


@dataclass(frozen=True, kw_only=True)
class Sprt:
    """A sequential test of "the first entrant is `elo1` stronger" against "it is `elo0` stronger"."""

    elo0: float
    elo1: float
    model: str = LOGISTIC
    alpha: float = 0.05
    beta: float = 0.05
    less_luck: bool = False
    """Whether it tests the luck-corrected score."""

    def __post_init__(self) -> None:
        if not -MAX_SPRT_ELO <= self.elo0 < self.elo1 <= MAX_SPRT_ELO:
            raise MatchError(f"the sequential test needs its lower bound first, and both within ±{MAX_SPRT_ELO} Elo")
        if not (0 < self.alpha < 0.5 and 0 < self.beta < 0.5):
            raise MatchError("the sequential test's error rates must lie between 0 and 0.5")
        if self.model not in SPRT_MODELS:
            raise MatchError(f"the sequential test's model is {' or '.join(SPRT_MODELS)}, not {self.model!r}")

    def __str__(self) -> str:
        score = " less luck" if self.less_luck else ""
        return f"{self.elo0:g},{self.elo1:g} {self.model} alpha={self.alpha:g} beta={self.beta:g}{score}"


@dataclass(frozen=True)
class Adjudication:
    """A game is won once every engine has given the same seat at least `percent`, in each of so many rounds."""

    percent: float
    rounds: float

    def __post_init__(self) -> None:
        if not (50 < self.percent <= 100 and self.rounds >= 1 and self.rounds % 1 == 0):
            raise MatchError("adjudication needs a percentage above 50, and a whole number of rounds, such as 95,2")

    def __str__(self) -> str:
        return f"{self.percent:g},{self.rounds:g}"


@dataclass(frozen=True, kw_only=True)
class Match:
    entrants: Sequence[Entrant]
    games: int
    """In all. It is rounded up to whole sets."""
    setup: str = ""
    seed: int = field(default_factory=secret_seed)
    fair: bool = False
    """Whether each set's deal is one that the engine finds even, after that set's first spin."""
    openings: Sequence[Opening] = ()
    """The starts of the sets, in turn. They take the place of `setup`."""
    adjudication: Adjudication | None = None
    schedule: str = ROUND_ROBIN
    sprt: Sprt | None = None
    components: Components | None = None
    margin: int | None = None
    """Milliseconds by which an engine may overrun its time."""
    timeout: float | None = None
    """Seconds after which a decision under a node limit counts as a hang."""


def parse_entrants(texts: Sequence[str], control: Control | None) -> list[Entrant]:
    """Reads each `--engine`. `control` serves those with no limit of their own."""
    entrants = []
    for number, text in enumerate(texts, 1):
        try:
            entrants.append(_parse_entrant(text, f"engine{number}", control))
        except MatchError as error:
            raise MatchError(f"--engine {text!r}: {error}") from error
    return entrants


def _parse_entrant(text: str, default_name: str, control: Control | None) -> Entrant:
    values: dict[str, str] = {}
    options: dict[str, str] = {}
    try:
        words = split_command(text)
    except ValueError as error:
        raise MatchError(f"its quotes cannot be read: {error}") from error
    for word in words:
        key, equals, value = word.partition("=")
        if not word.isprintable():
            raise MatchError(f"{word!r} holds a control character")
        if not equals:
            raise MatchError(f"{word!r} is not KEY=VALUE; put a value with spaces in quotes: cmd='my engine'")
        if key.lower() in values:
            raise MatchError(f"{key} is given twice")
        if key.lower().startswith("option."):
            options[key.partition(".")[2]] = value
        elif key.lower() not in ("name", "cmd", *LIMIT_KEYS):
            raise MatchError(f"unknown key {key!r}; the keys are name, cmd, option.NAME, {', '.join(LIMIT_KEYS)}")
        elif not value.strip():
            raise MatchError(f"{key} is empty")
        values[key.lower()] = value
    control = Control.parse({key: values[key] for key in LIMIT_KEYS if key in values}) or control
    if control is None:
        raise MatchError("it has no limit; give --movetime, --nodes or --tc")
    return Entrant(name=values.get("name", default_name), control=control, cmd=values.get("cmd"), options=options)
