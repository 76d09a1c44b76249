"""Positions as the teacher sees them: the cells that hold something, the routes between them, and the counts."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from shipadventure.interop.encoding import Encoding
from shipadventure.narration.game import Game
from shipadventure.search.searcher import Searcher, deciding_seat
from shipadventure.training.corpus import SCALE, read_corpus

THINGS = 32
"""The cells in a scene. Where more hold something, the emptiest are left out."""
DISTANCES = 20
"""The last stands for all longer ones."""
_SIDE = 12
_CELLS = _SIDE**2
_LAND, _EDDY, _SKULL, _TEMPLE = range(4)
_FROM_EACH_GAME = 8


@dataclass(frozen=True)
class Scenes:
    """Each field is by position, and holds only what the deciding seat knows."""

    things: NDArray[np.uint8]
    """By cell and plane of the observation."""
    routes: NDArray[np.uint8]
    """The steps from cell to cell: with the ship that one has, and then with a ship wherever it suits."""
    counts: NDArray[np.uint8]
    """The rest of the observation."""
    features: NDArray[np.float16]
    """The engine's dense features, the deciding seat's first."""
    engines_chance: NDArray[np.float32]
    result: NDArray[np.float32]


def _steps(links: NDArray[np.bool_]) -> NDArray[np.uint8]:
    steps, reached = np.zeros(links.shape, np.uint8), np.eye(_CELLS, dtype=np.bool_)
    for _ in range(DISTANCES - 1):
        steps += ~reached
        reached = reached.astype(np.float32) @ links.astype(np.float32) > 0
    return steps


def routes_on(terrain: NDArray[np.float32]) -> NDArray[np.uint8]:
    """The edges are joined, and a ship treats an eddy's tile as one place."""
    rows, columns = np.divmod(np.arange(_CELLS), _SIDE)
    land, eddy = terrain[_LAND].ravel() > 0, terrain[_EDDY].ravel() > 0
    beside = ((rows[:, None] - rows + 1) % _SIDE < 3) & ((columns[:, None] - columns + 1) % _SIDE < 3)
    place = np.where(eddy, rows // 2 * 2 * _SIDE + columns // 2 * 2, np.arange(_CELLS))
    as_one = (place[:, None] == place).astype(np.float32)
    links = beside | (as_one @ beside @ as_one > 0) & ~land[:, None] & ~land
    return np.stack([_steps(links & (land | ~land[:, None])), _steps(links)])


@cache
def _encoding(name: str) -> Encoding:
    return Encoding(Game(f"game={name}"))


def scenes_of(positions: Iterable[tuple[Game, float]], engine: Searcher) -> Iterator[Scenes]:
    """Of positions on one board, each with the deciding seat's result."""
    routes = None
    for game, result in positions:
        seat, encoding = deciding_seat(game), _encoding(game.name)
        parts = encoding.split(encoding.observe(game, seat))
        routes = routes_on(parts["terrain"]) if routes is None else routes
        planes = {name: part.reshape(-1, _CELLS) for name, part in parts.items() if part.ndim == 3}
        fullness = planes["terrain"][_SKULL] + planes["terrain"][_TEMPLE]
        fullness += sum(part.sum(0) for name, part in planes.items() if name not in ("terrain", "coins"))
        cells = np.argsort(-fullness, kind="stable")[:THINGS]
        opinion = engine.evaluate(game, seat)
        rows = [list(opinion.terms[each].values()) for each in sorted(game.seats, key=seat.__ne__)]
        counts = np.concatenate([part.ravel() for part in parts.values() if part.ndim < 3])
        yield Scenes(
            things=(np.concatenate(list(planes.values())) * (fullness > 0))[:, cells].T[None].astype(np.uint8),
            routes=routes[:, cells[:, None], cells][None],
            counts=counts.clip(0, 255)[None].astype(np.uint8),
            features=np.array(rows, np.float16).reshape(1, -1),
            engines_chance=np.array([opinion.winprob[seat]], np.float32),
            result=np.array([result], np.float32),
        )


def read_scenes(path: Path) -> Iterator[Scenes]:
    """A few decisions from each of the file's games with two seats. More would mostly repeat each other."""
    lots, engine = random.Random(path.name), Searcher(hash_mb=1)
    for labelled in read_corpus(path):
        if len(labelled.returns) != 2:
            continue
        game, events = Game(labelled.setup), labelled.events.split()
        game.play_all(events)
        deciders = game.deciders()
        places = [place for place, at in enumerate(labelled.ats) if deciders[at] != "chance"]
        positions = [
            (game.at(labelled.ats[place]), labelled.returns[game.seats.index(deciders[labelled.ats[place]])][place])
            for place in lots.sample(places, min(len(places), _FROM_EACH_GAME))
        ]
        yield from scenes_of(((position, result / SCALE) for position, result in positions), engine)
