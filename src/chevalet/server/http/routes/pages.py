"""The page and its sentences, and the routes that a host's monitoring reads."""

import zlib

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from chevalet.server.http.answers import Health, answer
from chevalet.server.http.refusals import REFUSALS
from chevalet.server.http.shell import STYLES, screens, shell, styles
from chevalet.server.services import services_of
from chevalet.support.errors import refusal
from chevalet.support.text import LOCALES, Language, catalogue

# Each address of the page, and the folder of its screen in `web/js`.
PAGES = {
    "/": "home",
    "/new": "new-match",
    "/t/{table_id}": "match",
    "/me": "me",
    "/me/statistics": "me",
    "/solver": "solver",
    "/pad": "pad",
    "/pad/{sheet_id}": "pad",
    "/learn/{game}": "learn",
    "/c": "circle",
    "/c/{circle_id}": "circle",
    "/c/{circle_id}/tournament": "circle",
    "/tournament/{tournament_id}": "tournament",
    "/tournament/{tournament_id}/board": "tournament",
    "/puzzle": "puzzle",
    "/puzzle/daily": "puzzle",
    "/puzzle/archive": "puzzle",
    "/puzzle/series": "puzzle",
    "/puzzle/missed": "puzzle",
    "/review": "review",
    "/docs": "docs",
}
router = APIRouter(tags=["operation"])


async def page(request: Request) -> Response:
    return HTMLResponse(shell(PAGES[request.scope["route"].path]))


def is_from_address_bar(request: Request) -> bool:
    is_for_programs = request.scope["path"].startswith(("/api/", "/static/"))
    return (
        request.method in ("GET", "HEAD") and "text/html" in request.headers.get("accept", "") and not is_for_programs
    )


def nothing_here() -> Response:
    """Answer an unknown address with the page, which says so in the player's language."""
    return HTMLResponse(shell(), 404, {"Vary": "Accept"})


for path in PAGES:
    router.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)


@router.get(STYLES, include_in_schema=False)
async def stylesheet(request: Request) -> Response:
    body = styles().encode()
    headers = {"ETag": f'"{zlib.crc32(body):x}"'}
    if headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(body, media_type="text/css", headers=headers)


@router.get("/locales/{language}.json", include_in_schema=False)
async def sentences(language: Language) -> Response:
    names = [path.stem for path in sorted(LOCALES.glob("page*.toml"))]
    # The page reads melds itself, and says what is wrong with one in the referee's words.
    faults = {key: text for key, text in catalogue("messages", language).items() if key.startswith("meld.")}
    return answer({key: text for name in names for key, text in catalogue(name, language).items()} | faults)


@router.get("/locales/{language}/{screen}.json", include_in_schema=False)
async def sentences_of_screen(language: Language, screen: str) -> Response:
    if screen not in screens() or not screens()[screen]["sentences"]:
        raise refusal("not_found")
    return answer(catalogue(f"screen-{screen}", language))


@router.get("/healthz", response_model=Health, responses=REFUSALS)
async def health(request: Request) -> Response:
    """Answer 200 when the database can be read and written."""
    services = services_of(request)
    await services.events.next_due()
    await services.database.require_health()
    return answer(Health(status="ok"))


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request) -> Response:
    if request.scope["server"][1] == services_of(request).settings.tunnel_port:
        raise refusal("not_found")
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
