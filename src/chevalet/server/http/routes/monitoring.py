"""The routes that a host's monitoring reads."""

import secrets

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from chevalet.server.http.answers import Health, answer
from chevalet.server.http.credentials import bearer_of
from chevalet.server.http.refusals import REFUSALS
from chevalet.server.live.services import services_of
from chevalet.support.errors import refusal

PROXIES_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")
router = APIRouter(tags=["operation"])


@router.get("/healthz", response_model=Health, responses=REFUSALS)
async def health(request: Request) -> Response:
    """Answer 200 when the database can be read and written."""
    services = services_of(request)
    await services.events.next_due()
    await services.database.require_health()
    return answer(Health(status="ok"))


def _is_from_this_machine(request: Request) -> bool:
    """A proxy on this machine gives itself away by a header, by the name that it was asked for, or by HTTP 1.0."""
    address, port = request.scope["server"]
    names = ("localhost", "0.0.0.0", address.removeprefix("::ffff:"))
    return (
        request.scope["client"][0] == address
        and port != services_of(request).settings.tunnel_port
        and request.url.hostname in names
        and request.scope["http_version"] != "1.0"
        and not any(name.startswith(PROXIES_HEADERS) for name in request.headers)
    )


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request) -> Response:
    """A token, once there is one, is asked of everybody."""
    token = services_of(request).settings.metrics_token
    if not (
        secrets.compare_digest(bearer_of(request).encode(), token.encode()) if token else _is_from_this_machine(request)
    ):
        raise refusal("not_found")
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
