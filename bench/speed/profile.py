"""Where one search's time and memory go."""

import statistics
import time
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from shipadventure.bench.positions import BenchError
from shipadventure.engine.game import Game
from shipadventure.engine.input.files import read_text
from shipadventure.search.limit import Limit
from shipadventure.search.report import Report
from shipadventure.search.searcher import Searcher
from shipadventure.search.tables import tables_for
from shipadventure.search.tree._tree import NODE_BYTES

SET_UP = "set_up"
_RUNS = 3
_SET_UP_RUNS = 15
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


class Profile(msgspec.Struct, frozen=True, kw_only=True):
    version: Literal[1]
    position: str
    """As the user named it."""
    simulations: Annotated[int, msgspec.Meta(ge=1, le=2**62)]
    nps: _Amount
    """With the profiler off."""
    overhead: float
    """How much longer the same search takes with the profiler on, as a share."""
    tables_seconds: _Amount
    """Building the board's tables, which `position` pays for once a board."""
    seconds: dict[str, _Amount]
    """The set-up of the `go`, then each stage of its simulations, with the profiler on."""
    tree: Tree
    root_visits: list[tuple[str, _Amount]]
    """The most visited events first."""

    def nanoseconds(self, stage: str) -> float:
        """For each simulation."""
        return 1e9 * self.seconds.get(stage, 0) / self.simulations


def _timed_search(searcher: Searcher, game: Game, nodes: int, *, profiles: bool = False) -> tuple[float, Report]:
    searcher.new_game()
    searcher.prepare(game)
    if profiles:
        searcher._idle[0].workspaces[0].start_profile()
    started = time.perf_counter()
    report = searcher.search(game, Limit(nodes=nodes))
    return time.perf_counter() - started, report


def profile_search(game: Game, position: str, nodes: int, hash_mb: int) -> Profile:
    """Runs the same search with the profiler off and on, in turns. Noise only adds time, so each least time is kept."""
    started = time.perf_counter()
    tables_for.__wrapped__(game._rulebook)
    tables_seconds = time.perf_counter() - started

    plain, watched = Searcher(hash_mb=hash_mb), Searcher(hash_mb=hash_mb)
    [team] = watched._idle
    set_up = statistics.median(_timed_search(plain, game, 0)[0] for _ in range(_SET_UP_RUNS))
    plain_runs, watched_runs, stage_runs = [], [], []
    for _ in range(_RUNS):
        plain_runs.append(_timed_search(plain, game, nodes)[0])
        seconds, report = _timed_search(watched, game, nodes, profiles=True)
        counts = team.tree.statistics() | team.workspaces[0].counts()
        watched_runs.append(seconds)
        stage_runs.append(counts["seconds"])
    tree = team.tree
    visits = [(tree.pv(line)[0], tree.simulations(line)) for line in tree.best_lines(len(game.legal()))]
    return Profile(
        version=1,
        position=position,
        simulations=report.nodes,
        nps=report.nodes / min(plain_runs),
        overhead=min(watched_runs) / min(plain_runs) - 1,
        tables_seconds=tables_seconds,
        seconds={SET_UP: set_up} | {stage: min(run[stage] for run in stage_runs) for stage in counts["seconds"]},
        tree=Tree(
            nodes=counts["nodes"],
            bytes_per_node=NODE_BYTES,
            bytes=counts["bytes"],
            hashfull=report.hashfull,
            mean_depth=counts["mean_depth"],
            max_depth=counts["max_depth"],
            root_candidates=counts["root_candidates"],
            candidates_per_node=counts["candidates"] / max(counts["expansions"], 1),
            playout_length=counts["playout_choices"] / report.nodes,
        ),
        root_visits=sorted(visits, key=lambda pair: -pair[1]),
    )


def read_profile(path: Path) -> Profile:
    try:
        return msgspec.json.decode(read_text(path, _MAX_FILE_BYTES, BenchError), type=Profile)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BenchError(f"{path} is not the output of `bench profile --json`: {error}") from error
