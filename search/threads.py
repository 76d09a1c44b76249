"""Running one thread for each workspace on a shared tree, until a budget is spent."""

import math
import threading
import time
from collections.abc import Callable, Sequence

from shipadventure.search._workspace import Workspace
from shipadventure.search.limit import Budget
from shipadventure.search.tree._tree import Tree

_SLICE_SECONDS = 0.004  # how soon a thread notices `stop`
_REPORT_SECONDS = 0.8


def run_threads(
    tree: Tree,
    workspaces: Sequence[Workspace],
    budget: Budget,
    started: float,
    stop: threading.Event,
    on_progress: Callable[[int], None] | None,
    *,
    waits: bool,
) -> int:
    """Returns the simulations done. All threads rest while `on_progress` reads the tree, and while it makes room."""
    count = len(workspaces)
    shares = [(budget.nodes + count - 1 - number) // count for number in range(count)]
    done = [0] * count
    end, report_due = started + budget.seconds, started + _REPORT_SECONDS
    deadline = end

    def has_work() -> bool:
        return sum(done) < budget.nodes and time.perf_counter() < end

    def search(number: int) -> None:
        while done[number] < shares[number] and not (stop.is_set() or tree.needs_room):
            if (left := deadline - time.perf_counter()) <= 0:
                break
            simulations = tree.run(workspaces[number], shares[number] - done[number], min(left, _SLICE_SECONDS))
            if not (simulations or tree.needs_room):  # its visit counts are full
                stop.wait(min(left, _REPORT_SECONDS))
            done[number] += simulations

    while not stop.is_set():
        if has_work():
            deadline = min(end, report_due)
            helpers = [threading.Thread(target=search, args=(n,), name=f"search-{n}") for n in range(1, count)]
            try:
                for helper in helpers:
                    helper.start()
                search(0)
                for helper in helpers:
                    helper.join()
            finally:
                deadline = -math.inf  # after Ctrl-C the helpers end by themselves, and nobody waits for them
            if tree.needs_room:
                tree.make_room()
                continue
        elif waits:
            stop.wait(_REPORT_SECONDS)
        else:
            break
        report_due = time.perf_counter() + _REPORT_SECONDS
        if on_progress is not None and not stop.is_set() and (waits or has_work()):
            on_progress(sum(done))
    return sum(done)
