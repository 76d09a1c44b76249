"""What a rollout finds, as plain data. Unlike the rollout itself, it needs no numpy."""

import msgspec

from shipadventure.analysis.ideas import Run
from shipadventure.language.facts import Worded


class Standing(msgspec.Struct, kw_only=True):
    events: Run
    purpose: str
    games: int
    chance: float
    chance_margin: float
    """Half the width of the 95% interval."""
    behind: float
    """The best one, on the same games."""
    behind_margin: float
    facts: Worded = msgspec.field(default_factory=Worded)


class Standings(msgspec.Struct, kw_only=True):
    version: int = 1
    seat: str
    is_clear: bool
    """Whether each candidate is surely behind the best, or within a tenth of a point of it."""
    candidates: list[Standing]
