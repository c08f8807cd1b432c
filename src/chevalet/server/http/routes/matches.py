"""Creating, joining and playing a match. The paths call it a table."""

from collections.abc import Container
from functools import partial
from itertools import count

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from chevalet.api import bodies
from chevalet.club.shapes import Player
from chevalet.match import commands, permissions
from chevalet.match.events import Created
from chevalet.match.match import Match
from chevalet.match.seating.tokens import derived_match_id, derived_token, hashed, holder_of, new_match_id, new_token
from chevalet.match.setup import Hosting
from chevalet.records import RecordJson
from chevalet.server.db.chat import author_of
from chevalet.server.db.club import circles, players
from chevalet.server.db.owner import people
from chevalet.server.http import answers
from chevalet.server.http.answers import answer, while_wanted
from chevalet.server.http.callers import Caller, Newcomer
from chevalet.server.http.credentials import Key, bearer_of, is_by_cookie, player_of, token_for
from chevalet.server.http.links import link_to, qr_code
from chevalet.server.http.refusals import REFUSALS, language_of
from chevalet.server.http.views import A_VIEW, answer_view, wants_detail
from chevalet.server.live.services import services_of
from chevalet.server.work import jobs
from chevalet.server.work.allowances import caller_of
from chevalet.study.solve.solutions import FirstHint, FullHint, SecondHint
from chevalet.support.errors import refusal

router = APIRouter(prefix="/api/tables", tags=["tables"], responses=REFUSALS)


def _invite(request: Request, match_id: str) -> str:
    return link_to(request, f"/t/{match_id}")


@router.post("/{table_id}/actions", **A_VIEW)
async def act(request: Request, table_id: str, body: bodies.Turn, caller: Caller) -> Response:
    """Play, draw, or deal the next round. The action is stored before this answers."""
    action = vars(body.action) | {"from": body.action.source}
    match = await services_of(request).matches.change(
        table_id, lambda it: commands.act(it, caller, body.version, action)
    )
    return await answer_view(request, match, caller)


async def _require_member(request: Request, circle: str, player: Player | None) -> None:
    if player is None or not (await services_of(request).database.read(circles.is_member, circle, player.id)):
        raise refusal("no_such_circle")


@router.post("", response_model=answers.Created)
async def create(request: Request, body: bodies.NewTable, caller: Newcomer, key: Key) -> Response:
    """Create a match. The caller is its host, in the first human seat."""
    services, player, is_page = services_of(request), player_of(caller), is_by_cookie(request, caller)
    setup, hosting = body.for_seats(len(body.seats), services.kits), body.hosting_after(Hosting())
    match_id = derived_match_id(key, holder_of(player), body.model_dump()) if key else new_match_id()
    if is_page:
        token = new_token()
    else:
        token = _devices_token(request, match_id) if player and not key else token_for(key, player, "create", match_id)
    event = commands.create(setup, body.seats, body.name, token, language_of(request), player, hosting, body.neighbours)
    if hosting.circle:
        await _require_member(request, hosting.circle, player)
    services.creations.spend(caller_of(request.scope))
    await services.matches.create(match_id, event)
    return answer(answers.Created(id=match_id, token="" if is_page else token, invite=_invite(request, match_id)))


def _devices_token(request: Request, match_id: str, lost: Container[str | None] = ()) -> str:
    """Return the seat's token for a player's bearer. It is the same each time that they ask, until it is lost."""
    tokens = (derived_token(bearer_of(request), match_id, number) for number in count())
    return next(token for token in tokens if hashed(token) not in lost)


@router.get("/{table_id}", **A_VIEW)
async def view(request: Request, table_id: str, caller: Caller) -> Response:
    """Get the caller's view, or without a token a spectator's."""
    services = services_of(request)
    match = await services.to_show(table_id)
    if caller and not wants_detail(request):
        match = await services.reached(match, caller)
    return await answer_view(request, match, caller)


