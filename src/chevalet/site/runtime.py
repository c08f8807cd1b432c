"""Python for the browser: fetched once with npm and pip, checked, compiled, and kept in the user's cache."""

import hashlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path

from chevalet.site import pins
from chevalet.site.packs import Files, digest, packed
from chevalet.support.errors import MalformedInput
from chevalet.support.text import Text

LOADER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
STDLIB, LOCK = "python_stdlib.zip", "pyodide-lock.json"
WITHOUT_DOCSTRINGS = 2


class CannotBuild(MalformedInput):
    def __init__(self, text: Text) -> None:
        super().__init__("cannot_build", text)


def folder() -> Path:
    """Return where the runtime is, once it has been fetched. Other pins have another place."""
    root = os.environ.get("CHEVALET_RUNTIME") or user_cache_path("chevalet", appauthor=False) / "runtime"
    chosen = (pins.PYODIDE, pins.WHEELS, pins.UNUSED_IN_PYTHON, pins.UNUSED_IN_WHEELS)
    return Path(root, digest({"pins": repr(chosen).encode()}))


def is_fetched() -> bool:
    return os.path.isdir(folder())  # noqa: PTH112  (The method raises where the cache may not be read.)


def fetch() -> None:
    """Make the runtime's folder, whole or not at all."""
    with _scratch() as scratch:
        (made := scratch / "made").mkdir()
        with tarfile.open(fileobj=io.BytesIO(from_npm(pins.PYODIDE, scratch))) as archive:
            for name in (*LOADER, STDLIB, LOCK):
                member = archive.extractfile(f"package/{name}")
                assert member
                (made / name).write_bytes(member.read())
        in_wheels = {path: it for wheel in _from_pypi(scratch) for path, it in _unzipped(wheel).items()}
        python = _without(pins.UNUSED_IN_PYTHON, _unzipped((made / STDLIB).read_bytes()))
        stdlib = _zipped(compiled(python, WITHOUT_DOCSTRINGS, made))
        loader = {name: (made / name).read_bytes() for name in LOADER}
        no_packages = json.dumps(json.loads((made / LOCK).read_bytes()) | {"packages": {}}).encode()
        (made / "python.pack").write_bytes(packed(loader | {STDLIB: stdlib, LOCK: no_packages}))
        libraries = compiled(_without(pins.UNUSED_IN_WHEELS, in_wheels), WITHOUT_DOCSTRINGS, made)
        (made / "libraries.pack").write_bytes(packed(libraries))
        licences = {path: it for path, it in in_wheels.items() if re.search(r"info/licenses/|LICENSE.unicode", path)}
        (made / "licences.txt").write_bytes(joined(licences))
        with suppress(OSError):  # Another process has done the same meanwhile.
            made.rename(folder())


def own_pack(sources: Files) -> bytes:
    """Return Chevalet's own code as a pack. It is compiled once for each version, which needs Node and no network."""
    kept = folder() / f"chevalet-{digest(sources)}.pack"
    if not kept.is_file():
        with _scratch() as scratch:
            (made := scratch / kept.name).write_bytes(packed(compiled(sources, 0, folder())))
            made.replace(kept)
    return kept.read_bytes()


def compiled(files: Files, optimize: int, pyodide: Path) -> dict[str, bytes]:
    """Return files with bytecode in the place of their Python. Only the browser's own Python can make it."""
    with _scratch() as scratch:
        for path, content in files.items():
            (scratch / path).parent.mkdir(parents=True, exist_ok=True)
            (scratch / path).write_bytes(content)
        _run(_of_node("node"), Path(__file__).with_name("compile.mjs"), pyodide, pyodide / STDLIB, scratch, optimize)
        paths = [f"{path}c" if path.endswith(".py") else path for path in files]
        return {path: (scratch / path).read_bytes() for path in paths}


def joined(texts: Files) -> bytes:
    """Put texts one after the other, each under its name."""
    return b"".join(b"\n\n==== %b ====\n\n%b" % (name.encode(), text) for name, text in texts.items())


@contextmanager
def _scratch() -> Iterator[Path]:
    """It is beside the runtime, so that what is made in it can be moved there at once."""
    folder().parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder().parent) as name:
        yield Path(name).resolve()


def from_npm(pin: pins.Pin, scratch: Path) -> bytes:
    _run(_of_node("npm"), "pack", f"{pin.name}@{pin.version}", "--loglevel=error", "--pack-destination", scratch)
    return _checked(pin, scratch)


def _from_pypi(scratch: Path) -> list[bytes]:
    target = ("--only-binary=:all:", "--python-version", pins.PYTHON, "--platform", pins.PLATFORM)
    wanted = [f"{it.name}=={it.version}" for it in pins.WHEELS]
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet")
    _run(*pip, "download", "--no-deps", *target, "--dest", scratch, *wanted)
    return [_checked(it, scratch) for it in pins.WHEELS]


def _checked(pin: pins.Pin, scratch: Path) -> bytes:
    for path in scratch.glob(f"{pin.name}-{pin.version}*"):
        if hashlib.sha256(content := path.read_bytes()).hexdigest() == pin.sha256:
            return content
    raise CannotBuild(Text("site.wrong_hash", name=f"{pin.name} {pin.version}"))


def _of_node(program: str) -> str:
    if (path := shutil.which(program)) is None:
        raise CannotBuild(Text("site.no_node"))
    return path


def _run(*command: object) -> None:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = (done.stderr or done.stdout).strip()[-1000:]
        raise CannotBuild(Text("site.failed", program=Path(str(command[0])).stem, cause=cause))


def _without(unused: str, files: Files) -> dict[str, bytes]:
    return {path: it for path, it in files.items() if not re.match(unused, path, re.VERBOSE)}


def _unzipped(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {it.filename: archive.read(it) for it in archive.infolist() if not it.is_dir()}


def _zipped(files: Files) -> bytes:
    """Nothing in it is compressed, since the browser unpacks the whole faster than Python would each file."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path])
    return content.getvalue()
