"""Running the server in this process: the listening socket, the welcome, and uvicorn."""

import contextlib
import errno
import io
import signal
import socket
import sys
from collections.abc import Callable
from dataclasses import replace

import segno
import uvicorn

from chevalet.games import Kits
from chevalet.server import logs
from chevalet.server.app import create_app
from chevalet.server.db.connecting import CannotStart, open_database
from chevalet.server.services import Services
from chevalet.server.settings import MAX_MESSAGE, Settings

EVERY_ADDRESS = ("0.0.0.0", "::")
UNREAD_MILLISECONDS = 30_000


def run(settings: Settings, kits: Kits, say: Callable[[str], None]) -> None:
    logs.configure(settings.log_level)
    with _listen(settings.host, settings.port) as listener:
        engine, port = open_database(settings.database), listener.getsockname()[1]
        is_public = settings.host in EVERY_ADDRESS
        network = network_address() if is_public else None
        settings = replace(settings, network_url=network and _url(network, port))
        config = uvicorn.Config(
            create_app(Services(settings, kits, engine)),
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.trusted_proxy),
            forwarded_allow_ips=settings.trusted_proxy,
            ws="websockets-sansio",
            ws_max_size=MAX_MESSAGE,
            ws_per_message_deflate=False,  # It would cost each socket more memory than its table does.
            timeout_keep_alive=30,
            timeout_graceful_shutdown=5,
        )
        _allow_many_sockets()
        # uvicorn stops cleanly on a signal and then raises it again, to whatever handled it before.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: sys.exit(0))
        say(_welcome(_url("127.0.0.1" if is_public else settings.host, port), settings, is_public))
        uvicorn.Server(config).run(sockets=[listener])


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    except (OSError, UnicodeError, ValueError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is already in use. Choose another with --port.") from None
        raise CannotStart(f"Cannot listen on {host}, port {port}: {getattr(error, 'strerror', error)}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # The system then frees a connection whose client never reads.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MILLISECONDS)
    return listener


def network_address() -> str | None:
    """Return this machine's address on its network, by asking the system's tables. Nothing is sent."""
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.startswith(("docker", "br-", "veth", "virbr", "tun", "utun", "vEthernet")), it.address)
        for name, addresses in psutil.net_if_addrs().items()
        for it in addresses
        if name in up and it.family == socket.AF_INET and not it.address.startswith(("127.", "169.254."))
    ]
    return min(found, key=lambda it: (it[0], not it[1].startswith("192.168.")))[1] if found else None


def _allow_many_sockets() -> None:
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65536)), hard))


def _welcome(url: str, settings: Settings, is_public: bool) -> str:
    lines = [f"Chevalet is ready. Open {url}"]
    if shared := settings.public_url or settings.network_url:
        code = io.StringIO()
        segno.make_qr(shared).terminal(code, compact=True, border=2)
        lines += [f"On phones, open {shared} or scan:", code.getvalue()]
    elif not is_public:
        lines.append("To let the phones of your network in, add --host 0.0.0.0")
    lines.append("At the first start the solvers compile in the background; bots may take 20 seconds to wake.")
    return "\n".join([*lines, "Press Ctrl+C to stop."])