@router.post("/{table_id}/join", response_model=answers.Token)
async def join(request: Request, table_id: str, body: bodies.Join, caller: Newcomer, key: Key) -> Response:
    """Take the first open seat. A player who has a seat, or has lost it by a link since the deal, gets that one."""
    player, is_page, language = player_of(caller), is_by_cookie(request, caller), language_of(request)
    token = new_token() if is_page else token_for(key, player, "join", table_id, body.name)

    def decide(match: Match) -> commands.Change | None:
        nonlocal token
        if player and not is_page and not key:
            token = _devices_token(request, table_id, {it.holder for it in match.history.lost_tokens})
        if player and not is_page and match.seat_of(player.id) is not None:
            return commands.move_seat(match, player, token)  # Only its hash is kept, so another device gets a new one.
        return commands.join(match, body.name, token, language, player)

    services = services_of(request)
    # Or joining and leaving could fill the match's log.
    services.joins.spend(f"{caller_of(request.scope)} {table_id[:32]}")
    await services.matches.move_seat(table_id, decide)
    return answer(answers.Token(token="" if is_page else token))


@router.post("/{table_id}/ready", **A_VIEW)
async def ready(request: Request, table_id: str, body: bodies.Ready, caller: Caller) -> Response:
    """Say that you have been shown a round. Until then, your timer does not run in it."""
    match = await services_of(request).matches.change(table_id, lambda it: commands.ready(it, caller, body.round))
    return await answer_view(request, match, caller)


@router.get("/{table_id}/record", response_model=RecordJson, name="record")
async def get_record(request: Request, table_id: str) -> Response:
    """Get the record of the finished rounds."""
    services = services_of(request)
    match = await services.matches.fresh(table_id)
    return answer(await while_wanted(request, services.matches.from_log(table_id, jobs.record_of, match)))


@router.get("/{table_id}/invite", response_model=answers.Invitation)
async def invite(request: Request, table_id: str) -> Response:
    """Get the match's link, and its QR code as a data URL."""
    services = services_of(request)
    url = _invite(request, (await services.matches.fresh(table_id)).id)
    return answer(answers.Invitation(url=url, qr=qr_code(url)))


@router.post("/{table_id}/hint", response_model=FullHint | SecondHint | FirstHint)
async def hint(request: Request, table_id: str, body: bodies.Hint, caller: Caller) -> Response:
    """Ask whether anything can be laid (stage 1), which pieces (2), or for the moves (3). The others are told."""
    services, language = services_of(request), language_of(request)
    match = await services.matches.fresh(table_id)
    permissions.require_may_hint(match, seat := permissions.seat_in_hand(match, caller))
    position = match.game.position(permissions.require_started(match), seat)
    found = await while_wanted(request, services.pools.play.run(jobs.hint, match.kit, position, body.stage, language))
    await services.matches.change(table_id, lambda it: commands.hint(it, caller))  # Only a hint that is given counts.
    return answer(found)


@router.post("/{table_id}/words", **A_VIEW)
async def vote(request: Request, table_id: str, body: bodies.Vote, caller: Caller) -> Response:
    """At letters, ask the table to accept a word that the list lacks (on your turn), or answer who has asked."""
    matches = services_of(request).matches
    match = await matches.change(table_id, lambda it: commands.vote(it, caller, body.word, body.agrees))
    return await answer_view(request, match, caller)


@router.put("/{table_id}/setup", **A_VIEW)
async def configure(request: Request, table_id: str, body: bodies.TableOptions, caller: Caller) -> Response:
    """Change the game or its rules before the deal (host)."""
    matches = services_of(request).matches

    def decide(match: Match) -> commands.Change:
        setup = body.for_seats(len(match.seats), match.kits)
        return commands.configure(match, caller, setup, body.hosting_after(match.hosting))

    if body.circle and body.circle != (match := await matches.fresh(table_id)).hosting.circle:
        permissions.require_may_configure(match, permissions.seat_of(match, caller))
        await _require_member(request, body.circle, player_of(caller))
    return await answer_view(request, await matches.change(table_id, decide), caller)


@router.post("/{table_id}/start", **A_VIEW)
async def start(request: Request, table_id: str, caller: Caller) -> Response:
    """Deal to those who are seated (host). The open seats are dropped, and the others are numbered again."""
    match = await services_of(request).matches.change(table_id, lambda it: commands.start(it, caller))
    return await answer_view(request, match, caller)


def _are_members(connection: Connection, match: Match) -> bool:
    """Say whether both players of a challenge are still in its circle."""
    seated = [it.player for it in match.seats if it.player] if match.challenge else []
    return all(circles.is_member(connection, match.hosting.circle or "", it) for it in seated)


