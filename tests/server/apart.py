"""A loop of a test's own, and a client at another address."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx

from harness.servers.server import client


def run_apart(coroutine):
    """Playwright may have left a loop running in this thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def neighbour(server):
    return client(base_url=server.url, transport=httpx.HTTPTransport(local_address="127.0.0.2", verify=False))
