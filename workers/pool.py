"""Opens workers: local processes, which loky starts and kills, or a cluster's."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import loky
import psutil

from shipadventure.workers.executor import Outcome, Task, WorkerError, Workers

_MOST_ON_WINDOWS = 60  # loky warns of more
_NEVER_RECYCLE = {"LOKY_MAX_MEMORY_LEAK_SIZE": str(2**62)}  # a large board's tables and trees are no leak


def open_workers(
    concurrency: int | None = None, scheduler: str | None = None, clean_up: Callable[[], None] | None = None
) -> AbstractContextManager[Workers]:
    """Local processes (by default one), or the workers of a Dask scheduler (by default all).

    Leaving the `with` block abandons the tasks that are still running. A cluster's workers live on, and run `clean_up`.
    """
    if scheduler is None:
        return _local_workers(concurrency or 1)
    from shipadventure.workers.cluster import cluster_workers

    return cluster_workers(scheduler, concurrency, clean_up)


def in_processes(work: Callable[[Task], Outcome], tasks: Iterable[Task], concurrency: int) -> Iterator[Outcome]:
    """As `map`. With a concurrency of one, in this process."""
    if concurrency == 1:
        yield from map(work, tasks)
        return
    with open_workers(concurrency) as workers:
        yield from workers.outcomes(work, tasks)


@dataclass
class _LocalWorkers(Workers):
    pool: Any
    processes: int

    @property
    def capacity(self) -> int:
        return 2 * self.processes  # each has its next task at hand

    def submit(self, function: Callable[..., Outcome], /, *args: Any, **kwargs: Any) -> Future[Outcome]:
        future: Future[Outcome] = self.pool.submit(function, *args, **kwargs)
        return future


@contextmanager
def _local_workers(processes: int) -> Iterator[Workers]:
    if sys.platform == "win32":
        processes = min(processes, _MOST_ON_WINDOWS)
    pool = loky.ProcessPoolExecutor(processes, initializer=_prepare_worker, initargs=(os.getpid(),), env=_NEVER_RECYCLE)
    try:
        yield _LocalWorkers(pool, processes)
    except BrokenExecutor as error:
        raise WorkerError("a worker process died") from error
    finally:
        pool.shutdown(kill_workers=True)


def _prepare_worker(parent: int) -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # the parent acts on Ctrl-C; engines would inherit SIG_IGN
    threading.Thread(target=_die_with, args=(parent,), daemon=True).start()


def _die_with(pid: int) -> None:
    """A parent that is killed cannot end its workers."""
    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.2)
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            child.kill()
    os._exit(1)
