"""Where the tasks of a long job run: on local threads, or on a Dask cluster."""

import hashlib
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from solverlib.engine.workers import worker_count
from solverlib.errors import GuesslabError, InputError
from solverlib.progress import Progress

Task = TypeVar("Task")
T = TypeVar("T")

PATIENCE_SECONDS = 10.0
_POLL_SECONDS = 0.1
# The code that decides how a strategy plays.
_PLAYING_PACKAGES = ("engine", "games", "strategies")


class Pool:
    """Runs tasks on threads. `slots` of them are worth having under way at once."""

    def __init__(self, executor: Executor, slots: int, progress: Progress) -> None:
        self._executor, self.slots, self._progress = executor, slots, progress

    def submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        return self._executor.submit(work, *arguments)

    def finished(self, running: set[Future[T]]) -> dict[Future[T], T]:
        """Wait a moment, and take the tasks that have ended out of `running`."""
        done = futures.wait(running, _POLL_SECONDS, futures.FIRST_COMPLETED).done
        self._progress.check()
        running -= done
        return {future: future.result() for future in done}

    def each(self, work: Callable[[Task], T], tasks: Iterable[Task]) -> Iterator[tuple[int, T]]:
        """Each task's place and result, as they come."""
        waiting, running = list(enumerate(tasks))[::-1], set[Future[T]]()
        places: dict[Future[T], int] = {}
        try:
            while waiting or running:
                while waiting and len(running) < self.slots:
                    place, task = waiting.pop()
                    places[future := self.submit(work, task)] = place
                    running.add(future)
                for future, result in self.finished(running).items():
                    yield places.pop(future), result
        except KeyboardInterrupt:
            self._progress.cancel()
            raise
        finally:
            for future in running:
                future.cancel()


class _ClusterPool(Pool):
    """Raises InputError if the workers run other code, or if they or the scheduler go away."""

    def __init__(self, client: Any, address: str, progress: Progress) -> None:
        super().__init__(client.get_executor(pure=False), 0, progress)
        self._client, self._address = client, address
        self._last_seen = time.monotonic()
        while not self._count_threads():
            progress.report(0, "waiting for the cluster's workers")
            progress.check()
            time.sleep(_POLL_SECONDS)

    def submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        with self._naming_faults():
            return super().submit(_run_if_same, code_version(), work, *arguments)

    def finished(self, running: set[Future[T]]) -> dict[Future[T], T]:
        if time.monotonic() - self._last_seen > 1:
            self._count_threads()
        with self._naming_faults():
            return super().finished(running)

    def _count_threads(self) -> int:
        with self._naming_faults():
            if self._client.status != "running":
                raise OSError("the connection was closed")
            threads: int = sum(self._client.nthreads().values())
        if threads:
            self._last_seen, self.slots = time.monotonic(), 2 * max(2, threads)
        elif time.monotonic() - self._last_seen > PATIENCE_SECONDS:
            raise InputError(
                f"The Dask scheduler at {self._address!r} has had no workers for "
                f"{PATIENCE_SECONDS:g} seconds. Start one with: dask worker {self._address}"
            )
        return threads

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except GuesslabError:
            raise
        except ImportError as error:
            raise _other_version() from error
        except Exception as error:
            # Dask tells of a lost connection by many types of error.
            is_lost = isinstance(error, OSError | futures.CancelledError)
            if is_lost or self._client.status != "running":
                what = f"The Dask scheduler at {self._address!r} was lost"
            else:
                what = f"A task failed on the Dask cluster at {self._address!r} ({error!r:.200})"
            raise InputError(f"{what}. Run it again to go on.") from error


@contextmanager
def open_pool(scheduler: str | None, workers: int | None, progress: Progress) -> Iterator[Pool]:
    """The cluster of the scheduler at an address, or with None this machine's threads."""
    if scheduler is None:
        threads = worker_count(workers)
        with futures.ThreadPoolExecutor(threads, thread_name_prefix="guesslab") as executor:
            yield Pool(executor, threads + 1, progress)
        return
    try:
        dask = import_module("distributed")
    except ImportError:
        raise InputError(
            "A cluster needs Dask: install Guesslab with its extra, [cluster]."
        ) from None
    try:
        client = dask.Client(scheduler, timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {scheduler!r}: {error}") from None
    with client:
        yield _ClusterPool(client, scheduler, progress)


@cache
def code_version() -> str:
    """A hash of the code that plays, since two checkouts can differ under one version number."""
    package = Path(__file__).parents[1]
    files = (path for name in _PLAYING_PACKAGES for path in sorted((package / name).glob("*.py")))
    return hashlib.sha256("".join(path.read_text("utf-8") for path in files).encode()).hexdigest()


def _run_if_same(version: str, work: Callable[..., T], *arguments: Any) -> T:
    """Checked with each task, since asking all workers first would wait for one that hangs."""
    if version != code_version():
        raise _other_version()
    return work(*arguments)


def _other_version() -> InputError:
    return InputError(
        "A Dask worker has no Guesslab, or another version than this one, whose results could "
        "differ. Install the same version on every worker."
    )