@router.post("/{table_id}/challenge/accept", **A_VIEW)
async def accept_challenge(request: Request, table_id: str, caller: Caller) -> Response:
    """Accept the challenge that was made to you, which deals."""
    services = services_of(request)
    if not await services.database.read(_are_members, await services.matches.fresh(table_id)):
        raise refusal("challenge_over")

    def decide(match: Match) -> commands.Change | None:
        return commands.accept_challenge(match, caller, services.hub.present(table_id))

    return await answer_view(request, await services.matches.change(table_id, decide), caller)


@router.delete("/{table_id}/challenge", response_model=answers.Done)
async def drop_challenge(request: Request, table_id: str, caller: Caller) -> Response:
    """Decline a challenge, withdraw your own, or put it away once it was declined. After the deal, this is refused."""
    await services_of(request).matches.change(table_id, lambda it: commands.drop_challenge(it, caller))
    return answer(answers.Done())


@router.put("/{table_id}/pause", **A_VIEW)
async def pause(request: Request, table_id: str, body: bodies.Pause, caller: Caller) -> Response:
    """Stop play, timers and bots, or let them go on (host). While the host is away, anyone seated may resume."""
    services = services_of(request)

    def decide(match: Match) -> commands.Change | None:
        return commands.pause(match, caller, body.paused, services.hub.present(table_id))

    return await answer_view(request, await services.matches.change(table_id, decide), caller)


@router.put("/{table_id}/seats/{seat}", **A_VIEW)
async def replace_seat(request: Request, table_id: str, seat: int, body: bodies.SeatKind, caller: Caller) -> Response:
    """Give a seat to a bot, or open it before the deal, removing whoever has it (host)."""
    matches = services_of(request).matches
    match = await matches.change(table_id, lambda it: commands.replace_seat(it, caller, seat, body.kind, body.version))
    return await answer_view(request, match, caller)


@router.delete("/{table_id}/seats/{seat}", response_model=answers.Done)
async def leave(request: Request, table_id: str, seat: int, caller: Caller) -> Response:
    """Give up your own seat. It opens again before the deal, and goes to a bot after it."""
    await services_of(request).matches.change(table_id, lambda it: commands.leave(it, caller, seat))
    return answer(answers.Done())


@router.put("/{table_id}/seats/{seat}/stand-in", **A_VIEW)
async def stand_in(request: Request, table_id: str, seat: int, body: bodies.StandIn, caller: Caller) -> Response:
    """Let a bot play for a person who has left, or take your own seat back."""
    services = services_of(request)

    def decide(match: Match) -> commands.Change:
        return commands.stand_in(match, caller, seat, body.active, services.hub.present(table_id))

    return await answer_view(request, await services.matches.change(table_id, decide), caller)


def _rematch(connection: Connection, match: Match, caller: str | Player | None) -> Created:
    seated, circle = [seat.player for seat in match.seats if seat.player], match.hosting.circle
    asker = match.seats[permissions.seat_of(match, caller)].player
    keeps_circle = circle is not None and circles.may_open_rematch(connection, circle, asker, seated)
    return commands.create_rematch(match, caller, keeps_circle, players.with_ids(connection, seated))


@router.post("/{table_id}/rematch", response_model=answers.Rematch)
async def rematch(request: Request, table_id: str, caller: Caller) -> Response:
    """Get the id of a new match with the same seats, tokens and rules. All who ask get the same one."""
    services = services_of(request)
    services.creations.spend(caller_of(request.scope))
    match = await services.matches.change(table_id, lambda it: commands.rematch(it, caller))
    assert match.rematch is not None
    await services.matches.create(match.rematch, await services.database.read(_rematch, match, caller))
    await services.matches.carry_moves(await services.matches.fresh(table_id))  # A seat may have moved meanwhile.
    for player in await services.database.read(people.barred_among, [it.player for it in match.seats if it.player]):
        await services.matches.change(match.rematch, partial(commands.expel, player=player))
    return answer(answers.Rematch(id=match.rematch))


@router.post("/{table_id}/reactions", response_model=answers.Done)
async def react(request: Request, table_id: str, body: bodies.Reaction, caller: Caller) -> Response:
    """Show a preset reaction to those who are watching. It is not stored."""
    services = services_of(request)
    seat = permissions.seat_of(match := await services.matches.fresh(table_id), caller)
    services.reactions.spend(f"{table_id}/{seat}")
    services.hub.react(table_id, seat, body.reaction, author_of(match.seats[seat].player, match.seats[seat].token))
    return answer(answers.Done())
