"""Work spread over the machine's cores, with the answers in order."""

import multiprocessing
import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def needs_main(value: object) -> bool:
    """Say whether a value's pickle names something that the running script or notebook defines."""
    return b"__main__" in (_pickled(value) or b"")


def parallel_map(function: Callable[[T], U], items: Iterable[T], workers: int | None, chunk: int) -> Iterator[U]:
    """Map in worker processes, `chunk` items at a time, holding only a few chunks in memory.

    A function that they cannot load, such as a lambda or one from a notebook, runs in this process instead.
    """
    workers = workers or cores()
    if workers > 1 and not _is_script_piped() and (pickled := _pickled(function)):
        # Forking a process that has threads can deadlock.
        with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
            if _can_load(pool, pickled, min(workers, cores())):
                yield from _map_in(pool, function, iter(items), workers, chunk)
                return
    yield from map(function, items)


def _is_script_piped() -> bool:
    """A new process starts by reading the script again, which it cannot do with standard input."""
    return getattr(sys.modules["__main__"], "__file__", None) == "<stdin>"


def _pickled(value: object) -> bytes | None:
    try:
        return pickle.dumps(value)
    except Exception:  # Each class refuses in its own way.
        return None


def _can_load(pool: ProcessPoolExecutor, pickled: bytes, workers: int) -> bool:
    """Ask several workers, so that they all start at once."""
    try:
        answers = [pool.submit(_loads, pickled) for _ in range(workers)]
        return all(answer.result() for answer in answers)
    except BrokenProcessPool:
        return False


def _loads(pickled: bytes) -> bool:
    try:
        pickle.loads(pickled)
    except Exception:
        return False
    return True


def _map_in(
    pool: ProcessPoolExecutor, function: Callable[[T], U], source: Iterator[T], workers: int, chunk: int
) -> Iterator[U]:
    waiting: deque[Future[list[U]]] = deque()
    while items := list(islice(source, chunk)):
        waiting.append(pool.submit(_each, function, items))
        if len(waiting) > 2 * workers:
            yield from waiting.popleft().result()
    for future in waiting:
        yield from future.result()


def _each(function: Callable[[T], U], items: list[T]) -> list[U]:
    return [function(item) for item in items]
