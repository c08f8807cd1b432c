"""Giving up long work that nobody wants any more. A loop over the turns of a round asks between two of them.

Whoever answers may also take that moment to let other work go first.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_IS_UNWANTED: ContextVar[Callable[[], bool]] = ContextVar("is_unwanted", default=lambda: False)


class Stopped(Exception):
    pass


def stop_if_unwanted() -> None:
    if _IS_UNWANTED.get()():
        raise Stopped


@contextmanager
def stopping_when(is_unwanted: Callable[[], bool]) -> Iterator[None]:
    outer = _IS_UNWANTED.get()
    token = _IS_UNWANTED.set(lambda: outer() or is_unwanted())
    try:
        yield
    finally:
        _IS_UNWANTED.reset(token)
