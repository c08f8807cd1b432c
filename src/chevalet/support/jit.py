"""The solvers' kernels: Python functions that Numba compiles, and that can also be interpreted until it has."""

import hashlib
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, cached_property, partial
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., Any])
Ints = NDArray[np.int64]
Bytes = NDArray[np.uint8]
# How long an entry is interpreted before it is compiled. Loading Numba and its cache takes about as long.
PATIENCE_SECONDS = 1.0
_this_thread = threading.local()
_compilers: list[int] = []  # The threads that are in `compiling`.


class _TooSlow(Exception):
    pass


class Kernel:
    def __init__(self, function: Callable[..., Any], **options: bool) -> None:
        self.function = self.plain = function
        self._options = options

    def __call__(self, *arguments: Any) -> Any:
        return self.compiled(*arguments)

    @cached_property
    def compiled(self) -> Any:
        import numba

        function = _calling(self.function, lambda other: other.compiled)
        njit = partial(cast(Any, numba.njit), error_model="numpy", **self._options)
        if "forceinline" in self._options:
            return njit()(function)
        try:
            compiled = njit(cache=True, nogil=True)(function)
        except RuntimeError:  # No directory can be written to, so each process compiles for itself.
            return njit(nogil=True)(function)
        # Numba drops its machine code when the function's own file changes, but not when that of one it calls does.
        folder = Path(function.__code__.co_filename).parent
        if folder.name == "kernel" and compiled is not function:
            compiled._cache._cache_file._source_stamp = _digest(folder)
        return compiled

    @cached_property
    def interpreted(self) -> Callable[..., Any]:
        function = _calling(self.plain, lambda other: other.interpreted)

        def in_time(*arguments: Any) -> Any:
            if time.perf_counter() > _this_thread.deadline:
                raise _TooSlow
            return function(*arguments)

        return in_time

    def interpret(self, seconds: float, *arguments: Any) -> Any:
        """Give the answer of the compiled code, without Numba."""
        _this_thread.deadline = time.perf_counter() + seconds
        with np.errstate(over="ignore"):  # Hashes wrap round, as they do in machine code.
            answer = self.interpreted(*arguments)
        return (
            tuple([it.item() if isinstance(it, np.generic) else it for it in answer])
            if type(answer) is tuple
            else answer
        )


class Entry(Kernel):
    """A kernel that is interpreted until it has been compiled, or has had enough work to be worth compiling."""

    is_loaded = False
    _seconds_spent = 0.0

    def __call__(self, *arguments: Any) -> Any:
        if self.is_loaded:
            return self.compiled(*arguments)
        if threading.get_ident() not in _compilers:
            # While another thread compiles, only a call that is slow by itself waits for it.
            started, patience = time.perf_counter(), PATIENCE_SECONDS - (0 if _compilers else self._seconds_spent)
            try:
                return self.interpret(patience, *arguments)
            except _TooSlow:
                pass
            finally:
                self._seconds_spent += time.perf_counter() - started
        answer = self.compiled(*arguments)
        self.is_loaded = True
        return answer


@cache
def _digest(folder: Path) -> str:
    return hashlib.sha256(b"".join([path.read_bytes() for path in sorted(folder.glob("*.py"))])).hexdigest()


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:  # A comprehension has code of its own.
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _calling(function: Callable[..., Any], form: Callable[[Kernel], object]) -> FunctionType:
    """Return a copy of a function, which calls each kernel that it names in the given form."""
    names = function.__globals__
    others = {name: form(names[name]) for name in _names_in(function.__code__) if isinstance(names.get(name), Kernel)}
    return FunctionType(function.__code__, names | others, argdefs=function.__defaults__)


@contextmanager
def compiling() -> Iterator[None]:
    """Have this thread compile the entries that it calls. The other threads go on interpreting them meanwhile."""
    _compilers.append(threading.get_ident())
    try:
        yield
    finally:
        _compilers.remove(threading.get_ident())


def kernel(function: F) -> F:
    """Compile on first use and keep the machine code on disk. The code runs without the GIL.

    Kernels that call each other across files belong in one folder named `kernel`.
    """
    return cast(F, Kernel(function))


def entry(function: F) -> F:
    """Make a kernel that answers before it is compiled. A call may be begun again, so it changes only its output."""
    return cast(F, Entry(function))


def loop(function: F) -> F:
    """Compile a kernel that allocates nothing, without the reference counting that would take most of its time."""
    return cast(F, Kernel(function, _nrt=False))


def inline(function: F) -> F:
    """Compile a helper into each kernel that calls it."""
    return cast(F, Kernel(function, _nrt=False, forceinline=True))


def interpreted_for(slow: F) -> Callable[[F], F]:
    """Name a function that gives the same answer as a kernel whose loop is too long to interpret."""

    def replace(function: F) -> F:
        cast(Kernel, slow).plain = function
        return function

    return replace
