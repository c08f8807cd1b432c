"""The life of a worker process. Like `jobs`, this imports nothing of HTTP or SQL, so that one starts quickly."""

import contextlib
import gc
import io
import logging
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from multiprocessing.connection import Connection
from multiprocessing.synchronize import Semaphore
from typing import Any

from chevalet.core.game import Game
from chevalet.games import KITS, Kits
from chevalet.server import logs
from chevalet.support.errors import ChevaletError

Warm = Callable[[Kits], None]
# Two threads that import libraries at once can deadlock, so those of the jobs come before Numba's thread starts.
USED_BY_JOBS = ("chevalet.server.work.jobs", "chevalet.engine.merit", "numpy.typing", "babel.dates", "babel.numbers")
log = logging.getLogger(__name__)


class Parcels:
    """Pickles that only name what both sides have: each kit, and what its game holds, such as a host's word list."""

    def __init__(self, kits: Kits) -> None:
        held = {f"{name}.{field}": it for name, kit in kits.items() for field, it in vars(kit.game).items() if it}
        shared = {**kits, **held}
        names = {id(value): name for name, value in shared.items()}

        class Packer(pickle.Pickler):
            def persistent_id(self, value: object) -> str | None:
                return names.get(id(value))

        class Unpacker(pickle.Unpickler):
            def persistent_load(self, name: str) -> object:
                return shared[name]

        self._packer, self._unpacker = Packer, Unpacker

    def pack(self, value: object) -> bytes:
        self._packer(parcel := io.BytesIO()).dump(value)
        return parcel.getvalue()

    def unpack(self, parcel: bytes) -> Any:
        return self._unpacker(io.BytesIO(parcel)).load()


_parcels: Parcels


def begin(
    lifeline: Connection, games: Sequence[Game], log_level: int, warm: Warm | None, nice: int, first: Semaphore
) -> None:
    """A pool's first worker answers while it warms up, interpreted. The next would only be slower, so it waits."""
    global _parcels
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()
    logs.configure(log_level)
    if hasattr(os, "nice"):
        os.nice(nice)
    kits = {game.name: replace(KITS[game.name], game=game) for game in games}
    _parcels = Parcels(kits)
    if warm:
        for name in USED_BY_JOBS:
            import_module(name)
        (warming := threading.Thread(target=warm, args=(kits,), daemon=True)).start()
        if not first.acquire(block=False):
            warming.join()


def _end_with(lifeline: Connection) -> None:
    with contextlib.suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)


def serve(parcel: bytes) -> tuple[bytes, float]:
    """Return a job's answer or refusal, and the processor time that it took."""
    began = time.thread_time()
    job, arguments = _parcels.unpack(parcel)
    try:
        answer = job(*arguments)
    except ChevaletError as error:
        answer = error
    return _parcels.pack(answer), time.thread_time() - began


def warm_solvers(kits: Kits) -> None:
    for kit in reversed(list(kits.values())):  # The word solver is the slowest while it is interpreted.
        kit.warm()
    gc.freeze()  # Walking all of Numba's objects would stall a hint for a quarter of a second.
    log.info("solvers ready")
