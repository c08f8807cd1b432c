"""Running Numba. It crashes if the process ends under it, and may swallow a Ctrl-C, so it has a thread of its own."""

import atexit
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from chevalet.support import jit_cache

Function = Callable[..., Any]
# What Numba has yet to be told of: each object that compiled code may call, the function to compile, and the options.
callees: list[tuple[Function, Function, dict[str, bool]]] = []
_in_numba = threading.Lock()
_exiting = threading.Event()


@cache
def obstacle() -> str | None:
    """Return what keeps Numba from compiling, if anything does."""
    try:
        with _in_numba:
            numba = import_module("numba")
    except (ImportError, OSError) as error:
        return str(error).strip().partition("\n")[0] or repr(error)
    return "NUMBA_DISABLE_JIT" if numba.config.DISABLE_JIT else None


def machine_code(function: Function, name: str, arguments: tuple[Any, ...]) -> Function:
    """Return a function compiled for the types of `arguments`, from the disk if it is there."""
    from concurrent.futures import Future

    import numba
    from numba.core import event

    class GivingUp(event.Listener):
        on_start = on_end = _give_up_if_exiting

    def work() -> None:
        with _in_numba, event.install_listener("numba:run_pass", GivingUp()):
            try:
                _give_up_if_exiting()
                folder = jit_cache.root() / f"{name}-{numba.__version__}"
                result.set_result(_compiled(function, tuple(map(numba.typeof, arguments)), folder))
            except BaseException as error:
                result.set_exception(error)

    result: Future[Function] = Future()
    (thread := threading.Thread(target=work, daemon=True)).start()
    thread.join()
    return result.result()


@cache
def _compiled(function: Function, types: tuple[Any, ...], folder: Path) -> Any:
    numba = import_module("numba")
    while callees:
        callee, body, options = callees.pop()
        declare = numba.extending.overload(callee, {"no_cfunc_wrapper": True, **options}, strict=False)
        declare(lambda *types, body=body: body)
    with jit_cache.in_use(folder) as can_keep:
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        compiled = numba.njit(function, cache=can_keep, nogil=True, error_model="numpy")
        numba.config.CACHE_DIR = usual
        with suppress(OSError):  # It is compiled, though a full disk cannot keep it.
            compiled.compile(types)
    return compiled


def _give_up_if_exiting(*_: object) -> None:
    if _exiting.is_set():
        raise SystemExit


@atexit.register
def _leave_numba() -> None:
    _exiting.set()
    with _in_numba:
        pass
