"""The stored decisions, each with its rolled-out candidates."""

import gzip
from pathlib import Path
from statistics import fmean
from typing import Literal

import msgspec

from shipadventure.analysis.ideas import Run
from shipadventure.analysis.rollout import Players

Part = Literal["tuning", "test"]
_WEIGHTS = Path(__file__).with_name("judge.weights")
_COMMON = ("discount", 0.004), ("impatience", 0), ("least_weight", 0.01), ("judges_each_purchase", 1)
JUDGES = {
    "treasure": Players(_WEIGHTS, (*_COMMON, ("guidance", 0.0004), ("breadth", 16))),
    "conquest": Players(
        _WEIGHTS, (*_COMMON, ("guidance", 0), ("breadth", 16), ("plan_effort", 24), ("variety", 0.005))
    ),
}
"""They stay as they are while the engine changes, so that new moves and stored ones have the same judges."""


class Candidate(msgspec.Struct, frozen=True):
    events: Run
    games: int
    behind: tuple[float, float]
    """The decision's first candidate, in the even games and in the odd ones."""


class Decision(msgspec.Struct, frozen=True, kw_only=True):
    number: int
    """It seeds the rollouts."""
    part: Part
    position: str
    """As the deciding seat knows it."""
    rounds: int | None
    """After so many, the network judged each game."""
    chance: float
    candidates: list[Candidate]
    """The first is the one that the rollouts found best."""

    def loss(self, played: Candidate) -> float:
        """Beside the candidate that did best. Noise helped that one to the top, so on average this is too high."""
        return fmean(played.behind) - min(fmean(each.behind) for each in self.candidates)

    def least_loss(self, played: Candidate) -> float:
        """One half of the games picks the best, and the other measures. It may pick wrongly, so this is too low."""
        rivals = [min(self.candidates, key=lambda each: each.behind[half]) for half in (0, 1)]
        return fmean(played.behind[half] - rivals[1 - half].behind[half] for half in (0, 1))


def suite_path(game: str) -> Path:
    return Path(__file__).with_name(f"{game}.jsonl.gz")


def load_suite(game: str) -> list[Decision]:
    return msgspec.json.Decoder(Decision).decode_lines(gzip.decompress(suite_path(game).read_bytes()))
