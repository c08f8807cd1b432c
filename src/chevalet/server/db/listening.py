"""PostgreSQL's notifications. A thread waits for them, since psycopg's own asyncio does not run on Windows' loop."""

import logging
import threading
from collections.abc import Callable

from sqlalchemy import Engine

from chevalet.server.db.event_log import CHANNEL

log = logging.getLogger(__name__)


def listen(engine: Engine, hear: Callable[[str], object], stop: threading.Event) -> None:
    """Pass each notification's text to `hear` until `stop` is set, connecting again after any failure."""
    import psycopg

    _, given = engine.dialect.create_connect_args(engine.url)
    options = {"keepalives_idle": 30, "client_encoding": "utf8", **given}
    while not stop.is_set():
        try:
            with psycopg.connect(autocommit=True, **options) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                while not stop.is_set():
                    for notification in connection.notifies(timeout=5):
                        if not stop.is_set():
                            hear(notification.payload)
        except (psycopg.Error, OSError) as error:
            log.warning("notifications interrupted", extra={"cause": type(error).__name__})
            stop.wait(1)
