"""The links that the server hands out."""

import segno
from fastapi import Request

from chevalet.server.live.services import services_of


def link_to(request: Request, path: str) -> str:
    """A host who opened `localhost` still has to hand out an address that others can reach."""
    settings = services_of(request).settings
    is_local = request.url.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")
    base = settings.public_url or (is_local and settings.network_url) or str(request.base_url)
    return f"{base.rstrip('/')}{path}"


def is_at_temporary_address(request: Request) -> bool:
    """Whether a request came through a quick tunnel, and not to the same server's local address."""
    settings = services_of(request).settings
    return settings.is_temporary and request.scope["server"][1] == settings.tunnel_port


def qr_code(url: str) -> str:
    """Return a link's QR code as a data URL. The caller chooses the link's host, and so has a say in its length."""
    return segno.make_qr(url[:400]).svg_data_uri(light="#fff", omitsize=True)
