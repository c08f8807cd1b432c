"""Compilation of the solvers' kernels. Importing this module loads Numba, so only kernels import it."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., Any])
Ints = NDArray[np.int64]
Bytes = NDArray[np.uint8]
_njit: Any = numba.njit


def _compile(function: F, **options: bool) -> F:
    try:
        return cast(F, _njit(cache=True, nogil=True, error_model="numpy", **options)(function))
    except RuntimeError:  # No directory can be written to, so each process compiles for itself.
        return cast(F, _njit(nogil=True, error_model="numpy", **options)(function))


def kernel(function: F) -> F:
    """Compile on first use and keep the machine code on disk. The code runs without the GIL."""
    return _compile(function)


def loop(function: F) -> F:
    """Compile a kernel that allocates nothing, without the reference counting that would take most of its time."""
    return _compile(function, _nrt=False)


def inline(function: F) -> F:
    """Compile a helper into each kernel that calls it."""
    return cast(F, _njit(_nrt=False, forceinline=True, error_model="numpy")(function))
