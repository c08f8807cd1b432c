"""The page's addresses."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from chevalet.server.http.static import FOLDERS
from chevalet.server.live.services import services_of
from chevalet.support.text import WEB

INDEX = (WEB / "index.html").read_bytes()
MEMBERS_INDEX = INDEX.replace(b"<html", b"<html data-members-only", 1)
MANIFEST = (WEB / "manifest.webmanifest").read_bytes()
# The addresses at which `web/js/main.js` has a screen.
PAGES = (
    "/",
    "/new",
    "/together",
    "/t/{table_id}",
    "/me",
    "/me/statistics",
    "/solver",
    "/pad",
    "/pad/{sheet_id}",
    "/learn/{game}",
    "/c",
    "/c/{circle_id}",
    "/c/{circle_id}/tournament",
    "/tournament/{tournament_id}",
    "/tournament/{tournament_id}/board",
    "/puzzle",
    "/puzzle/daily",
    "/puzzle/archive",
    "/puzzle/series",
    "/puzzle/missed",
    "/review",
    "/docs",
    "/owner",
)
router = APIRouter(tags=["operation"])


async def page(request: Request) -> Response:
    return HTMLResponse(_index(request))


def _index(request: Request) -> bytes:
    return MEMBERS_INDEX if services_of(request).settings.members_only else INDEX


def is_from_address_bar(request: Request) -> bool:
    is_for_programs = request.scope["path"].startswith(tuple(f"/{it}/" for it in ("api", *FOLDERS)))
    return (
        request.method in ("GET", "HEAD") and "text/html" in request.headers.get("accept", "") and not is_for_programs
    )


def nothing_here(request: Request) -> Response:
    """Answer an unknown address with the page, which says so in the player's language."""
    return HTMLResponse(_index(request), 404, {"Vary": "Accept"})


for path in PAGES:
    router.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)


@router.get("/manifest.webmanifest", include_in_schema=False)
async def manifest() -> Response:
    return Response(MANIFEST, media_type="application/manifest+json")
