"""The copy of a SQLite file that is left beside it before its format changes."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def safety_copy(path: Path, coming: str) -> Iterator[Path]:
    """Copy a database that the caller has locked against writers. If the change is undone, the copy goes too."""
    copy = path.with_name(f"{path.stem}.before-{coming}.{time.strftime('%Y%m%d-%H%M%S')}{path.suffix}")
    unfinished = path.with_name(f"{path.name}.unfinished-copy")
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(path.stat().st_mode & 0o666)  # No more people may read it than could before.
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(unfinished)) as target:
            source.backup(target)
        yield unfinished.replace(copy)
    except Exception:
        unfinished.unlink(missing_ok=True)
        copy.unlink(missing_ok=True)
        raise
