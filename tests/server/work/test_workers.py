"""The life of the worker processes."""

import asyncio
import os
import select
import signal
import sys
from contextlib import ExitStack, suppress

import psutil
import pytest

from chevalet.api.puzzles import made
from chevalet.games import KITS, make_kits
from chevalet.letters.wordlist import WordList
from chevalet.server.work import jobs
from chevalet.server.work.pools import Pool
from chevalet.server.work.worker import Parcels
from chevalet.study import puzzles
from chevalet.study.solve import mendings, solutions
from chevalet.support.text import Text
from harness.servers import long_rounds
from harness.servers.forked import COMMAND
from harness.servers.server import Server, until
from tests.server.apart import asking, run_apart
from tests.server.tours import play

# As in a terminal, where Ctrl-C goes to a whole group of processes.
IN_A_GROUP = "import os, runpy; os.setpgrp(); runpy.run_module('chevalet', run_name='__main__')"


def workers_of(server):
    return [it for it in psutil.Process(server.process.pid).children() if "spawn_main" in " ".join(it.cmdline())]


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize(
    ("number", "is_up"), [(signal.SIGKILL, True), (signal.SIGTERM, True), (signal.SIGINT, True), (signal.SIGINT, False)]
)
def test_workers_end_with_the_server_and_quietly(tmp_path, number, is_up):
    with Server(str(tmp_path / "db"), command=(sys.executable, "-c", IN_A_GROUP)) as server:
        seat = server.create(seats=["human", "bot:easy"], manual_start=True)
        if is_up:
            seat.send("POST", "/start").raise_for_status()
            seat.wait_for_turn()
            seat.send("POST", "/hint", {}).raise_for_status()
        workers = until(lambda: workers_of(server))
        (os.killpg if number == signal.SIGINT else os.kill)(server.process.pid, number)
        assert server.process.wait(60) == (-number if number == signal.SIGKILL else 0)
        until(lambda: all(map(has_ended, workers)))
        assert "Traceback" not in server.output, server.output


def test_a_server_that_is_stopped_refuses_the_requests_that_still_wait(tmp_path):
    with Server(str(tmp_path / "db"), command=COMMAND) as server, ExitStack() as connections:
        record = long_rounds.long_record(server)
        pile = [connections.enter_context(asking(server, "/api/review", record)) for _ in range(100)]
        pile.append(connections.enter_context(asking(server, "/api/review", b"", length=1)))
        until(lambda: select.select(pile, [], [], 0)[0])
        workers = workers_of(server)
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(60) == 0
        until(lambda: all(map(has_ended, workers)))
        assert "Traceback" not in server.output
        assert {it.recv(12) for it in pile} == {b"HTTP/1.1 200", b"HTTP/1.1 503"}


def test_a_second_ctrl_c_is_as_quiet_as_the_first(tmp_path):
    server = Server(str(tmp_path / "db"), command=COMMAND)
    with server, asking(server, "/api/review", b"", length=1):
        server.http.get("/healthz")
        server.process.send_signal(signal.SIGINT)
        until(lambda: all(it.status != "LISTEN" for it in psutil.Process(server.process.pid).net_connections()))
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.output


def test_closing_a_pool_does_not_wait_for_its_job_and_leaves_nothing_for_the_exit():
    async def run():
        worker = psutil.Process(await (pool := Pool(KITS)).run(os.getpid))
        job = asyncio.create_task(pool.run(signal.pause))
        await asyncio.sleep(0.05)
        pool.close()
        assert not worker.is_running()
        await asyncio.gather(job, return_exceptions=True)

    run_apart(run())


def test_a_worker_s_death_costs_no_later_job_and_a_job_that_kills_fails_alone():
    async def run():
        pool = Pool(KITS)
        os.kill(first := await pool.run(os.getpid), signal.SIGKILL)
        assert await pool.run(os.getpid) != first
        with pytest.raises(RuntimeError, match="terminated abruptly"):
            await pool.run(os._exit, 1)
        assert await pool.run(abs, -1) == 1
        pool.close()

    run_apart(run())


def test_no_job_imports_a_library_which_could_deadlock_with_the_thread_that_warms_up():
    libraries = "{it for it in __import__('sys').modules if not it.startswith('chevalet')}"

    async def run():
        before = await (pool := Pool(KITS, warm=len)).run(eval, libraries)
        for kit in KITS.values():
            puzzle = await pool.run(made, kit, "daily", "2026-01-05", "fr")
            await pool.run(jobs.hint, kit, puzzles.position_of(kit, puzzle), 3, "fr")
            for job in (solutions.solved_json, mendings.mending_json):
                await pool.run(job, puzzle, "fr", KITS)
        await pool.run(Text.render, Text("mend.broken", count=1))
        after = await pool.run(eval, libraries)
        pool.close()
        return after - before

    assert run_apart(run()) == set()


def test_workers_have_the_host_s_word_list(tmp_path):
    (tmp_path / "words.txt").write_text("zzz\nqqqq\n")
    with Server(str(tmp_path / "db"), "--words", str(tmp_path / "words.txt")) as server:
        solved = server.http.post("/api/solve", json={"game": "letters", "rack": "ZZZPORT"})
        assert solved.json()["after"] == [["Z", "Z", "Z"]]
        seat = server.create("letters")
        seat.wait_for_turn()
        assert seat.send("POST", "/hint", {"stage": 1}).json()["possible"] is False


def test_play_prints_no_warning(tmp_path):
    """FastAPI silences one of pydantic's as it sets up each route, which fails if Numba is busy in another thread."""
    with Server(str(tmp_path / "db"), command=COMMAND) as server:
        welcome = server.output
        play.call_routes(server)
        assert server.output == welcome
        assert [it.path for it in psutil.Process(server.process.pid).memory_maps() if "llvmlite" in it.path] == []


def test_a_job_names_the_word_list_and_does_not_carry_it():
    kits = make_kits(WordList.from_tiers("own", {"A" * length: 0 for length in range(3, 300)}))
    parcels, rules = Parcels(kits), kits["letters"].game.rules()
    assert len(parcel := parcels.pack((kits, rules))) < 1000
    assert parcels.unpack(parcel) == (kits, rules)
