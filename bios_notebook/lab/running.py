"""Sharing out an experiment's seeds, and stopping without losing what has been played.

Results are taken in the order of their seeds. A stopped run is therefore the same as a shorter
one, and does not favour the games that end soonest.
"""

import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent import futures
from contextlib import closing, contextmanager
from dataclasses import dataclass
from math import inf
from numbers import Real
from time import monotonic
from typing import Any, NamedTuple

from ..core.errors import BiosError, is_whole
from ..core.garbage import seldom_collected
from .plans import Plan
from .rows import Halted, Played, play_seeds

# Long enough to hide a task's overhead, and short enough that stopping loses little.
_TASK_SECONDS = 0.5
# Another's executor does not say how large it is.
_FOREIGN_WORKERS = 64
_TASKS_A_WORKER = 4

# In a process of our own pool, the event that tells it to stop.
_stop: Any = None


class _Batch(NamedTuple):
    """The same seeds under each plan, so that no pair is ever cut in half."""

    played: list[Played]
    seconds: float


class Stopped(Exception):
    """Ends a run early. Its text says why."""


def whole(name: str, number: Any) -> int:
    if not is_whole(number) or number < 1:
        raise BiosError(f"{name} must be a whole number above 0, not {number!r}.")
    return int(number)


def _play(plans: Sequence[Plan], seeds: range, halts: Callable[[], bool]) -> _Batch:
    start = monotonic()
    return _Batch([play_seeds(plan, seeds, halts) for plan in plans], monotonic() - start)


def _join_pool(stop: Any) -> None:
    global _stop
    _stop = stop
    # Ctrl+C reaches every process, and it is for the first to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _work(plans: bytes, seeds: range) -> _Batch:
    with seldom_collected():
        return _play(pickle.loads(plans), seeds, _stop.is_set if _stop else lambda: False)


def _packed(plans: Sequence[Plan]) -> bytes:
    """A notebook's functions cannot be imported by a fresh process, so they are sent whole."""
    import cloudpickle

    try:
        return bytes(cloudpickle.dumps(plans))
    except Exception as error:  # Each kind of object refuses in its own way.
        raise BiosError(
            f"Your house rule or bot cannot be sent to the workers ({error}). Keep open files, "
            "widgets and the like out of it, or leave out workers= and executor=."
        ) from None


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold an interrupt back, so that the rows and the totals always cover the same games."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual or signal.SIG_DFL)
    if caught:
        raise KeyboardInterrupt


@dataclass
class Runner:
    """How an experiment is run. None of this changes a game."""

    workers: int | None = None
    executor: Any = None
    time_limit: float | None = None
    progress: bool = True

    def __post_init__(self) -> None:
        if self.workers is not None:
            self.workers = whole("workers", self.workers)
        limit = self.time_limit
        if limit is not None and not (isinstance(limit, Real) and float(limit) > 0):
            raise BiosError(f"time_limit is a number of seconds above 0, not {limit!r}.")
        self._deadline = monotonic() + (limit or inf)
        if hasattr(self.executor, "get_executor"):
            # A Dask client. Unless told, Dask would share one task between two experiments.
            self.executor = self.executor.get_executor(pure=False)
        if self.executor is not None and not isinstance(self.executor, futures.Executor):
            wanted = "a concurrent.futures executor or a Dask client"
            raise BiosError(f"executor must be {wanted}, not {self.executor!r}.")

    def _is_late(self) -> bool:
        return monotonic() > self._deadline

    def run(self, plans: Sequence[Plan], seeds: range) -> tuple[list[Played], str]:
        """What each plan played, and why the run stopped early, if it did."""
        from tqdm.auto import tqdm

        results = [Played() for _ in plans]
        total, quiet = len(seeds) * len(plans), not self.progress
        try:
            with (
                tqdm(total=total, unit="game", leave=False, delay=1, disable=quiet) as bar,
                closing(self._batches(plans, seeds)) as batches,
                seldom_collected(),
            ):
                for batch in batches:
                    with _uninterrupted():
                        for result, played in zip(results, batch.played, strict=True):
                            result.add(played)
                    bar.update(len(batch.played[0].rows) * len(plans))
        except KeyboardInterrupt:
            return results, "interrupted"
        except Halted:
            return results, "the time limit was reached"
        except Stopped as why:
            return results, str(why)
        return results, ""

    def _batches(self, plans: Sequence[Plan], seeds: range) -> Generator[_Batch, None, None]:
        if self.executor:
            workers = self.workers or _FOREIGN_WORKERS
            yield from self._shared(self.executor, workers, _packed(plans), seeds)
        elif self.workers and self.workers > 1:
            packed, workers = _packed(plans), min(self.workers, len(seeds))
            with _own_pool(workers) as pool:
                yield from self._shared(pool, workers, packed, seeds)
        else:
            yield from (_play(plans, range(seed, seed + 1), self._is_late) for seed in seeds)

    def _shared(
        self, executor: futures.Executor, workers: int, plans: bytes, seeds: range
    ) -> Iterator[_Batch]:
        """Only a few tasks a worker are out at once, however many seeds there are."""
        pending: deque[futures.Future[_Batch]] = deque()
        room, size = workers * _TASKS_A_WORKER, 1
        try:
            while seeds or pending:
                while seeds and len(pending) < room and not self._is_late():
                    # Tasks shrink toward the end, so that the workers finish together.
                    share = max(min(size, len(seeds) // room), 1)
                    pending.append(executor.submit(_work, plans, seeds[:share]))
                    seeds = seeds[share:]
                # On Windows, an endless wait cannot be interrupted.
                while not (pending and futures.wait([pending[0]], 0.1).done):
                    if self._is_late():
                        raise Halted
                batch = pending.popleft().result()
                size = int(_TASK_SECONDS * len(batch.played[0].rows) / max(batch.seconds, 1e-3))
                yield batch
        except Halted:
            raise
        except Exception as error:  # Every kind of executor has its own ways to fail.
            raise Stopped(f"a worker failed ({type(error).__name__}: {error})") from error
        finally:
            for future in pending:
                future.cancel()


@contextmanager
def _own_pool(workers: int) -> Iterator[futures.Executor]:
    if sys.platform == "emscripten":
        raise BiosError("A browser has no worker processes. Leave out workers=.")
    import multiprocessing

    stop = multiprocessing.Event()
    # Windows allows no larger pool.
    size = min(workers, 61) if sys.platform == "win32" else workers
    pool = futures.ProcessPoolExecutor(size, initializer=_join_pool, initargs=(stop,))
    try:
        yield pool
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
