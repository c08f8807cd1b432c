"""All that is stored with an event: the match's row, its listing, and at the end its result."""

from functools import partial

from chevalet.match import due
from chevalet.match.events import Event, Seated
from chevalet.match.log.erasure import NOBODY
from chevalet.match.match import Match
from chevalet.match.seating.seats import renumbering
from chevalet.match.views.summary import summary_of
from chevalet.server.db import chat, listings
from chevalet.server.db.club import results, seasons, tournaments
from chevalet.server.db.event_log import Effect, Entry
from chevalet.server.db.listings import Listing
from chevalet.server.db.sheets import tables


def entry_for(before: Match | None, match: Match, event: Event, *more: Effect) -> Entry:
    """Return the entry for an event that leads from `before` to `match`."""
    finished_at = event["at"] if match.has_ended else None
    turn = match.state.turn if match.state and not match.state.over and not match.is_paused else None
    effects = list(more)
    is_erasure = event["type"] == "forget"  # Then `before` is without the player too, and unlike what is listed.
    is_news = before is None or _listed(before) != _listed(match)
    if is_erasure or (is_news and (_is_findable(match) or (before and _is_findable(before)))):
        effects.append(partial(listings.keep, listing=_listing(match)))
        has_result = match.has_ended and not match.sheet and not match.challenge
        if before and has_result and (not before.has_ended or _is_claim(before, match)):
            effects.append(partial(results.record, summary=summary_of(match)))
    circle, tournament = match.hosting.circle, match.hosting.tournament
    if circle and match.is_rated and not (before and before.state):
        players = {at: seat.player for at, seat in enumerate(match.seats) if seat.player}
        effects.append(partial(seasons.enrol, circle_id=circle, match_id=match.id, players=players))
    if circle and tournament and before and event["type"] == "seat" and _takes_seat_back(before, event):
        player = event["as"].get("player", "")
        effects.append(partial(tournaments.welcome_back, circle_id=circle, tournament_id=tournament, player_id=player))
    if event["type"] == "end" and match.sheet:
        effects.append(partial(tables.open_for, match=match))
    if before and event["type"] == "start":
        effects.append(partial(chat.renumber, match_id=match.id, seats=renumbering(before.seats)))
    return Entry(match.id, match.version, event, due.due_at(match), finished_at, turn, match.status, effects)


def _is_findable(match: Match) -> bool:
    """Whether a code, a circle or a player leads to a match. Of any other, nothing is kept but the log."""
    has_player = any(seat.player for seat in match.seats) or match.history.lost_players
    return bool(has_player or match.open_code or match.hosting.circle or match.hosting.tournament)


def _listed(match: Match) -> tuple[object, ...]:
    """Return what a listing is made from."""
    return match.seats, match.setup, match.hosting, len(match.results), match.rounds.were_ended, match.challenge


def _is_claim(before: Match, match: Match) -> bool:
    return any(seat.player and before.seat_of(seat.player) is None for seat in match.seats)


def _takes_seat_back(before: Match, event: Seated) -> bool:
    at, new = event["seat"], event["as"]
    return bool(event.get("by") == at and before.seats[at].stand_in and new["token"] and not new["stand_in"])


def _listing(match: Match) -> Listing:
    seats = {seat.player: at for at, seat in enumerate(match.seats) if seat.player}
    circle = match.hosting.circle if any(seat.token for seat in match.seats) else None
    latest = {it.holder: it for it in match.history.lost_players if it.holder not in seats and it.holder != NOBODY}
    lost = [it for it in latest.values() if it.loss != "left"]
    return Listing(summary_of(match), seats, lost, circle, match.open_code)
