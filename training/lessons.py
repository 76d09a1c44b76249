"""From records to the arrays that a policy is fitted to."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from shipadventure.records.format import Thought
from shipadventure.training._examples import teach_game
from shipadventure.training.examples import games_for

_TEMPERATURE = 100
"""An option so many ten-thousandths behind the one played has 1/e of its weight."""


@dataclass(frozen=True)
class Lessons:
    """Searched decisions, each with all of its candidates."""

    candidate_counts: NDArray[np.int64]
    liking: NDArray[np.float32]
    """By candidate. Those of a decision add up to 1."""
    sparse_counts: NDArray[np.uint8]
    sparse: NDArray[np.uint16]


def _weighed(thought: Thought) -> list[tuple[list[str], float]]:
    best = thought.options[0][1]
    return [(events.split(), math.exp(min(chance - best, 0) / _TEMPERATURE)) for events, chance, _ in thought.options]


def read_lessons(model: str, path: Path) -> Lessons:
    found = []
    for record, game, workspace in games_for(model, path):
        turns = {each.at: _weighed(each) for each in record.thoughts if each.is_followed and each.options}
        found += teach_game(workspace, game, turns)
    counts = np.array([len(liking) for _, liking in found], np.int64)
    totals = np.array([sum(liking) for _, liking in found], np.float32)
    return Lessons(
        candidate_counts=counts,
        liking=np.array([each for _, liking in found for each in liking], np.float32) / totals.repeat(counts),
        sparse_counts=np.array([len(sparse) // 2 // len(liking) for sparse, liking in found], np.uint8).repeat(counts),
        sparse=np.frombuffer(b"".join(sparse for sparse, _ in found), np.uint16),
    )
