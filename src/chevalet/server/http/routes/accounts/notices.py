"""Turn notices, for the device that calls."""

import time
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from chevalet.server.db import notices
from chevalet.server.db.notices import NoticeStatus, Subscription
from chevalet.server.http.answers import answer
from chevalet.server.http.callers import OnDevice, SignedIn, signed_out
from chevalet.server.http.refusals import REFUSALS, language_of
from chevalet.server.live.notices import endpoints
from chevalet.server.live.services import services_of
from chevalet.support.errors import malformed

router = APIRouter(prefix="/api/me/notices", tags=["players"], responses=REFUSALS)


class PushKeys(BaseModel):
    p256dh: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{22}(==)?$")]


class PushSubscription(BaseModel):
    """What a browser's `PushSubscription.toJSON()` gives, and the time zone in which its player sleeps."""

    endpoint: Annotated[str, Field(max_length=endpoints.LONGEST)]
    keys: PushKeys
    time_zone: Annotated[str, Field(pattern="^[A-Za-z0-9_+/-]{1,64}$", examples=["Europe/Paris"])]


class PushKey(TypedDict):
    key: str


@router.get("/key", response_model=PushKey)
async def push_key(request: Request, _player: SignedIn) -> Response:
    """Get the server's public key, with which a browser subscribes."""
    return answer(PushKey(key=(await services_of(request).notifier.sender()).public_key))


@router.get("", response_model=NoticeStatus)
async def notice_status(request: Request, session: OnDevice) -> Response:
    """Say whether this device gets your turn notices, and what its badge should show."""
    return answer(await services_of(request).database.read(notices.status_of, session.device_id))


@router.put("", response_model=NoticeStatus)
async def subscribe(request: Request, body: PushSubscription, session: OnDevice) -> Response:
    """Have your turn notices sent to this device, in the request's language. Only the browsers' services are taken."""
    services = services_of(request)
    services.subscribing.spend(session.player.id)
    if endpoints.service_of(body.endpoint) is None:
        raise malformed("unknown_push_service")
    try:
        ZoneInfo(body.time_zone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise malformed("unknown_time_zone", name=body.time_zone) from None
    host = (request.url.hostname or "")[:255]
    subscription = Subscription(
        device_id=session.device_id,
        endpoint=body.endpoint,
        p256dh=body.keys.p256dh,
        auth=body.keys.auth,
        language=language_of(request),
        time_zone=body.time_zone,
        host=host,
        is_public=host == services.notifier.public_host,
        created_at=time.time(),
    )
    if not (await services.notifier.sender()).can_encrypt_for(subscription):
        raise malformed("bad_push_key")
    if not await services.database.write(notices.subscribe, session, subscription):
        raise signed_out()
    return await notice_status(request, session)


@router.delete("", response_model=NoticeStatus)
async def unsubscribe(request: Request, session: OnDevice) -> Response:
    """Stop sending your turn notices to this device."""
    await services_of(request).database.write(notices.unsubscribe, session)
    return answer(NoticeStatus(on=False, waiting=0))
