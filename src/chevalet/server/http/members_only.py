"""Who may use a server that is for members only. A route of the API is closed to all others, unless it is listed here.

A member belongs to one of the server's circles. A guest has the link of a table, or of a circle that they have yet to
join. Everybody else is a stranger.
"""

from collections.abc import Awaitable, Callable

from fastapi import Request
from starlette.requests import HTTPConnection

from chevalet.match.seating.tokens import hashed, is_match_id
from chevalet.server.db.club import admission
from chevalet.server.http.callers import player_behind
from chevalet.server.http.middleware.guard import RECORD_ROUTES
from chevalet.server.live.services import services_of
from chevalet.support.errors import refusal

HEADER = "Invitation"  # A table's id, or the secret of a circle's link.
TABLE = "/api/tables/{table_id}"

# These make nothing new for a stranger, and keep no worker busy. Each still refuses what is not the caller's.
OPEN = {
    "GET /api/games",
    "GET /api/device",
    # The ways in.
    "GET /api/codes/{code}",
    "POST /api/circles/join",
    "GET /api/sessions",
    "POST /api/sessions",
    "POST /api/welcome",
    # One's own player.
    "GET /api/me",
    "PUT /api/me",
    "DELETE /api/me",
    "GET /api/me/export",
    "GET /api/me/history",
    "GET /api/me/history/{table_id}",
    "GET /api/me/ratings/{game}",
    "GET /api/me/statistics",
    "POST /api/me/switch",
    "POST /api/me/merge",
    "POST /api/me/recovery",
    "POST /api/me/codes",
    "GET /api/me/devices",
    "DELETE /api/me/devices/{device_id}",
    "GET /api/me/notices",
    "PUT /api/me/notices",
    "DELETE /api/me/notices",
    "GET /api/me/notices/key",
    # A page that was following one of these learns from it that its player has been removed.
    "GET /api/circles/{circle_id}",
    "GET /api/tournaments/{tournament_id}",
    # Following a score sheet, and deleting one's own.
    "GET /api/sheets/{sheet_id}",
    "GET /api/sheets/{sheet_id}/version",
    "GET /api/sheets/{sheet_id}/invitation",
    "DELETE /api/sheets/{sheet_id}",
    # A table's id is its invitation, so a turn needs no query, and a game that has begun can always be finished.
    f"GET {TABLE}",
    f"WS {TABLE}/live",
    f"GET {TABLE}/invite",
    f"GET {TABLE}/record",
    f"POST {TABLE}/actions",
    f"POST {TABLE}/ready",
    f"POST {TABLE}/words",
    f"POST {TABLE}/start",
    f"PUT {TABLE}/setup",
    f"PUT {TABLE}/pause",
    f"POST {TABLE}/token",
    f"POST {TABLE}/claim",
    f"PUT {TABLE}/seats/{{seat}}",
    f"DELETE {TABLE}/seats/{{seat}}",
    f"PUT {TABLE}/seats/{{seat}}/stand-in",
    f"POST {TABLE}/seats/{{seat}}/link",
    f"POST {TABLE}/reactions",
    f"GET {TABLE}/chat",
    f"POST {TABLE}/chat",
    f"POST {TABLE}/chat/{{number}}/report",
}


def _invitation(request: Request) -> str:
    table_id: str | None = request.path_params.get("table_id")
    return table_id or request.headers.get(HEADER, "").strip()


async def _at_any_table(request: Request) -> bool:
    table_id = _invitation(request)
    return is_match_id(table_id) and await services_of(request).database.read(admission.is_table, table_id)


async def _at_a_members_table(request: Request) -> bool:
    """A table of somebody who has been removed, or from before the server was closed, invites nobody."""
    table_id = _invitation(request)
    return is_match_id(table_id) and await services_of(request).database.read(admission.is_members_table, table_id)


async def _beside_a_member(request: Request) -> bool:
    """Or guests could play on for ever, from one rematch to the next."""
    services = services_of(request)
    seated = [seat.player for seat in (await services.matches.fresh(_invitation(request))).seats if seat.player]
    return await services.database.read(admission.has_member, seated)


async def _to_make_a_player(request: Request) -> bool:
    services, invitation = services_of(request), _invitation(request)
    if await _at_a_members_table(request):
        services.guests.spend(invitation)
        return True
    return await services.database.read(admission.is_invite, hashed(invitation) or "")


async def _to_review(request: Request) -> bool:
    if await _is_member(request) or not await _at_a_members_table(request):
        return False  # A member is let in as one, and may send any record.
    request.state.guest_of = _invitation(request)
    return True


def guest_of(request: Request) -> str | None:
    """Return the id of the only table that the caller may review, if they were let in as its guest."""
    return getattr(request.state, "guest_of", None)


# What an invitation opens, and the check of it.
FOR_GUESTS: dict[str, Callable[[Request], Awaitable[bool]]] = {
    "POST /api/players": _to_make_a_player,
    f"POST {TABLE}/join": _at_a_members_table,
    f"POST {TABLE}/hint": _at_a_members_table,
    f"POST {TABLE}/rematch": _beside_a_member,
    # The page needs these two to make a turn.
    "POST /api/judge": _at_any_table,
    "POST /api/pieces": _at_any_table,
    **{f"POST {path}": _to_review for path in RECORD_ROUTES},
}


async def _is_member(request: Request) -> bool:
    player = await player_behind(request)
    return player is not None and await services_of(request).database.read(admission.has_member, [player.id])


async def admit(connection: HTTPConnection) -> None:
    """Refuse a caller who may not use this route. The page is for everybody, and the owner's routes have a guard."""
    path, route = connection.scope["path"], f"{connection.scope.get('method', 'WS')} {connection.scope['route'].path}"
    if route in OPEN or not path.startswith("/api/") or f"{path}/".startswith("/api/owner/"):
        return
    if isinstance(connection, Request):
        is_invited = FOR_GUESTS.get(route)
        if (is_invited and await is_invited(connection)) or await _is_member(connection):
            return
    raise refusal("members_only")
