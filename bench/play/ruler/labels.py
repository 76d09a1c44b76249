"""The stored labels: a file for each kind of game, and in it a line for each position."""

import gzip
import re
import zlib
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from shipadventure.analysis.ideas import Run
from shipadventure.engine.errors import ShipAdventureError

BUILT_IN = Path(__file__).parent
POINTS = 100
"""In a whole win."""
FEWEST_ROLLOUTS = 4


class LabelError(ShipAdventureError):
    """A file of labels cannot be read or made."""


class Kind(NamedTuple):
    game: str
    seats: int = 2
    boxes: int = 1

    def path(self, folder: Path = BUILT_IN) -> Path:
        return folder / f"{self.game}-{self.seats}-{self.boxes}.jsonl.gz"

    def __str__(self) -> str:
        return f"{self.game}, {self.seats} seats" + (f", {self.boxes} boxes" if self.boxes > 1 else "")


class Sibling(msgspec.Struct, frozen=True, array_like=True):
    events: Run
    points: list[int]
    """The deciding seat's result in each rollout, less its luck. Rollout n has the same dice for all siblings."""


class Label(msgspec.Struct, frozen=True, kw_only=True):
    number: int
    """Its place in the file. It decides the board, the position and the rollouts' dice."""
    position: str
    """As the deciding seat knows it."""
    siblings: list[Sibling]
    """A search chose the first before any was rolled out, so its results are an unbiased value of the position."""

    def __post_init__(self) -> None:
        counts = {len(sibling.points) for sibling in self.siblings}
        if len(counts) != 1 or min(counts) < FEWEST_ROLLOUTS:
            raise ValueError(f"a label needs siblings with one number of rollouts, {FEWEST_ROLLOUTS} or more")

    @property
    def part(self) -> str:
        return "test" if self.number % 2 else "tuning"

    @property
    def results(self) -> NDArray[np.float64]:
        """Shares of a win, by sibling and rollout."""
        return np.array([sibling.points for sibling in self.siblings], np.float64) / POINTS


def kinds_in(folder: Path = BUILT_IN) -> list[Kind]:
    names = (re.fullmatch(r"(\w+)-(\d)-(\d)\.jsonl\.gz", path.name) for path in folder.iterdir())
    return sorted(Kind(name[1], int(name[2]), int(name[3])) for name in names if name)


def read_labels(path: Path) -> list[Label]:
    try:
        return msgspec.json.Decoder(Label).decode_lines(gzip.decompress(path.read_bytes()))
    except (OSError, EOFError, zlib.error, msgspec.DecodeError) as fault:
        raise LabelError(f"cannot read the labels in {path}: {fault}") from None


def labels_for(games: Collection[str], part: str, folder: Path = BUILT_IN) -> dict[Kind, list[Label]]:
    """Of one part, or of `all`."""
    kinds = (kind for kind in kinds_in(folder) if kind.game in games)
    found = {kind: [each for each in read_labels(kind.path(folder)) if part in (each.part, "all")] for kind in kinds}
    if not any(found.values()):
        raise LabelError(f"{folder} has no labels of {' or '.join(games)} in the part {part}; `bench label` makes them")
    return {kind: labels for kind, labels in found.items() if labels}


def packed(labels: list[Label]) -> bytes:
    """What to append to a file. Gzip reads a row of such parts as one."""
    return gzip.compress(msgspec.json.Encoder().encode_lines(labels), mtime=0)


@cache
def ruler_boards() -> frozenset[str]:
    """Those of the built-in labels. No network may be fitted to a game on one of them."""
    positions = (label.position for kind in kinds_in() for label in read_labels(kind.path()))
    return frozenset(position.partition("board=")[2].split()[0] for position in positions)
