"""Self-play games as training data. A batch is one task for a worker, and one file."""

import io
import random
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import msgspec
import numpy as np
from numpy.typing import NDArray

from shipadventure.engine.game import Game
from shipadventure.search._workspace import Workspace
from shipadventure.search.network._evaluator import FEATURE_COUNT, Evaluator
from shipadventure.search.network.weights import Network
from shipadventure.search.tables import tables_for
from shipadventure.search.tree._tree import Tree
from shipadventure.training._selfplay import play_game
from shipadventure.training.curriculum import COURSES, draw_setup

_TREE_BYTES = 16 << 20


@dataclass(frozen=True)
class Batch:
    model: str
    network: Network
    games: int
    nodes: int
    """0 lets the heuristic play."""
    seed: str


@dataclass(frozen=True)
class Positions:
    """The quiet states of whole games with one number of seats, in the order played."""

    features: NDArray[np.int16]
    """By position, seat and feature."""
    rounds: NDArray[np.int16]
    explored: NDArray[np.bool_]
    """A choice by lot came between this position and the next."""
    luck: NDArray[np.float32]
    """By position and seat: what chance gave it beyond its due before the next position."""
    is_last: NDArray[np.bool_]
    shares: NDArray[np.float32]
    """By position and seat: the share of its game's win."""

    @classmethod
    def joined(cls, parts: list[Self]) -> Self:
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))


def _positions_of(
    rows: bytearray, rounds: list[int], explored: list[bool], luck: list[list[float]], shares: list[float]
) -> Positions:
    count = len(rounds)
    return Positions(
        np.frombuffer(rows, np.int16).reshape(count, len(shares), FEATURE_COUNT),
        np.array(rounds, np.int16),
        np.array(explored),
        np.array(luck, np.float32),
        np.arange(count) == count - 1,
        np.tile(np.array(shares, np.float32), (count, 1)),
    )


def play_batch(batch: Batch) -> bytes:
    """The contents of the batch's file."""
    course, lots = COURSES[batch.model], random.Random(batch.seed)
    tree, evaluator = Tree(_TREE_BYTES), Evaluator(batch.network)
    tuning = msgspec.structs.asdict(course.tuning)
    by_seats: dict[int, list[Positions]] = {}
    for number in range(batch.games):
        if number % course.games_per_deal == 0:
            game = Game(draw_setup(batch.model, lots))
            workspace = Workspace(tables_for(game._rulebook), evaluator, tuning)
        played = play_game(tree, workspace, game, batch.nodes, course.exploration, lots.getrandbits(63))
        by_seats.setdefault(len(game.seats), []).append(_positions_of(*played))
    arrays = {
        f"{field.name}{seats}": getattr(joined, field.name)
        for seats, joined in ((seats, Positions.joined(parts)) for seats, parts in by_seats.items())
        for field in fields(Positions)
    }
    file = io.BytesIO()
    np.savez(file, **arrays)
    return file.getvalue()


def read_batches(paths: list[Path]) -> list[Positions]:
    """One entry for each number of seats."""
    by_seats: dict[int, list[Positions]] = {}
    for path in paths:
        with np.load(path) as arrays:
            for seats in (seats for seats in range(1, 5) if f"rounds{seats}" in arrays):
                part = Positions(*(arrays[f"{field.name}{seats}"] for field in fields(Positions)))
                by_seats.setdefault(seats, []).append(part)
    return [Positions.joined(by_seats[seats]) for seats in sorted(by_seats)]
