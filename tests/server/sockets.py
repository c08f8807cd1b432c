import json
from contextlib import contextmanager
from itertools import takewhile

from websockets.sync.client import connect


@contextmanager
def watch(seat, detail=False, **options):
    """Open a seat's socket, and yield a function that returns its next message that `wanted` accepts.

    That function has `send` and `close`, and `drain`, which returns all that comes before the answer to a ping.
    """
    with connect(seat.socket_url, proxy=None, **options) as socket:
        socket.send(json.dumps({"token": seat.token, "detail": detail}))

        def receive(wanted=lambda _: True):
            while not wanted(message := json.loads(socket.recv(timeout=30))):
                pass
            return message

        def send(message):
            socket.send(message if isinstance(message, str | bytes) else json.dumps(message))

        def drain():
            send({"type": "ping"})
            return list(takewhile(lambda it: it.get("type") != "pong", iter(receive, None)))

        receive.send, receive.drain, receive.close = send, drain, socket.close
        yield receive
