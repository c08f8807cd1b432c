"""Timing, and saying how a figure stands against its target."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from statistics import median
from typing import TypeVar

T = TypeVar("T")
# Runs a command, and prints its wall time and peak memory from a parent too small to count.
_METER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def seconds(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def each(function: Callable[[T], object], items: Iterable[T]) -> list[float]:
    times = []
    for item in items:
        started = time.perf_counter()
        function(item)
        times.append(time.perf_counter() - started)
    return times


def typical(job: Callable[[], object], runs: int = 9) -> float:
    return median(seconds(job) for _ in range(runs))


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def process(*arguments: str, runs: int = 5) -> tuple[float, float]:
    """Return the median seconds and peak megabytes of a Python process, after one run that is not counted."""
    command = [sys.executable, "-S", "-c", _METER, sys.executable, *arguments]
    measured = [subprocess.check_output(command).split() for _ in range(runs + 1)][1:]
    return median(float(it[0]) for it in measured), median(float(it[1]) for it in measured)


def against(value: float, target: float, at_most: bool = False) -> str:
    is_met = value <= target if at_most else value >= target
    return f"(target {'at most' if at_most else 'at least'} {target:g}: {'met' if is_met else 'MISSED'})"
