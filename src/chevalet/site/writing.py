"""Writing a site to a folder, which may hold an earlier version of it and files of its owner's."""

import re
import shutil
from pathlib import Path

from chevalet.site.packs import Files
from chevalet.site.runtime import CannotBuild
from chevalet.support.text import Text

OUTDATED = r"(app|photo)-[0-9a-f]{12}|runtime/[\w-]+\.[0-9a-f]{12}\.bin"


def require_no_other_site(folder: Path) -> None:
    index = folder / "index.html"
    if index.exists() and b'data-host="device"' not in index.read_bytes():
        raise CannotBuild(Text("site.other_site", name=folder))


def write(files: Files, folder: Path) -> None:
    """The files that name the others come last, so a site that is being served is never half made."""
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    current = {*files, *[path.partition("/")[0] for path in files]}
    for old in [*folder.glob("*-*"), *folder.glob("runtime/*")]:
        if (name := old.relative_to(folder).as_posix()) not in current and re.fullmatch(OUTDATED, name):
            shutil.rmtree(old) if old.is_dir() else old.unlink()
