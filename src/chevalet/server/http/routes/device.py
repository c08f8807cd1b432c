"""The game that needs no server, as `chevalet site` writes it. It is offered once its runtime has been fetched."""

import asyncio
import logging
import mimetypes
from functools import cache

from fastapi import APIRouter, Response
from typing_extensions import TypedDict

from chevalet.server.http.answers import answer
from chevalet.site import files, runtime
from chevalet.support.errors import refusal

FOLDER = "/device/"
router = APIRouter(tags=["operation"])
log = logging.getLogger(__name__)
_building = asyncio.Lock()


class DeviceOffer(TypedDict):
    """The address of the game that runs on a device by itself, if this server has it."""

    address: str | None


@cache
def _site() -> dict[str, bytes]:
    """It is made when it is first asked for, so that the server starts no later."""
    try:
        return files.site(FOLDER)
    except (runtime.CannotBuild, OSError) as error:
        log.warning("the game for devices could not be made; run `chevalet site DIR`", extra={"cause": str(error)})
        return {}


@router.get("/api/device", response_model=DeviceOffer)
async def offer() -> Response:
    """Say where the game is that needs no network."""
    is_offered = bool(_site()) if _site.cache_info().currsize else runtime.is_fetched()
    return answer(DeviceOffer(address=FOLDER if is_offered else None))


@router.api_route(FOLDER + "{path:path}", methods=["GET", "HEAD"], include_in_schema=False)
async def file(path: str) -> Response:
    async with _building:
        site = await asyncio.to_thread(_site) if runtime.is_fetched() else {}
    if (name := path or "index.html") not in site:
        raise refusal("not_found")
    # The service worker also answers for the server's own pages, when they cannot be had.
    return Response(site[name], headers={"Service-Worker-Allowed": "/"}, media_type=mimetypes.guess_type(name)[0])
