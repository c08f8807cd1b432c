"""The `chevalet` command in a process of its own, forked from one that has loaded the modules and the kernels.

That saves the seconds of a start. It cannot show what a new Python imports or compiles, what it reads from its
environment as it starts, or how it ends: for those, run `COMMAND`.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

COMMAND = (sys.executable, "-m", "chevalet")
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "harness.servers.preloaded"])


class Forked:
    """The part of `subprocess.Popen` that tests use. The streams are files, and `prelude` is Python to run first."""

    def __init__(
        self,
        arguments: Sequence[str],
        cwd: Path,
        stdout: Path,
        stderr: Path,
        stdin: Path = Path(os.devnull),
        prelude: str = "",
    ) -> None:
        order = arguments, cwd, (stdin, stdout, stderr), dict(os.environ), prelude
        self._process = _FORKS.Process(target=_become_the_command, args=order, daemon=True)
        self._process.start()
        assert self._process.pid
        self.pid = self._process.pid

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> int:
        self._process.join(timeout)
        if (status := self.poll()) is None:
            raise subprocess.TimeoutExpired("chevalet", timeout or 0)
        return status

    def send_signal(self, number: int) -> None:
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self) -> None:
        self._process.kill()


def run(*arguments: object, stdin: bytes = b"", cwd: Path | None = None) -> tuple[int, str, str]:
    """Run a command to its end, and return its status, its output and its errors."""
    with tempfile.TemporaryDirectory() as folder:
        given, out, err = (Path(folder, name) for name in ("stdin", "stdout", "stderr"))
        given.write_bytes(stdin)
        process = Forked(list(map(str, arguments)), cwd or Path.cwd(), out, err, given)
        try:
            return process.wait(), out.read_bytes().decode(), err.read_bytes().decode()
        finally:
            process.kill()


def _become_the_command(
    arguments: Sequence[str], cwd: Path, streams: Sequence[Path], environment: Mapping[str, str], prelude: str
) -> None:
    multiprocessing.current_process().daemon = False  # It ends with the tests, and may still have workers.
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    for number, path in enumerate(streams):
        with path.open("ab" if number else "rb") as file:
            os.dup2(file.fileno(), number)
    sys.stdin, sys.argv = os.fdopen(0, encoding="utf-8"), ["chevalet", *arguments]
    exec(prelude, {})
    runpy.run_module("chevalet", run_name="__main__")
