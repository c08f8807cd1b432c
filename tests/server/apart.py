"""A loop of a test's own, a client at another address, and a request that is left to wait."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx

from harness.servers.server import client


def run_apart(coroutine):
    """Playwright may have left a loop running in this thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def neighbour(server):
    return client(base_url=server.url, transport=httpx.HTTPTransport(local_address="127.0.0.2", verify=False))


def asking(server, path, body, token="anybody", length=None):
    """Send a request, and return its open connection without waiting for the answer."""
    connection = socket.create_connection(("127.0.0.1", server.port))
    head = f"POST {path} HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer {token}\r\n"
    head += f"Content-Length: {length or len(body)}\r\n\r\n"
    connection.sendall(head.encode() + body)
    return connection
