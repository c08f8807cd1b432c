"""Lower limits of work, for a host that has a slow processor and no compiler. They count work, so answers repeat."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass
class _Ration:
    divisor: int
    left: int


_current: ContextVar[_Ration | None] = ContextVar("ration", default=None)


@contextmanager
def rationed(divisor: int, total: int) -> Iterator[None]:
    """Divide each search's limit by `divisor`, and by it again once the kernels have spent `total` between them."""
    token = _current.set(_Ration(divisor, total))
    try:
        yield
    finally:
        _current.reset(token)


def allowed(work: int) -> int:
    """Return what a search may do now, given its usual limit."""
    ration = _current.get()
    return work if ration is None else -(-work // ration.divisor ** (1 if ration.left > 0 else 2))


def charge(work: int) -> None:
    """Count what an interpreted kernel has spent, in the units of `jit.spend`."""
    if ration := _current.get():
        ration.left -= work
