"""Work spread over the machine's cores, with the answers in order."""

import multiprocessing
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _each(function: Callable[[T], U], items: list[T]) -> list[U]:
    return [function(item) for item in items]


def parallel_map(function: Callable[[T], U], items: Iterable[T], workers: int | None, chunk: int) -> Iterator[U]:
    """Map in worker processes, `chunk` items at a time, holding only a few chunks in memory."""
    workers = workers or cores()
    if workers == 1:
        yield from map(function, items)
        return
    source = iter(items)
    waiting: deque[Future[list[U]]] = deque()
    # Forking a process that has threads can deadlock.
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        while items := list(islice(source, chunk)):
            waiting.append(pool.submit(_each, function, items))
            if len(waiting) > 2 * workers:
                yield from waiting.popleft().result()
        for future in waiting:
            yield from future.result()
