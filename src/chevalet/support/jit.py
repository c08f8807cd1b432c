"""Compilation of the solvers' kernels. Importing this module loads Numba, so only kernels import it."""

import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., Any])
Ints = NDArray[np.int64]
Bytes = NDArray[np.uint8]
_njit: Any = numba.njit


@cache
def _digest(folder: Path) -> str:
    return hashlib.sha256(b"".join([path.read_bytes() for path in sorted(folder.glob("*.py"))])).hexdigest()


def _compile(function: F, **options: bool) -> F:
    try:
        compiled = _njit(cache=True, nogil=True, error_model="numpy", **options)(function)
    except RuntimeError:  # No directory can be written to, so each process compiles for itself.
        return cast(F, _njit(nogil=True, error_model="numpy", **options)(function))
    # Numba drops its machine code when the function's own file changes, but not when that of a function it calls does.
    folder = Path(inspect.getfile(function)).parent
    if folder.name == "kernel" and compiled is not function:
        compiled._cache._cache_file._source_stamp = _digest(folder)
    return cast(F, compiled)


def kernel(function: F) -> F:
    """Compile on first use and keep the machine code on disk. The code runs without the GIL.

    Kernels that call each other across files belong in one folder named `kernel`.
    """
    return _compile(function)


def loop(function: F) -> F:
    """Compile a kernel that allocates nothing, without the reference counting that would take most of its time."""
    return _compile(function, _nrt=False)


def inline(function: F) -> F:
    """Compile a helper into each kernel that calls it."""
    return cast(F, _njit(_nrt=False, forceinline=True, error_model="numpy")(function))
