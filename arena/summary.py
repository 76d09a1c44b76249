"""What a match found. `match --json` prints exactly this."""

from typing import Literal

import msgspec

from shipadventure.arena.statistics.correction import Corrected
from shipadventure.arena.statistics.ratings import Rating
from shipadventure.arena.statistics.sprt import SprtState
from shipadventure.arena.statistics.strength import Strength

Stop = Literal["sprt", "forfeits", "interrupted"]


class Standing(msgspec.Struct, kw_only=True):
    """One entrant. If it holds several seats in a game, each of them counts as a game."""

    name: str
    games: int = 0
    wins: int = 0
    draws: int = 0
    """Shared wins."""
    losses: int = 0
    forfeits: int = 0
    score: float | None = None
    """Points a game, over finished sets. In a solo match, the win rate."""
    score_interval: tuple[float, float] | None = None
    luck_corrected: Corrected | None = None
    rating: Rating | None = None
    ms_per_decision: float | None = None


class Pairing(Strength, kw_only=True):
    """A table of two entrants, from the side of the first."""

    first: str
    second: str
    sets: int
    pentanomial: list[int] | None
    """With two seats: how many pairs went LL, LD, WL or DD, WD, WW."""


class Length(msgspec.Struct):
    mean: float
    shortest: int
    longest: int


class Cost(msgspec.Struct):
    """What the referee itself took, in this run."""

    ms_per_decision: float | None
    """All of the time from a game's first event to its last, less the time between each `go` and its `bestmove`."""
    memory_mib: float
    """Resident in the match's own process."""
    worker_memory_mib: float | None
    """The most that was resident in a process that referees games."""


class Summary(msgspec.Struct, kw_only=True):
    version: int = 1
    setup: str
    seats: str
    seed: str
    games: int
    sets: int
    """Only finished sets count toward scores, Elo and the sequential test."""
    planned_games: int
    stopped: Stop | None
    """Why the match ended early."""
    engines: list[Standing]
    pairings: list[Pairing]
    sprt: SprtState | None
    endings: dict[str, int]
    forfeits: dict[str, int]
    rounds: Length | None
    decisions: Length | None
    wins_by_seat: dict[str, float]
    """A shared win is split."""
    first_mover_score: float | None
    """The points a game of whichever seat the first spin chose."""
    repeated_games: int
    referee: Cost
    warnings: list[str]


class Moment(msgspec.Struct):
    """The match after some of its games, for the plot."""

    games: int
    scores: list[tuple[float, float, float] | None]
    """For each entrant: its score, and the ends of the interval."""
    llr: float | None
