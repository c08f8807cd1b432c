"""When kernels are compiled, and what is kept on disk, shown on tiny kernels in real processes."""

import os
import signal
import subprocess
import sys
import threading
import time

import pytest

from chevalet.support import jit, jit_cache

FILES = {
    "__init__": "",
    "numbers": "BASE = 1",
    "steps": "STEP = 0",
    "helper": """
from chevalet.support.jit import inline
from tiny import steps
from .numbers import (
    BASE,
)

@inline
def number():
    return BASE + steps.STEP
""",
    "caller": """
from chevalet.support.jit import entry
from tiny.helper import number

@entry(allowance=0)
def answer():
    return number()
""",
}
ASK = "from tiny.caller import answer; print(answer(), 'loaded' if answer.compiled.stats.cache_hits else 'compiled')"


class Checkout:
    def __init__(self, folder, cache):
        self.folder, self.environment = folder, os.environ | {"NUMBA_CACHE_DIR": str(cache)}
        (folder / "tiny").mkdir(parents=True)
        for name, text in FILES.items():
            self.write(name, text)

    def write(self, name, text):
        (self.folder / "tiny" / f"{name}.py").write_text(text)

    def start(self, script=ASK):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.Popen([sys.executable, "-c", script], cwd=self.folder, env=self.environment, **pipes)

    def run(self, script=ASK):
        return self.start(script).communicate()[0].strip()


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path / "checkout", tmp_path / "cache")


@pytest.fixture
def summing(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))

    @jit.entry(allowance=100)
    def total(count):
        found = 0
        for number in range(count):
            jit.spend(10)
            found += number
        return found

    return total


def test_calls_are_interpreted_until_their_work_adds_up_to_the_allowance(summing):
    assert [(summing(4), summing.compiled is None) for _ in range(3)] == [(6, True), (6, True), (6, False)]


def test_while_a_thread_warms_up_only_a_long_call_waits_for_the_compiler(summing):
    began, may_end = threading.Event(), threading.Event()
    (warming := threading.Thread(target=jit.warm, args=(lambda: (began.set(), may_end.wait()),))).start()
    try:
        began.wait()
        assert ([summing(4) for _ in range(9)], summing.compiled) == ([6] * 9, None)
        assert (summing(1000), summing.compiled is None) == (499_500, False)
    finally:
        may_end.set()
        warming.join()


def test_the_name_of_machine_code_follows_each_module_that_it_depends_on(checkout):
    names = []
    for name in ("__init__", "numbers", "steps", "helper", "caller"):
        checkout.write(name, FILES[name] + "\n# Changed.")
        names.append(checkout.run("from tiny.caller import answer; print(answer.name)"))
    assert len({name for name in names if name.startswith("answer-")}) == 5


def test_two_versions_compile_at_once_and_each_keeps_its_own_code_until_it_changes(checkout, tmp_path):
    (other := Checkout(tmp_path / "other", tmp_path / "cache")).write("numbers", "BASE = 20")
    *twins, third = [it.communicate()[0].split() for it in [checkout.start(), checkout.start(), other.start()]]
    assert ([it[0] for it in twins], third) == (["1", "1"], ["20", "compiled"])
    other.write("steps", "STEP = 300")
    assert (other.run(), checkout.run()) == ("320 compiled", "1 loaded")


def test_an_empty_file_costs_one_compilation(checkout, tmp_path):
    checkout.run()
    next(tmp_path.rglob("*.nbi")).write_bytes(b"")
    assert (checkout.run(), checkout.run()) == ("1 compiled", "1 loaded")


def test_a_kernel_compiles_where_nothing_can_be_kept(checkout, tmp_path):
    (tmp_path / "cache").write_text("A file, where a folder is wanted.")
    assert (checkout.run(), list(tmp_path.rglob("*.nb?"))) == ("1 compiled", [])


@pytest.mark.parametrize("name", ["f.nbi", "f.1.nbc"])
@pytest.mark.parametrize(("left", "is_kept"), [(b"code", True), (b"", False), (b"co", False), (b"cods", False)])
def test_a_file_that_is_not_as_it_was_written_is_never_loaded(tmp_path, name, left, is_kept):
    with jit_cache.in_use(folder := tmp_path / "entry"):
        for each in ("f.nbi", "f.1.nbc"):
            (folder / each).write_bytes(b"code")
    (folder / name).write_bytes(left)
    with jit_cache.in_use(folder):
        assert len(list(folder.glob("f.*"))) == (2 if is_kept else 0)


def test_code_that_was_not_loaded_for_a_month_is_dropped(tmp_path):
    for name, days in (("old", 31), ("recent", 29), ("wanted", 31)):
        with jit_cache.in_use(tmp_path / "spare" / name):
            pass
        os.utime((tmp_path / "spare" / name).rename(tmp_path / name), (time.time() - days * 86400,) * 2)
    with jit_cache.in_use(tmp_path / "wanted"):
        assert (tmp_path / "old").exists()
    assert sorted(it.name for it in tmp_path.iterdir()) == ["recent", "spare", "wanted"]


# The signal comes when LLVM hands over the machine code. Python runs its handler there, if that is the main thread.
INTERRUPTED = """
import atexit, os, signal, sys, threading, time
from llvmlite.binding import ExecutionEngine

steps, set_hooks = [], ExecutionEngine.set_object_cache
atexit.register(lambda: print(*steps))

def hooked(engine, notify, fetch):
    def slowly(module, code):
        if module.name == "answer" and not steps:
            steps.append("entered")
            os.kill(os.getpid(), {number})
            time.sleep(0.3)
            steps.append("left")
        notify(module, code)
    set_hooks(engine, slowly, fetch)

ExecutionEngine.set_object_cache = hooked
signal.signal({number}, lambda *_: sys.exit(7))
from tiny.caller import answer
{call}
"""


@pytest.mark.parametrize(
    ("number", "call"),
    [
        (signal.SIGINT, "answer()"),
        (signal.SIGTERM, "threading.Thread(target=answer, daemon=True).start(); time.sleep(99)"),
    ],
    ids=["a command", "a server"],
)
def test_a_signal_during_a_compilation_ends_the_process_once_it_is_out_of_llvm(checkout, tmp_path, number, call):
    process = checkout.start(INTERRUPTED.format(number=int(number), call=call))
    assert (process.communicate()[0], process.returncode) == ("entered left\n", 7)
    assert list(tmp_path.rglob("*.nb?")) == []
