"""A flood of tiny WebSocket frames, which the application never sees, takes its turn like any other work."""

import asyncio
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from chevalet.server.work.allowances import caller_of
from chevalet.server.work.shares import CLIENT, Client, Turnstile

SLICE = 1024
MOST_UNREAD = 1 << 20


class SlicedSocket(asyncio.Protocol):
    """Stands between a connection and uvicorn, which would cut all that has arrived into frames in one go."""

    def __init__(self, turnstile: Turnstile, **options: Any) -> None:
        self._turnstile, self._inner = turnstile, WebSocketsSansIOProtocol(**options)
        self._unread = bytearray()
        self._reading: asyncio.Task[None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._inner.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._inner.connection_lost(exc)

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()

    def data_received(self, data: bytes) -> None:
        if len(data) <= SLICE and not self._reading:
            self._inner.data_received(data)
        elif len(self._unread) + len(data) > MOST_UNREAD:
            self._transport.abort()
        else:
            self._unread += data
            self._reading = self._reading or asyncio.create_task(self._read())

    async def _read(self) -> None:
        CLIENT.set(Client(caller_of({"client": self._transport.get_extra_info("peername")})))
        while self._unread and not self._transport.is_closing():
            await self._turnstile.run(self._read_slice)
            await asyncio.sleep(0)
        self._reading = None

    async def _read_slice(self) -> None:
        data, self._unread[:SLICE] = bytes(self._unread[:SLICE]), b""
        if not self._transport.is_closing():
            self._inner.data_received(data)
