"""The queues that share the server's time between callers."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from chevalet.server.fairness import AT_ONCE, PAYER, FairThreads, Turnstile


def run_apart(coroutine):
    """Playwright may have left a loop running in this thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def order_of(jobs, cancelled=()):
    """Queue (payer, name, is_urgent) jobs behind one that holds the only thread, and return the order they ran in."""

    async def run():
        threads, began, go, done, futures = FairThreads("test", 1), threading.Event(), threading.Event(), [], {}
        first = threads.run(lambda: began.set() or go.wait())
        began.wait()
        for payer, name, is_urgent in jobs:
            PAYER.set(payer)
            futures[name] = threads.run(lambda name=name: done.append(name), is_urgent)
        for name in cancelled:
            futures.pop(name).cancel()
        await asyncio.sleep(0)
        go.set()
        await asyncio.gather(first, *futures.values())
        threads.close()
        return "".join(done)

    return run_apart(run())


def test_payers_are_served_in_turn():
    jobs = [("greedy", name, False) for name in "abcd"] + [("other", name, False) for name in "XY"]
    assert order_of(jobs) == "aXbYcd"


def test_urgent_jobs_come_first_and_cancelled_ones_never_run():
    assert order_of([("one", "a", False), ("two", "b", False), ("two", "C", True)], cancelled="a") == "Cb"


def test_one_payer_never_holds_every_thread():
    async def run():
        threads, go = FairThreads("test", 2), threading.Event()
        PAYER.set("greedy")
        stuck = [threads.run(go.wait) for _ in range(5)]
        PAYER.set("other")
        answer = await asyncio.wait_for(threads.run(lambda: "served"), 30)
        go.set()
        await asyncio.gather(*stuck)
        threads.close()
        return answer

    assert run_apart(run()) == "served"


def test_a_request_does_not_wait_behind_another_address_s_flood():
    turnstile, entered, inside = Turnstile(), [], []

    async def request(payer):
        PAYER.set(payer)
        async with turnstile.turn():
            entered.append(payer)
            inside.append(payer)
            for _ in range(50):
                await asyncio.sleep(0)
            entered.append(inside.count("flood"))
            inside.remove(payer)

    async def run():
        await request("player")
        entered.clear()
        await asyncio.gather(*[request("flood") for _ in range(100)], request("player"))

    run_apart(run())
    assert entered.index("player") <= 1
    assert max(it for it in entered if isinstance(it, int)) == AT_ONCE


@pytest.mark.parametrize(("payers", "rests"), [(["heavy"], False), (["other", "heavy"], True)])
def test_a_payer_rests_for_the_time_that_they_took_but_only_if_others_are_about(payers, rests, monkeypatch):
    turnstile, pauses, sleep, processor = Turnstile(), [], asyncio.sleep, [0]
    monkeypatch.setattr(time, "thread_time", lambda: processor[0])
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: pauses.append(round(seconds)) or sleep(0))

    async def work():
        await sleep(0)
        processor[0] += 5
        return "done"

    async def run():
        for payer in [*payers, "heavy"]:
            PAYER.set(payer)
            assert await turnstile.run(work) == "done"

    run_apart(run())
    assert max(pauses, default=0) == (5 if rests else 0)
