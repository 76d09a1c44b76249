import itertools
import os
import socket
import time

import pytest

from shipadventure.workers import cluster
from shipadventure.workers.executor import WorkerError
from shipadventure.workers.pool import open_workers


def test_tasks_come_back_in_order_from_an_endless_supply():
    with open_workers(2) as workers:
        naps = itertools.chain([0.3], itertools.repeat(0))
        assert [nap for nap, _ in itertools.islice(workers.in_order(time.sleep, naps), 200)] == [0.3] + [0] * 199
        assert list(workers.map(pow, [2, 3], [3, 2])) == [8, 9]
        assert workers.submit(int, "ff", base=16).result() == 255


def test_leaving_abandons_running_tasks():
    with open_workers(2) as workers:
        naps = [workers.submit(time.sleep, 10_000) for _ in range(5)]
    assert all(nap.exception() for nap in naps)


def test_leaving_does_not_wait_for_large_tasks_or_cancelled_ones():
    with open_workers(1) as workers:
        naps = [workers.submit(time.sleep, 10_000), *(workers.submit(len, bytes(2**20)) for _ in range(8))]
        while not naps[1].running():
            time.sleep(0.01)
        naps[-1].cancel()
    assert all(nap.done() for nap in naps)


def test_a_dead_worker_is_reported():
    with pytest.raises(WorkerError, match="died"), open_workers() as workers:
        workers.submit(os._exit, 1).result()


def test_a_scheduler_that_does_not_answer_is_reported(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(WorkerError, match="cannot reach"), open_workers(scheduler=address):
            pass
