"""Running one search again and again, with and without a thread that samples where it is."""

import random
import statistics
import subprocess
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import msgspec

from shipadventure.bench.positions import BenchError, has_choice
from shipadventure.bench.speed.profile import SET_UP, Function, Layers, Profile, Tree, parse_profile
from shipadventure.bench.speed.work import work_of
from shipadventure.engine.input.text import printable
from shipadventure.narration.game import Game
from shipadventure.protocol.client.process_tree import split_command
from shipadventure.protocol.server.constants import constant_options
from shipadventure.protocol.server.search_player import searcher_with
from shipadventure.search._evaluation import is_told
from shipadventure.search._sampler import FUNCTIONS, Sampler
from shipadventure.search.limit import UNLIMITED_NODES, Limit
from shipadventure.search.network._evaluator import Evaluator
from shipadventure.search.report import Report
from shipadventure.search.searcher import Searcher
from shipadventure.search.tables import tables_for
from shipadventure.search.tree._tree import NODE_BYTES

_SET_UP_RUNS = 15
_PEAK_ROUNDS = 2_000_000
_DENSE_LAYERS = ("first_layer", "log_odds")


class _Run(NamedTuple):
    report: Report
    seconds: float
    processor_seconds: float
    samples: Mapping[tuple[str, str], int]
    """By stage and function."""

    @property
    def nps(self) -> float:
        return self.report.nodes / self.seconds

    def nanoseconds(self, part: tuple[str, str], threads: int) -> float:
        return 1e9 * threads / self.nps * self.samples[part] / max(sum(self.samples.values()), 1)


def _run(searcher: Searcher, game: Game, limit: Limit, *, is_watched: bool = False) -> _Run:
    searcher.new_game()
    searcher.prepare(game)
    sampler = Sampler()
    with ThreadPoolExecutor(1) as watcher:
        samples = watcher.submit(sampler.watch, tuple(searcher._idle[0].workspaces)) if is_watched else None
        try:
            started, used = time.perf_counter(), time.process_time()
            report = searcher.search(game, limit)
            seconds, used = time.perf_counter() - started, time.process_time() - used
        finally:
            sampler.stop()
    return _Run(report, seconds, used, samples.result() if samples else {})


def _reuse(searcher: Searcher, game: Game, move: str) -> float | None:
    """The others play the network's first choice, and chance the same each time. None if the seat decides no more."""
    tree, seat, others, lots = searcher._idle[0].tree, game.turn, Searcher(hash_mb=1), random.Random(1)
    descents, game = tree.statistics()["descents"], game.copy()
    game.play(move)
    while game.turn is not None and not (game.turn == seat and has_choice(game)):
        if chances := game.chances():
            game.play(lots.choices(list(chances), [float(chance) for chance in chances.values()])[0])
        elif is_told(game):
            game.play(others.search(game, Limit(nodes=1)).bestmove)
        else:
            return None
    if game.turn is None or not is_told(game):
        return None
    searcher.search(game, Limit(nodes=200))
    return min(tree.statistics()["inherited"] / max(descents, 1), 1)


def _peak(evaluator: Evaluator) -> float:
    """Multiply-adds a second, or 0."""
    started = time.perf_counter()
    return evaluator.run_at_peak(_PEAK_ROUNDS) / (time.perf_counter() - started)


def _layers(evaluator: Evaluator, counts: Mapping[str, int], seats: int, seconds: float) -> Layers | None:
    if not (most := seconds * statistics.median(_peak(evaluator) for _ in range(9))):
        return None
    whole = counts["network_runs"] * seats * evaluator.multiply_adds
    return Layers(kernels=evaluator.kernels, done=counts["multiply_adds"] / most, with_skipped=whole / most)


