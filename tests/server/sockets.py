import json
from contextlib import contextmanager

from websockets.sync.client import connect


@contextmanager
def watch(seat, detail=False, **options):
    """Open a seat's socket, and yield a function that returns its next message that `wanted` accepts."""
    with connect(seat.socket_url, proxy=None, **options) as socket:
        socket.send(json.dumps({"token": seat.token, "detail": detail}))

        def receive(wanted=lambda _: True):
            while not wanted(message := json.loads(socket.recv(timeout=30))):
                pass
            return message

        yield receive
