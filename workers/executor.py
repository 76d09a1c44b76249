"""What every kind of workers offers, and what a task may ask of them."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextvars import ContextVar
from itertools import islice
from typing import TypeVar

from shipadventure.engine.errors import ShipAdventureError

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

_WINDOW = 16
"""How far, in multiples of the capacity, tasks may run ahead of a slow one."""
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
