"""The `chevalet` command in a process of its own, forked from one that has loaded the modules and the kernels.

So are the workers that it starts, which are therefore not its children. That saves seconds at each start, but cannot
show what a new Python imports, compiles or reads from its environment, nor how it ends: for those, run `COMMAND`.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from multiprocessing import forkserver
from multiprocessing.context import ForkServerProcess
from pathlib import Path
from typing import Any, NamedTuple

COMMAND = (sys.executable, "-m", "chevalet")
forkserver.set_forkserver_preload([__name__, "harness.servers.preloaded"])
_ORIGIN = vars(forkserver)["_forkserver"]


class Setting(NamedTuple):
    """Where a command and its workers run. The streams are files, and `prelude` is Python that each runs first."""

    cwd: Path
    stdout: Path
    stderr: Path
    stdin: Path = Path(os.devnull)
    prelude: str = ""


class _Fork(ForkServerProcess):
    def __init__(self, setting: Setting, **options: Any) -> None:
        super().__init__(**options)
        _ORIGIN.ensure_running()
        self.setting, self.environment = setting, dict(os.environ)
        self.origin = {name: it for name, it in vars(_ORIGIN).items() if name.endswith(("_address", "_authkey"))}

    def run(self) -> None:
        os.chdir(self.setting.cwd)
        os.environ.clear()
        os.environ.update(self.environment)
        for number, path in enumerate([self.setting.stdin, self.setting.stdout, self.setting.stderr]):
            with path.open("ab" if number else "rb") as file:
                os.dup2(file.fileno(), number)
        sys.stdin = os.fdopen(0, encoding="utf-8")
        # What it spawns is forked from the same origin, which multiprocessing has no public way to share.
        vars(_ORIGIN).update(self.origin, ensure_running=lambda: None)
        vars(multiprocessing.get_context("spawn")).update(Process=partial(_Fork, self.setting))
        self.daemon = False  # It still ends with the tests, but may have workers.
        exec(self.setting.prelude, {})
        super().run()


def _main(*arguments: str) -> None:
    sys.argv = ["chevalet", *arguments]
    runpy.run_module("chevalet", run_name="__main__")


class Forked:
    """A command that is running, with the part of `subprocess.Popen` that tests use."""

    def __init__(self, arguments: Sequence[str], setting: Setting) -> None:
        self._process = _Fork(setting, target=_main, args=arguments, daemon=True)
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
        process = Forked(list(map(str, arguments)), Setting(cwd or Path.cwd(), out, err, given))
        try:
            return process.wait(), out.read_bytes().decode(), err.read_bytes().decode()
        finally:
            process.kill()
