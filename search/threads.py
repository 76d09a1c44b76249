"""Running the workers until a budget is spent. Each grows its own tree, so they share nothing but their tables."""

import math
import threading
import time
from collections.abc import Callable, Sequence

from shipadventure.search._worker import Worker
from shipadventure.search.timing import Budget

_SLICE_SECONDS = 0.004  # how soon a worker notices `stop`
_REPORT_SECONDS = 0.8


def _run_until(
    worker: Worker, nodes: int, deadline: list[float], stop: threading.Event, done: list[int], number: int
) -> None:
    while done[number] < nodes and not stop.is_set() and (left := deadline[0] - time.perf_counter()) > 0:
        simulations = worker.run(nodes - done[number], min(left, _SLICE_SECONDS))
        if not simulations:  # its visit counts are full
            stop.wait(min(left, _REPORT_SECONDS))
        done[number] += simulations


def run_workers(
    workers: Sequence[Worker],
    budget: Budget,
    started: float,
    stop: threading.Event,
    on_progress: Callable[[int], None] | None,
    *,
    waits: bool,
) -> int:
    """Returns the simulations done. All workers rest while `on_progress` reads their trees."""
    count = len(workers)
    shares = [(budget.nodes + count - 1 - number) // count for number in range(count)]
    done = [0] * count
    end = started + budget.seconds

    def has_work() -> bool:
        return sum(done) < budget.nodes and time.perf_counter() < end

    while not stop.is_set():
        if has_work():
            deadline = [min(end, time.perf_counter() + _REPORT_SECONDS)]
            jobs = [(worker, shares[number], deadline, stop, done, number) for number, worker in enumerate(workers)]
            helpers = [threading.Thread(target=_run_until, args=job, name=f"search-{job[-1]}") for job in jobs[1:]]
            try:
                for helper in helpers:
                    helper.start()
                _run_until(*jobs[0])
                for helper in helpers:
                    helper.join()
            finally:
                deadline[0] = -math.inf  # after Ctrl-C the helpers end by themselves, and nobody waits for them
        elif waits:
            stop.wait(_REPORT_SECONDS)
        else:
            break
        if on_progress is not None and not stop.is_set() and (waits or has_work()):
            on_progress(sum(done))
    return sum(done)
