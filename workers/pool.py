"""An executor for any number of tasks, and the local processes that serve it by default."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from itertools import islice
from multiprocessing.connection import Connection
from typing import Any, NoReturn, TypeVar

import psutil

from shipadventure.engine.errors import ShipAdventureError

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

_WINDOW = 16
"""How far, in multiples of the capacity, tasks may run ahead of a slow one."""
_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more
_between_tasks = threading.Lock()
task_abandoned: ContextVar[Callable[[], bool]] = ContextVar("task_abandoned", default=lambda: False)
"""For a long task to ask now and then, since a cluster cannot stop one that nobody waits for any more."""


class WorkerError(ShipAdventureError):
    """The workers cannot be reached, or were lost."""


class Workers(Executor):
    """An executor that knows how many tasks keep it busy. Functions and their arguments must be picklable."""

    @property
    def capacity(self) -> int:
        raise NotImplementedError

    def outcomes(self, function: Callable[[Task], Outcome], tasks: Iterable[Task]) -> Iterator[Outcome]:
        return (outcome for _, outcome in self.in_order(function, tasks))

    def in_order(self, function: Callable[[Task], Outcome], tasks: Iterable[Task]) -> Iterator[tuple[Task, Outcome]]:
        """As `map`, but it takes tasks only as workers come free, so there may be any number of them."""
        waiting = iter(tasks)
        submitted: deque[tuple[Task, Future[Outcome]]] = deque()
        running: set[Future[Outcome]] = set()
        while True:
            capacity = self.capacity
            running = {future for future in running if not future.done()}
            for task in islice(waiting, max(0, min(capacity - len(running), _WINDOW * capacity - len(submitted)))):
                submitted.append((task, self.submit(function, task)))
                running.add(submitted[-1][1])
            if not submitted:
                return
            if submitted[0][1].done():
                task, future = submitted.popleft()
                yield task, future.result()
            else:
                wait(running, timeout=1, return_when=FIRST_COMPLETED)  # on Windows, only a timed wait heeds Ctrl-C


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


class _LocalWorkers(Workers):
    def __init__(self, pool: ProcessPoolExecutor, processes: int) -> None:
        self._pool = pool
        self._processes = processes

    @property
    def capacity(self) -> int:
        return 2 * self._processes  # each has its next task at hand

    def submit(self, function: Callable[..., Outcome], /, *args: Any, **kwargs: Any) -> Future[Outcome]:
        return self._pool.submit(_run_task, function, args, kwargs)


@contextmanager
def _local_workers(processes: int) -> Iterator[Workers]:
    if sys.platform == "win32":
        processes = min(processes, _MOST_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")  # a fork would copy the locks of this process's threads
    lifeline, held_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(processes, context, _prepare_worker, (lifeline,))
    try:
        yield _LocalWorkers(pool, processes)
    except BrokenExecutor as error:
        raise WorkerError("a worker process died") from error
    finally:
        held_end.close()
        pool.shutdown()
        lifeline.close()


def _prepare_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # the parent acts on Ctrl-C; engines would inherit SIG_IGN
    signal.signal(signal.SIGTERM, lambda *_: _die())
    _between_tasks.acquire()
    threading.Thread(target=_follow_parent, args=(lifeline,), daemon=True).start()


def _run_task(function: Callable[..., Outcome], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Outcome:
    _between_tasks.release()
    try:
        return function(*args, **kwargs)
    finally:
        _between_tasks.acquire()


def _follow_parent(lifeline: Connection) -> None:
    """The lifeline closes when the parent leaves its `with` block, or is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    parent = multiprocessing.parent_process()
    # While the parent lives, die only inside a task: half of a result would block its reader for ever.
    while parent and parent.is_alive() and not _between_tasks.acquire(timeout=0.1):
        pass
    _die()


def _die() -> NoReturn:
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            child.kill()
    os._exit(1)
