"""The links that the server hands out."""

from fastapi import Request

from chevalet.server.services import services_of


def link_to(request: Request, path: str) -> str:
    """A host who opened `localhost` still has to hand out an address that others can reach."""
    settings = services_of(request).settings
    is_local = request.url.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")
    base = settings.public_url or (is_local and settings.network_url) or str(request.base_url)
    return f"{base.rstrip('/')}{path}"
