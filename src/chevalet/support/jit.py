"""Kernels: plain Python functions that are interpreted until they are worth compiling, or for good without Numba.

Python calls an `entry`, which calls the other kinds. Both forms give the same answers, since limits count work and not
time. Kernels should reckon in 64 bits: interpreted, a NumPy byte does not widen, but overflows.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from chevalet.support.jit_cache import name_for
from chevalet.support.jit_compiler import Function, callees, machine_code, obstacle
from chevalet.support.ration import charge

F = TypeVar("F", bound=Function)
Ints = NDArray[np.int64]
Bytes = NDArray[np.uint8]
# This much work takes the interpreter about a second, as does loading Numba and the machine code.
ALLOWANCE = 1_000_000
_this_thread = threading.local()
_warming: list[int] = []  # The threads that are in `warm`.


class _WorthCompiling(Exception):
    pass


class Entry:
    def __init__(self, function: Function, allowance: int) -> None:
        self.function, self.allowance, self.name = function, allowance, name_for(function)
        self.compiled: Function | None = None
        self.spent = 0
        _callee(self, function, allocates=True)

    def __call__(self, *arguments: Any) -> Any:
        if self.compiled is None:
            with suppress(_WorthCompiling):
                return self._interpret(arguments)
            self.compiled = machine_code(self.function, self.name, arguments)
        return self.compiled(*arguments)

    def _interpret(self, arguments: tuple[Any, ...]) -> Any:
        # While another thread warms up, only a call that is long by itself waits for the compiler.
        allowed = self.allowance - (0 if _warming else self.spent)
        _this_thread.left = allowed = 0 if threading.get_ident() in _warming else allowed
        spend(1)
        with np.errstate(over="ignore"):  # Hashes wrap round, as they do in machine code.
            answer = self.function(*arguments)
        self.spent += allowed - _this_thread.left
        charge(allowed - _this_thread.left)
        return tuple([np.asarray(it).item() for it in answer]) if type(answer) is tuple else answer


def warm(job: Callable[[], object]) -> None:
    """Do a job so as to compile the entries that it calls, if Numba can. Other threads go on interpreting meanwhile."""
    _warming.append(threading.get_ident())
    try:
        if obstacle() is None:
            job()
    finally:
        _warming.remove(threading.get_ident())


def entry(allowance: int = ALLOWANCE) -> Callable[[F], F]:
    """Interpret a function until its calls have spent so much work, and then compile it, to run without the GIL.

    The call that overspends is made again, so it must not change its input before its last `spend`. All calls pass
    the same types.
    """
    return lambda function: cast(Any, Entry(function, allowance))


def _callee(function: F, compiled: Function | None = None, allocates: bool = False, is_inline: bool = False) -> F:
    callees.append((function, compiled or function, {"_nrt": allocates, "forceinline": is_inline}))
    return function


def kernel(function: F) -> F:
    """Let compiled code call a function that makes arrays."""
    return _callee(function, allocates=True)


def loop(function: F) -> F:
    """Compile a function that makes none, without the reference counting that would take most of its time."""
    return _callee(function)


def inline(function: F) -> F:
    """Compile a function that makes none into each one that calls it."""
    return _callee(function, is_inline=True)


def compiled_as(other: Function) -> Callable[[F], F]:
    """Have compiled code run `other`, as a `loop`, in the place of a function that suits the interpreter."""
    return partial(_callee, compiled=other)


@compiled_as(lambda work: None)
def spend(work: int) -> None:
    """Count work towards an entry's allowance, in units that take the interpreter about a microsecond."""
    _this_thread.left -= work
    if _this_thread.left < 0 and obstacle() is None:
        raise _WorthCompiling
