"""WebSocket frames that the application never sees."""

import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from harness.servers.server import Server

EMPTY_PONG = bytes([0x8A, 0x80, 0, 0, 0, 0])


def ping_after(seat, frames):
    with connect(seat.socket_url, proxy=None) as socket:
        socket.send(json.dumps({"token": seat.token, "detail": True}))
        for _view_then_presence in range(2):
            socket.recv(timeout=30)
        with suppress(OSError):  # The server may close it half way.
            socket.socket.sendall(EMPTY_PONG * frames)
        socket.send(json.dumps({"type": "ping", "padding": "x" * 3000}))
        return json.loads(socket.recv(timeout=30))["type"]


def test_a_backlog_is_read_whole_and_a_flood_loses_its_socket(tmp_path):
    with Server(str(tmp_path / "db")) as server:
        seat = server.create(seats=["human", "human"])
        assert ping_after(seat, 5000) == "pong"
        with pytest.raises(ConnectionClosed):
            ping_after(seat, 2_000_000)
        assert ping_after(seat, 0) == "pong"
        assert '"level":"error"' not in server.output
