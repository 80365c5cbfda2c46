"""The queue of long jobs that all visitors share. It knows nothing of Streamlit."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Literal

from solverlib.caching import BoundedCache
from solverlib.dashboard.shell import limits
from solverlib.dashboard.shell.job_resources import lower_thread_priority
from solverlib.dashboard.shell.limits import LimitError
from solverlib.errors import CancelledError, GuesslabError
from solverlib.progress import Progress

# A browser polls only once a minute from a background tab, so be patient while nobody waits.
PATIENCE_SECONDS = 90
PATIENCE_WHEN_BUSY_SECONDS = 15

Work = Callable[[Progress], Any]
Interruption = Literal["stopped", "abandoned", "timed out"]

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Job:
    """Once `ended` is set, a job with an `interruption` has at most a best-so-far as its result."""

    key: Hashable
    work: Work | None
    owner: str
    last_seen: dict[str, float] = field(default_factory=dict)
    progress: Progress = field(default_factory=Progress)
    ended: threading.Event = field(default_factory=threading.Event)
    started_at: float | None = None
    interruption: Interruption | None = None
    result: Any = None
    error: GuesslabError | None = None


class JobQueue:
    """Runs jobs in turn on a few threads. Visitors who ask with the same key share one job."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.RLock()
        self._waiting: list[Job] = []
        self._running: list[Job] = []
        self._finished: BoundedCache[Job] = BoundedCache()

    def submit(self, key: Hashable, work: Work, visitor: str) -> Job:
        """The finished, running or new job for a key. Raises LimitError if there is no room."""
        with self._lock:
            self.sweep()
            if finished := self._finished.get(key):
                return finished
            live = [job for job in self._running + self._waiting if not job.interruption]
            job = next((job for job in live if job.key == key), None)
            if job is None:
                self._require_room(sum(visitor in job.last_seen for job in live))
                job = Job(key, work, visitor)
                self._waiting.append(job)
            self.watch(job, visitor)
            self._start_next()
            return job

    def has(self, key: Hashable) -> bool:
        """Whether a job with this key is finished or under way."""
        with self._lock:
            live = [job for job in self._running + self._waiting if not job.interruption]
            return any(job.key == key for job in live) or self._finished.get(key) is not None

    def watch(self, job: Job, visitor: str) -> None:
        """Note that the visitor still wants the job."""
        with self._lock:
            job.last_seen[visitor] = self._clock()

    def leave(self, job: Job, visitor: str) -> None:
        """Give up the visitor's interest. The job stops if nobody else wants it."""
        with self._lock:
            job.last_seen.pop(visitor, None)
            if not job.last_seen:
                self._interrupt(job, "stopped")

    def place(self, job: Job) -> int | None:
        """A waiting job's place in the queue, from 1."""
        with self._lock:
            return self._in_turn().index(job) + 1 if job in self._waiting else None

    def sweep(self) -> None:
        """End the jobs that nobody watches any more, and those over the time limit."""
        with self._lock:
            now = self._clock()
            patience = PATIENCE_WHEN_BUSY_SECONDS if self._waiting else PATIENCE_SECONDS
            for job in self._running + self._waiting:
                job.last_seen = {
                    who: at for who, at in job.last_seen.items() if now - at < patience
                }
                if not job.last_seen:
                    self._interrupt(job, "abandoned")
                elif job.started_at is not None and now - job.started_at > limits.JOB_SECONDS.value:
                    self._interrupt(job, "timed out")

    def _require_room(self, own_jobs: int) -> None:
        if own_jobs >= limits.JOBS_PER_VISITOR.value:
            raise LimitError(f"You have reached the limit of {limits.JOBS_PER_VISITOR}.")
        if len(self._waiting) >= limits.JOB_QUEUE.value:
            raise LimitError(f"The queue is full, with {limits.JOB_QUEUE}. Try again shortly.")

    def _interrupt(self, job: Job, why: Interruption) -> None:
        if job.interruption or job.ended.is_set():
            return
        job.interruption = why
        job.progress.cancel()
        if job in self._waiting:
            self._waiting.remove(job)
            job.work = None
            job.ended.set()

    def _in_turn(self) -> list[Job]:
        """The waiting jobs, with everybody's first before anybody's second."""
        ahead = Counter(job.owner for job in self._running)
        rounds = {}
        for job in self._waiting:
            rounds[job] = ahead[job.owner]
            ahead[job.owner] += 1
        return sorted(self._waiting, key=rounds.__getitem__)

    def _start_next(self) -> None:
        workers = limits.JOB_WORKERS.value
        for job in self._in_turn():
            held_by_owner = sum(each.owner == job.owner for each in self._running)
            if len(self._running) < workers and held_by_owner < max(1, workers - 1):
                self._waiting.remove(job)
                self._running.append(job)
                job.started_at = self._clock()
                for task in (self._run, self._supervise):
                    threading.Thread(target=task, args=(job,), daemon=True).start()

    def _supervise(self, job: Job) -> None:
        while not job.ended.wait(1):
            self.sweep()

    def _run(self, job: Job) -> None:
        lower_thread_priority()
        try:
            assert job.work is not None
            job.result = job.work(job.progress)
        except CancelledError:
            job.interruption = job.interruption or "stopped"
        except GuesslabError as error:
            job.error = GuesslabError(str(error))  # The original's traceback holds its arrays.
        except Exception as error:
            _log.exception("A job failed")
            job.error = GuesslabError(f"The job failed ({type(error).__name__}). See the log.")
        finally:
            self._finish(job)

    def _finish(self, job: Job) -> None:
        with self._lock:
            job.work = None
            self._running.remove(job)
            try:
                if not (job.error or job.interruption):
                    self._finished.put(job.key, job)
            finally:
                job.ended.set()
                self._start_next()
