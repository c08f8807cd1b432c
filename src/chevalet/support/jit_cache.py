"""Machine code on disk: a folder for each entry, named after its sources and sealed with a checksum.

Numba by itself follows only a function's own file, and runs whatever it finds in its cache.
"""

import hashlib
import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import resolve_name
from pathlib import Path

KEPT_SECONDS = 30 * 86400  # Since it was last loaded.


def root() -> Path:
    from platformdirs import user_cache_path

    chosen = os.environ.get("NUMBA_CACHE_DIR")
    return (Path(chosen, "chevalet") if chosen else user_cache_path("chevalet", appauthor=False)) / "compiled"


def name_for(function: Callable[..., object]) -> str:
    """Return a name that changes with the place or the text of its module, and of those of ours that this imports."""
    modules, parts = [sys.modules[function.__module__]], []
    ours = ("chevalet", function.__module__.partition(".")[0])
    for module in modules:
        path = Path(module.__file__ or "")
        parts += [bytes(path), source := path.read_bytes()]
        for name in _imported(source.decode(errors="replace"), module.__package__):  # It may be bytecode.
            if name.partition(".")[0] in ours and name in sys.modules and sys.modules[name] not in modules:
                modules.append(sys.modules[name])
    return f"{function.__name__}-{_digest(parts)}"


def _imported(source: str, package: str | None) -> Iterator[str]:
    """Yield what a module imports at its top level. Parsing it would slow every start."""
    for origin, names in re.findall(r"^(?:from (\S+) )?import (\([^)]*\)|.*)", source, re.MULTILINE):
        yield (origin := resolve_name(origin, package))
        yield from [f"{origin}.{name}".lstrip(".") for name in re.findall(r"[\w.]+", names)]


def is_damaged(folder: Path) -> bool:
    try:
        return any(folder.rglob("*.nb?")) and not _seal(folder).exists()
    except OSError:
        return True


@contextmanager
def in_use(folder: Path) -> Iterator[bool]:
    """Empty a folder if it is damaged, and say if it can be written to. Afterwards seal it, and drop unused ones."""
    if is_damaged(folder):
        shutil.rmtree(folder, ignore_errors=True)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        yield False
        return
    yield True
    with suppress(OSError):
        _seal(folder).touch()
        os.utime(folder)
        for other in folder.parent.iterdir():
            if other.stat().st_mtime < time.time() - KEPT_SECONDS:
                shutil.rmtree(other, ignore_errors=True)


def _seal(folder: Path) -> Path:
    return folder / _digest([path.read_bytes() for path in sorted(folder.rglob("*.nb?"))])


def _digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]
