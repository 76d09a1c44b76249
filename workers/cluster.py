"""Workers on a Dask cluster."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from shipadventure.engine.errors import needs_extra
from shipadventure.workers.executor import Outcome, WorkerError, Workers, task_abandoned

with needs_extra("cluster", "Running on a cluster"):
    import distributed
    from distributed.comm.addressing import get_address_host_port
    from distributed.comm.core import CommClosedError

CONNECT_SECONDS = 10
WORKER_WAIT_SECONDS = 60
_RECOUNT_SECONDS = 2.0


class _ClusterWorkers(Workers):
    def __init__(self, client: Any, concurrency: int | None) -> None:
        self._client = client
        self._executor = client.get_executor(pure=False)  # or equal tasks would share one result
        self._concurrency = concurrency
        self._threads = 0
        self._recount_at = 0.0

    @property
    def capacity(self) -> int:
        if self._concurrency:
            return self._concurrency
        if time.monotonic() >= self._recount_at:  # workers come and go
            self._threads = sum(self._client.nthreads().values())
            self._recount_at = time.monotonic() + _RECOUNT_SECONDS
        return 2 * max(1, self._threads)

    def submit(self, function: Callable[..., Outcome], /, *args: Any, **kwargs: Any) -> Future[Outcome]:
        # Bound here, since Dask would search the arguments for tasks of its own, and take keywords for itself.
        future: Future[Outcome] = self._executor.submit(partial(_run, partial(function, *args, **kwargs)))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._executor.shutdown(wait=wait and not cancel_futures)


def _run(call: Callable[[], Outcome]) -> Outcome:
    task_abandoned.set(_is_cancelled)
    return call()


@contextmanager
def cluster_workers(address: str, concurrency: int | None, clean_up: Callable[[], None] | None) -> Iterator[Workers]:
    with _connect(address) as client:
        try:
            client.wait_for_workers(1, timeout=WORKER_WAIT_SECONDS)
        except TimeoutError as error:
            raise WorkerError(f"no worker joined the scheduler at {address} in {WORKER_WAIT_SECONDS} s") from error
        workers = _ClusterWorkers(client, concurrency)
        try:
            yield workers
        except distributed.KilledWorker as error:
            raise WorkerError("one task killed several of the cluster's workers") from error
        except (CancelledError, CommClosedError) as error:
            raise WorkerError(f"the scheduler at {address} was lost") from error
        finally:
            if client.status == "running":
                with suppress(OSError):
                    workers.shutdown(cancel_futures=True)
                    if clean_up:
                        client.run(clean_up, on_error="ignore")


def _is_cancelled() -> bool:
    worker = distributed.get_worker()
    task = worker.state.tasks.get(worker.get_current_task())
    return task is None or task.state == "cancelled"


def _connect(address: str) -> Any:
    try:
        host, _ = get_address_host_port(address, strict=False)
        if not host:
            raise ValueError("it names no host")
        return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, NotImplementedError) as error:
        raise WorkerError(f"cannot reach a Dask scheduler at {address!r}: {error}") from error
