"""A processor at a fraction of its speed. Chromium's own throttle spares workers, so this stops its processes."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

import psutil

PERIOD = 0.04


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Let the browsers that this process started run for one part in `times` of every few milliseconds."""
    over = Event()

    def each(act: str, processes: list[psutil.Process]) -> None:
        for process in processes:
            with suppress(psutil.Error):
                getattr(process, act)()

    def work() -> None:
        while times > 1 and not over.is_set():
            browsers = []
            for child in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    browsers += [child] if "chrom" in child.name() else []
            for _ in range(25):
                each("suspend", browsers)
                time.sleep(PERIOD * (1 - 1 / times))
                each("resume", browsers)
                time.sleep(PERIOD / times)

    (thread := Thread(target=work)).start()
    try:
        yield
    finally:
        over.set()
        thread.join()
