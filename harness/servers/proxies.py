"""Programs that stand in front of the server or of its database, on loopback: PgBouncer, Caddy and nginx."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from harness.servers.postgres import Postgres, free_port
from harness.servers.server import until

_FOLDERS = [Path(sys.prefix, "proxies/usr/bin"), Path(sys.prefix, "proxies/usr/sbin"), Path("/usr/sbin")]
_POOLER = """
[databases]
* = host=127.0.0.1 port={database} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
"""


def program(name: str) -> str | None:
    return shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, _FOLDERS)]))


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(command: Sequence[object], port: int, log: Path, **environment: str) -> Iterator[None]:
    """Run a program until the block ends, which begins once it listens on `port`."""
    name, *arguments = map(str, command)
    with log.open("wb") as output:
        process = subprocess.Popen(
            [program(name) or name, *arguments], stdout=output, stderr=output, env=os.environ | environment
        )
    try:
        until(lambda: process.poll() is not None or _is_listening(port))
        if process.poll() is not None:
            raise RuntimeError(f"{name} ended: {log.read_text()}")
        yield
    finally:
        process.terminate()
        process.wait()


@contextmanager
def pooled(postgres: Postgres) -> Iterator[str]:
    """Yield the URL of a new database, behind PgBouncer in transaction mode."""
    port = free_port()
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o755)
        (folder / "pooler.ini").write_text(_POOLER.format(database=postgres.port, port=port))
        user = ["--user", "nobody"] if os.geteuid() == 0 else []  # It refuses to run as root.
        with running(["pgbouncer", *user, folder / "pooler.ini"], port, folder / "log"):
            yield postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
