import itertools
import threading
from types import SimpleNamespace

import pytest

from shipadventure.search import threads
from shipadventure.search.limit import UNLIMITED_NODES, Budget

BUSY_TREE = SimpleNamespace(run=lambda workspace, simulations, seconds: 1, needs_room=False)


class CountingStop(threading.Event):
    """Counts the rests instead of taking them, and is set at the third."""

    rests = 0

    def wait(self, timeout=None):
        self.rests += 1
        if self.rests == 3:
            self.set()


@pytest.fixture
def ticking_clock(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(threads, "time", SimpleNamespace(perf_counter=lambda: next(ticks) / 8))


@pytest.mark.usefixtures("ticking_clock")
@pytest.mark.parametrize("on_progress", [None, lambda nodes: None])
@pytest.mark.parametrize("ticks", range(30))
def test_a_timed_search_never_rests_whichever_look_at_the_clock_finds_it_spent(ticks, on_progress):
    stop = CountingStop()
    threads.run_threads(BUSY_TREE, [None], Budget(UNLIMITED_NODES, ticks / 8), 0, stop, on_progress, waits=False)
    assert stop.rests == 0


@pytest.mark.usefixtures("ticking_clock")
def test_an_infinite_search_with_its_budget_spent_rests_and_reports_until_stop():
    stop, reports = CountingStop(), []
    assert threads.run_threads(BUSY_TREE, [None], Budget(2, 100), 0, stop, reports.append, waits=True) == 2
    assert (stop.rests, reports) == (3, [2, 2, 2])
