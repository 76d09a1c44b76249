"""What the analysis of many games found. `analyse --json` prints exactly this. Losses are shares of a win."""

import msgspec

from shipadventure.analysis.findings import Mistake

VERSION = 1


class Losses(msgspec.Struct, kw_only=True):
    """What some of an entrant's decisions lost beside the search's. Margins are half a 95% interval, over games."""

    name: str
    """The kind of decision, the stage of the game, or `all`."""
    decisions: int
    per_decision: float
    per_game: float
    """For each seat that it held."""
    margin: float | None
    """Of `per_game`."""
    excess: float | None
    """`per_game` less that of its rivals in the same games. The judge's own noise costs both alike, and so cancels."""
    excess_margin: float | None


class EntrantLosses(msgspec.Struct, kw_only=True):
    name: str
    games: int
    overall: Losses
    kinds: list[Losses]
    """The greatest excess first; with no rivals, the greatest loss."""
    stages: list[Losses]


class Blunder(msgspec.Struct, kw_only=True):
    game: int
    """Its place in the file, as `--game` counts."""
    entrant: str
    kind: str
    position: str
    """A whole `position` command, with what the deciding seat knew."""
    mistake: Mistake


class MatchAnalysis(msgspec.Struct, kw_only=True):
    version: int = VERSION
    games: int
    nodes: int
    entrants: list[EntrantLosses]
    worst: list[Blunder]
    """Each entrant's worst, the worst of all first."""
