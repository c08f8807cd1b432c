"""Where this server listens, and the addresses by which other devices can reach it."""

import contextlib
import errno
import socket

from chevalet.server.db.connecting import CannotStart
from chevalet.support.text import Text

EVERY_ADDRESS = ("0.0.0.0", "::")
UNREAD_MILLISECONDS = 30_000
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "vethernet", "virtualbox", "vmware")
_FAR_AWAY = ("198.51.100.1", 9)  # Kept for examples, so no host has it.


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def listen(host: str, port: int, language: str) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    except (OSError, UnicodeError, ValueError, TypeError) as error:
        key = "host.port_in_use" if getattr(error, "errno", None) == errno.EADDRINUSE else "host.cannot_listen"
        text = Text(key, host=host, port=port, cause=getattr(error, "strerror", error))
        raise CannotStart(text.render(language)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # The system then frees a connection whose client never reads.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MILLISECONDS)
    return listener


def network_addresses() -> list[str]:
    """Return this machine's IPv4 addresses: that of the default route first, and those of virtual adapters last."""
    import psutil

    up, usual = {name for name, stats in psutil.net_if_stats().items() if stats.isup}, _on_default_route()
    found = [
        (it.address != usual, name.lower().startswith(_VIRTUAL), not it.address.startswith("192.168."), it.address)
        for name, addresses in psutil.net_if_addrs().items()
        for it in addresses
        if name in up and it.family == socket.AF_INET and not it.address.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]


def _on_default_route() -> str | None:
    """Connecting a datagram socket only looks up the system's table of routes. Nothing is sent."""
    with contextlib.suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return None
