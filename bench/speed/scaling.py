"""How the search holds up with more threads, more time and a larger board, and how soon an engine is ready."""

import statistics
import time
from collections.abc import Iterator, Sequence

import psutil

from shipadventure.bench.positions import benchmark_games
from shipadventure.bench.speed.figures import Figure
from shipadventure.bench.speed.work import work_of
from shipadventure.narration.game import Game
from shipadventure.protocol.client.engine import Engine
from shipadventure.protocol.info import Info
from shipadventure.search.limit import UNLIMITED_NODES, Limit
from shipadventure.search.searcher import Searcher
from shipadventure.search.tree._tree import NODE_BYTES

_STARTS = 5
GAME_TITLES = {"treasure": "Treasure Map", "conquest": "Conquest"}


def _rates(games: Sequence[Game], seconds: float, threads: int) -> tuple[float, float]:
    """Of simulations and of fresh evaluations, at the default settings.

    The time is shared evenly among the positions, and each `go` pays for its set-up.
    """
    searcher = Searcher(threads=threads)
    nodes, evaluations, elapsed = 0, 0, 0.0
    for game in games:
        searcher.new_game()
        searcher.prepare(game)
        started = time.perf_counter()
        # A node limit makes it search even where the heuristic offers only one candidate.
        nodes += searcher.search(game, Limit(movetime=1000 * seconds / len(games), nodes=UNLIMITED_NODES)).nodes
        elapsed += time.perf_counter() - started
        evaluations += work_of(searcher)["network_runs"]
    return nodes / elapsed, evaluations / elapsed


def simulations_per_second(games: Sequence[Game], seconds: float, threads: int = 1) -> float:
    return _rates(games, seconds, threads)[0]


def evaluations_per_second(games: Sequence[Game], seconds: float) -> float:
    return _rates(games, seconds, 1)[1]


def search_figures(seconds: float) -> Iterator[Figure]:
    for name, title in GAME_TITLES.items():
        games = benchmark_games(name)
        usual = max(simulations_per_second(games, seconds), 1)
        yield Figure(
            f"{name}_two_threads",
            f"{title}: simulations of two threads against one",
            simulations_per_second(games, seconds, threads=2) / usual,
        )
        yield Figure(
            f"{name}_ten_times_as_long",
            f"{title}: simulations/s of a search ten times as long",
            simulations_per_second(games, 10 * seconds) / usual,
        )
    yield Figure("bytes_per_node", "Bytes a node, with its edge", NODE_BYTES)


def start_figures() -> Iterator[Figure]:
    """Each time is that of a new process, and each board a new deal."""
    greetings, deals = [], []
    for deal in range(1, _STARTS + 1):
        started = time.perf_counter()
        with Engine() as engine:
            greeted = time.perf_counter()
            engine.set_position(f"fen game=conquest seats=rbyg boxes=9 deal={deal} dice=1")
            greetings.append(1000 * (greeted - started))
            deals.append(1000 * (time.perf_counter() - greeted))
    yield Figure("ugiok_ms", "From starting the engine to ugiok, ms", statistics.median(greetings))
    yield Figure("nine_boxes_ready_ms", "Then to readyok on a new 36 × 36 board, ms", statistics.median(deals))


def endurance_figures(seconds: float, hash_mb: int) -> Iterator[Figure]:
    """One `go infinite` in an engine process. MultiPV shows every root event, so that their visits can be added up."""
    game = max(benchmark_games("conquest"), key=lambda game: len(game.legal()))
    with Engine(options={"Hash": hash_mb, "MultiPV": len(game.legal())}) as engine:
        process, peak = psutil.Process(engine.pid), 0

        def watch(info: Info) -> None:
            nonlocal peak
            if info.multipv == 1:
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
                if (info.time or 0) >= 1000 * seconds:
                    engine.stop()

        report = engine.play(game, Limit(infinite=True), on_info=watch).report
    assert report is not None
    label = f"Peak memory in {report.time / 1000:.0f} s of go infinite, MiB"
    yield Figure("peak_mib", label, peak / 2**20)
    yield Figure("hashfull", "Thousandths of Hash in use by then", report.hashfull)
    yield Figure("simulations", "Its simulations", report.nodes)
    lost = abs(report.nodes - sum(line.visits for line in report.lines))
    yield Figure("lost_visits", "Their difference from the root's visits", lost)


def scaling_figures(seconds: float, infinite: float | None, hash_mb: int) -> Iterator[Figure]:
    yield from search_figures(seconds)
    one, nine = (max(simulations_per_second(benchmark_games("conquest", boxes), seconds), 1) for boxes in (1, 9))
    yield Figure("nine_boxes_cost", "Conquest: a simulation's cost on nine boxes against one", one / nine)
    yield from start_figures()
    if infinite is not None:
        yield from endurance_figures(infinite, hash_mb)
