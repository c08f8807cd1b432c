"""What the process that commands are forked from has done beforehand. Importing this does it."""

import errno
import gc
import socket
from multiprocessing import reduction

import psycopg  # noqa: F401
import sqlalchemy.dialects.postgresql.psycopg  # noqa: F401
import uvicorn.loops.uvloop
import uvicorn.protocols.http.httptools_impl  # noqa: F401

import chevalet.cli
import chevalet.server.start.run  # noqa: F401
from chevalet.games import KITS

_RECEIVE = reduction.recvfds


def _receive(connection: socket.socket, size: int) -> list[int]:
    """A test may kill a server as it asks for a worker. Of the errors that follow, this process outlives only one."""
    try:
        return _RECEIVE(connection, size)
    except EOFError:
        raise OSError(errno.ECONNABORTED, "it asked for nothing") from None


vars(reduction).update(recvfds=_receive)
for kit in KITS.values():
    kit.warm()
gc.freeze()
