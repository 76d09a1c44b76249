"""From records to the arrays that a network and its policy are fitted to."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from shipadventure.bench.play.ruler.labels import ruler_boards
from shipadventure.engine.backs import HIDDEN_DRAW
from shipadventure.narration.game import Game
from shipadventure.records.format import FORFEIT, Record, Thought, read_records, replay
from shipadventure.search._workspace import Workspace
from shipadventure.search.network._evaluator import FEATURE_COUNT
from shipadventure.search.network.weights import load_evaluators
from shipadventure.search.tables import tables_for, workspace_for
from shipadventure.training._examples import describe_game, teach_game
from shipadventure.training.pile import Pile

_TEMPERATURE = 100
"""An option so many ten-thousandths behind the one played has 1/e of its weight."""


@dataclass(frozen=True)
class Positions:
    """The quiet states of whole games with one number of seats, in the order played."""

    features: NDArray[np.int16]
    """By position, seat and feature."""
    sparse: NDArray[np.uint16]
    sparse_counts: NDArray[np.uint16]
    """By position and seat: how many of the sparse features are its own."""
    rounds: NDArray[np.int16]
    luck: NDArray[np.float32]
    """By position and seat: what chance gave it beyond its due before the next position."""
    searched: NDArray[np.float32]
    """By position and seat: the search's value, or NaN."""
    strays: NDArray[np.bool_]
    """What was played here was not the search's choice, so the rest of the game says nothing of this position."""
    is_last: NDArray[np.bool_]
    shares: NDArray[np.float32]
    """By position and seat: the share of its game's win."""


def by_seat_count(parts: Iterable[Positions]) -> list[Positions]:
    piles: dict[int, Pile[Positions]] = {}
    for part in parts:
        piles.setdefault(part.shares.shape[1], Pile(part)).add(part)
    return [piles[seats].whole() for seats in sorted(piles)]


def games_for(model: str, path: Path) -> Iterator[tuple[Record, Game, Workspace]]:
    """The file's finished games that suit this model, but for any on the ruler's boards.

    The workspace has the built-in network.
    """
    workspaces: dict[object, Workspace] = {}
    for record in read_records(path):
        if record.result and record.result.reason != FORFEIT and HIDDEN_DRAW not in record.events:
            game = replay(record)
            if game.board not in ruler_boards() and (board_tables := tables_for(game._rulebook)).model == model:
                if board_tables not in workspaces:
                    workspaces = {board_tables: workspace_for(board_tables, load_evaluators(None), plan_effort=0)}
                yield record, game, workspaces[board_tables]


def read_positions(model: str, path: Path) -> list[Positions]:
    return by_seat_count(
        _positions_of(record, game.seats, *describe_game(workspace, game))
        for record, game, workspace in games_for(model, path)
    )


def _positions_of(
    record: Record,
    seats: str,
    rows: bytearray,
    sparse: bytearray,
    counts: bytearray,
    ats: list[int],
    rounds: list[int],
    luck: list[float],
) -> Positions:
    shape, winners = (len(ats), len(seats)), record.result.winners if record.result else ""
    searched, strays = np.full(shape, np.nan, np.float32), np.zeros(len(ats), np.bool_)
    places = {at: place for place, at in enumerate(ats)}
    for thought in record.thoughts:
        if thought.at in places and len(thought.chances) == len(seats):
            searched[places[thought.at]], strays[places[thought.at]] = thought.chances, not thought.is_followed
    shares = np.array([(seat in winners) / max(len(winners), 1) for seat in seats], np.float32)
    return Positions(
        features=np.frombuffer(rows, np.int16).reshape(*shape, FEATURE_COUNT),
        sparse=np.frombuffer(sparse, np.uint16),
        sparse_counts=np.frombuffer(counts, np.uint16).reshape(shape),
        rounds=np.array(rounds, np.int16),
        luck=np.array(luck, np.float32).reshape(shape),
        searched=searched / np.float32(10_000),
        strays=strays,
        is_last=np.arange(len(ats)) == len(ats) - 1,
        shares=np.tile(shares, (len(ats), 1)),
    )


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
