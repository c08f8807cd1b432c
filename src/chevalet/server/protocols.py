"""The one limit that has to be kept below the application, where the bytes of a socket are read."""

import asyncio
from typing import ClassVar

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from chevalet.server.fairness import PAYER, Turnstile
from chevalet.server.limits import caller_of

SLICE = 512


class Sockets(WebSocketsSansIOProtocol):
    """uvicorn cuts all that has arrived into messages in one go, and tiny ones could hold every table up."""

    turnstile: ClassVar[Turnstile]
    _unread = b""
    _reading: asyncio.Task[None] | None = None

    @classmethod
    def behind(cls, turnstile: Turnstile) -> type["Sockets"]:
        return type(cls.__name__, (cls,), {"turnstile": turnstile})

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            super().data_received(data)
            return
        self._unread += data
        self.transport.pause_reading()
        self.read_paused = False  # Or uvicorn would read on as soon as the application has taken a message.
        self._reading = self._reading or self.loop.create_task(self._read())

    async def _read(self) -> None:
        PAYER.set(caller_of(dict(self.scope)))
        while self._unread and not self.transport.is_closing():
            await self.turnstile.run(self._read_slice)
        self._reading, self.read_paused = None, not self.queue.empty() and not self.close_sent
        if not self.read_paused and not self.transport.is_closing():
            self.transport.resume_reading()

    async def _read_slice(self) -> None:
        data, self._unread = self._unread[:SLICE], self._unread[SLICE:]
        if not self.transport.is_closing():
            super().data_received(data)
            self.read_paused = False