def profile_search(game: Game, position: str, limit: Limit, options: Mapping[str, str], runs: int) -> Profile:
    """The counts are those of the last run."""
    started = time.perf_counter()
    model = tables_for.__wrapped__(game._rulebook).model
    tables_seconds = time.perf_counter() - started

    searcher = searcher_with(options, constant_options(model))
    limit = Limit(nodes=limit.nodes or UNLIMITED_NODES, movetime=limit.movetime)  # so that a forced move is searched
    set_up = statistics.median(_run(searcher, game, Limit(nodes=0)).seconds for _ in range(_SET_UP_RUNS))
    plain, watched = zip(
        *((_run(searcher, game, limit), _run(searcher, game, limit, is_watched=True)) for _ in range(runs)), strict=True
    )
    [team], report = searcher._idle, watched[-1].report
    if not all(run.report.nodes for run in (*plain, *watched)):
        raise BenchError("with this limit and these options nothing is searched")
    threads, shape = len(team.workspaces), team.tree.statistics()
    counts = work_of(searcher)
    visits = [(team.tree.pv(line)[0], team.tree.simulations(line)) for line in team.tree.best_lines(len(game.legal()))]
    functions = [
        Function(name=name, stage=stage, nanoseconds=[run.nanoseconds((stage, name), threads) for run in watched])
        for stage, name in FUNCTIONS.values()
    ]
    spent = [(each, statistics.fmean(each.nanoseconds) * report.nodes / 1e9) for each in functions]
    in_layers = sum(seconds for each, seconds in spent if each.name in _DENSE_LAYERS)
    nps = statistics.fmean(run.nps for run in plain)
    return Profile(
        version=1,
        position=position,
        simulations=report.nodes,
        threads=threads,
        nps=nps,
        nps_runs=[run.nps for run in plain],
        evaluations_per_simulation=counts["network_runs"] / report.nodes,
        overhead=nps / statistics.fmean(run.nps for run in watched) - 1,
        busy=min(statistics.fmean(run.processor_seconds / run.seconds for run in plain) / threads, 1),
        tables_seconds=tables_seconds,
        seconds={SET_UP: set_up}
        | {stage: sum(seconds for each, seconds in spent if each.stage == stage) for stage, _ in FUNCTIONS.values()},
        functions=functions,
        layers=_layers(searcher._evaluators[model], counts, len(game.seats), in_layers),
        tree=Tree(
            nodes=shape["nodes"],
            bytes_per_node=NODE_BYTES,
            bytes=shape["bytes"],
            hashfull=report.hashfull,
            mean_depth=shape["mean_depth"],
            max_depth=shape["max_depth"],
            root_candidates=shape["root_candidates"],
            candidates_per_node=counts["candidates"] / max(counts["expansions"], 1),
            playout_length=counts["playout_choices"] / report.nodes,
            cache_hits=counts["cache_hits"] / max(counts["evaluations"], 1),
            transpositions=counts["nodes_found"] / max(counts["lookups"], 1),
            collisions=counts["collisions"] / max(shape["descents"], 1),
            reuse=_reuse(searcher, game, report.bestmove),
        ),
        root_visits=sorted(visits, key=lambda pair: -pair[1]),
    )


def profile_elsewhere(command: str, arguments: Sequence[str]) -> Profile:
    """By another build's `shipadventure` command."""
    try:
        words = [*split_command(command), "bench", "profile", *arguments, "--json"]
        done = subprocess.run(words, capture_output=True, encoding="utf-8", errors="replace", check=False)
    except (OSError, ValueError) as error:
        raise BenchError(f"cannot run {printable(command)}: {error}") from None
    if done.returncode:
        last_line = done.stderr.strip().rpartition("\n")[2]
        raise BenchError(f"{printable(command)} failed: {printable(last_line, 300)}")
    return parse_profile(done.stdout, f"what {printable(command)} printed")


def merged(profiles: Sequence[Profile]) -> Profile:
    """The last one, with the runs of all."""
    last, speeds = profiles[-1], [nps for each in profiles for nps in each.nps_runs or [each.nps]]
    times: dict[str, list[float]] = {each.name: [] for each in last.functions}
    for function in (function for each in profiles for function in each.functions):
        times.setdefault(function.name, []).extend(function.nanoseconds)
    return msgspec.structs.replace(
        last,
        nps=statistics.fmean(speeds),
        nps_runs=speeds,
        overhead=statistics.fmean(each.overhead for each in profiles),
        seconds={
            stage: statistics.fmean(each.nanoseconds(stage) for each in profiles) * last.simulations / 1e9
            for stage in last.seconds
        },
        functions=[msgspec.structs.replace(each, nanoseconds=times[each.name]) for each in last.functions],
    )
