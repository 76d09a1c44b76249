"""What `bench profile` finds, as it is saved."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from shipadventure.bench.positions import BenchError
from shipadventure.engine.input.files import read_text

SET_UP = "set_up"
_MAX_FILE_BYTES = 1 << 20

_Amount = Annotated[float, msgspec.Meta(ge=0, le=1e15)]


class Tree(msgspec.Struct, frozen=True, kw_only=True):
    nodes: _Amount
    bytes_per_node: _Amount
    """With the edge that leads to it. Edges that were never taken have no node."""
    bytes: _Amount
    hashfull: _Amount
    """In thousandths."""
    mean_depth: _Amount
    max_depth: _Amount
    root_candidates: _Amount
    candidates_per_node: _Amount
    """Over the nodes that were expanded."""
    playout_length: _Amount
    """The heuristic's choices in a simulation, after it leaves the tree."""
    cache_hits: _Amount | None = None
    """The share of the evaluations that the cache answered."""
    transpositions: _Amount | None = None
    """The share of the states reached that had a node already."""
    reuse: _Amount | None = None
    """The visits that the seat's next search inherits, as a share of this one's."""
    collisions: _Amount | None = None
    """The share of the descents that met a node in another thread's hands."""


class Function(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    stage: str
    nanoseconds: list[_Amount]
    """For each simulation, summed over the threads, in each run."""


class Layers(msgspec.Struct, frozen=True, kw_only=True):
    """The network's dense layers, as shares of the processor's peak of multiply-adds."""

    kernels: str
    done: _Amount
    with_skipped: _Amount
    """As if the zeros that were skipped had been multiplied too."""


class Profile(msgspec.Struct, frozen=True, kw_only=True):
    version: Literal[1]
    position: str
    """As the user named it."""
    simulations: Annotated[int, msgspec.Meta(ge=1, le=2**62)]
    threads: Annotated[int, msgspec.Meta(ge=1, le=1024)] = 1
    nps: _Amount
    """With the profiler off."""
    nps_runs: list[_Amount] = []
    evaluations_per_simulation: _Amount | None = None
    """Those that the network ran for, so not the cache's answers."""
    overhead: float
    """How much longer a simulation takes with the profiler on, as a share."""
    busy: _Amount | None = None
    """The share of the threads' time in which they had a processor."""
    tables_seconds: _Amount
    """Building the board's tables, which `position` pays for once a board."""
    seconds: dict[str, _Amount]
    """The set-up of the `go`, then each stage of its simulations, summed over the threads."""
    functions: list[Function] = []
    layers: Layers | None = None
    tree: Tree
    root_visits: list[tuple[str, _Amount]]
    """The most visited events first."""

    @property
    def evaluations_per_second(self) -> float | None:
        return self.evaluations_per_simulation and self.nps * self.evaluations_per_simulation

    def nanoseconds(self, stage: str) -> float:
        """For each simulation."""
        return 1e9 * self.seconds.get(stage, 0) / self.simulations


def parse_profile(text: str, source: object) -> Profile:
    try:
        return msgspec.json.decode(text, type=Profile)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BenchError(f"{source} is not the output of `bench profile --json`: {error}") from error


def read_profile(path: Path) -> Profile:
    return parse_profile(read_text(path, _MAX_FILE_BYTES, BenchError), path)
