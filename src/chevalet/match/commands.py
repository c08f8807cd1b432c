"""What players ask of a match. Each function looks at the match, and returns the event to append or refuses."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from chevalet.club.players import UNNAMED
from chevalet.club.shapes import Player
from chevalet.core.deal import new_seed
from chevalet.core.state import Action, put
from chevalet.games import KITS
from chevalet.match import permissions
from chevalet.match.challenge import CHALLENGED, CHALLENGER
from chevalet.match.events import Created, Dealing, Dealt, Event, Seated, Started
from chevalet.match.match import Match
from chevalet.match.permissions import seat_in_hand, seat_of
from chevalet.match.seating.codes import new_code
from chevalet.match.seating.names import name_for
from chevalet.match.seating.seats import HUMAN, STAND_IN, Seat, empty_seat, renumbering, vacated
from chevalet.match.seating.tokens import Caller, hashed, holder_of, new_match_id, new_token
from chevalet.match.setup import Hosting, Setup
from chevalet.support.errors import malformed, refusal

_PLAIN_HOSTING = Hosting()


class Change(NamedTuple):
    """An event to append. For a turn, `action` is its action as already read, which the referee has yet to judge."""

    event: Event
    action: Action | None = None


def _are_taken(seats: Sequence[Seat]) -> bool:
    return not any(seat.is_open for seat in seats)


def _hold_timers(event: Dealing, setup: Setup, seats: Sequence[Seat], caller: int | None) -> None:
    """Make the timers of the people who did not ask for a deal wait until it has reached them."""
    if setup["turn_seconds"]:
        event["unready"] = [at for at, seat in enumerate(seats) if seat.is_played_by_person and at != caller]


def _creation(setup: Setup, seats: Sequence[Seat], host: int, caller: int | None, hosting: Hosting) -> Created:
    event: Created = {"type": "create", "setup": setup, "seats": [seat.to_json() for seat in seats], "host": host}
    if hosting != _PLAIN_HOSTING:
        event["hosting"] = hosting.to_json()
    if not _are_taken(seats) or hosting.manual_start:
        event["code"] = new_code()
    else:
        event["seed"] = new_seed()
        _hold_timers(event, setup, seats, caller)
    return event


def _person(at: int, name: str | None, token: str, language: str, player: Player | None) -> Seat:
    given = player.name if player and name is None else name
    return Seat(HUMAN, name_for(at, given, language), hashed(token)).tied_to(player)


def create(
    setup: Setup,
    kinds: Sequence[str],
    name: str | None,
    token: str,
    language: str = "en",
    player: Player | None = None,
    hosting: Hosting = _PLAIN_HOSTING,
    neighbours: Sequence[str | None] = (),
) -> Created:
    """Seat the caller as the host. `neighbours` names the other seats' people, if they share the host's screen."""
    seats = [empty_seat(kind, KITS[setup["game"]].bots) for kind in kinds]
    host = next((at for at, seat in enumerate(seats) if seat.is_open), None)
    if host is None:
        raise malformed("bad_seats-human")
    seats[host] = _person(host, name, token, language, player)
    if neighbours:
        others = [at for at, seat in enumerate(seats) if seat.is_open]
        if len(others) != len(neighbours):
            raise malformed("bad_seats-together", count=len(others))
        for at, other in zip(others, neighbours, strict=True):
            seats[at] = _person(at, other, new_token(), language, None)
        setup, hosting = {**setup, "together": True, "rated": False}, hosting._replace(manual_start=False)
    return _creation(setup, seats, host, host, hosting)


def create_for_players(
    setup: Setup, players: Sequence[Player], name: str | None, circle: str | None, tournament: str | None
) -> Created:
    """Seat players in this order, and deal. No timer runs until the deal has reached its player."""
    seats = [Seat(HUMAN, player.name, hashed(new_token())).tied_to(player) for player in players]
    return _creation(setup, seats, 0, None, Hosting(name, circle, tournament))


def create_rematch(match: Match, asker: Caller, keeps_circle: bool = True, players: Sequence[Player] = ()) -> Created:
    """Seat the same people again. Those who are among `players` go by the name and the face that they have now."""
    latest, seats = {it.id: it for it in players}, []
    for seat in match.seats:
        if player := latest.get(seat.player or ""):
            seat = seat._replace(name=seat.name if player.name in UNNAMED.values() else player.name, face=player.face)
        seats.append(seat._replace(hints=0, stand_in=None))
    hosting = Hosting(match.hosting.name, match.hosting.circle if keeps_circle else None)
    event = _creation(match.setup, seats, match.host, by := seat_of(match, asker), hosting)
    event["is_rematch"], event["by"] = True, by
    return event


def accept(match: Match, asker: Caller) -> Change | None:
    """Note that the caller is about to be shown their rack in a match that was dealt in their absence."""
    at = match.seat_of(holder_of(asker)) if any(it.is_invited for it in match.stakes) else None
    if at is None or not match.stakes[at].is_invited or match.has_ended:
        return None
    return Change({"type": "accept", "seat": at}) if match.stakes[at].answers_for(match.seats[at]) else None


def create_challenge(setup: Setup, challenger: Player, token: str, challenged: Player, circle: str) -> Created:
    people = [(challenger, token), (challenged, new_token())]
    seats = [Seat(HUMAN, player.name, hashed(secret)).tied_to(player) for player, secret in people]
    event = _creation(setup, seats, CHALLENGER, CHALLENGER, Hosting(circle=circle, manual_start=True))
    event["is_challenge"] = True
    return event


def accept_challenge(match: Match, asker: Caller, present: Container[int]) -> Change | None:
    """Deal. That may be days after the challenge, so a challenger who is away risks nothing until they come."""
    caller = seat_of(match, asker)
    permissions.require_no_closed_challenge(match)
    if match.state:
        return None
    if caller != match.challenged:
        raise refusal("not_allowed")
    event: Started = {"type": "start", "seed": new_seed()}
    if CHALLENGER not in present:
        event["invited"] = CHALLENGER
    _hold_timers(event, match.setup, match.seats, CHALLENGED)
    return Change(event)


def drop_challenge(match: Match, asker: Caller) -> Change | None:
    """Decline or withdraw a challenge. Unlike `leave`, it cannot lose a match that was dealt a moment before."""
    if permissions.loss_of(match, asker) == "left":
        return None
    at = seat_of(match, asker)
    if match.challenge is None:
        raise refusal("already_started" if match.state else "not_allowed")
    return None if match.has_ended else leave(match, asker, at)


def _seating(match: Match, at: int, seat: Seat, caller: int) -> Change:
    event: Seated = {"type": "seat", "seat": at, "as": seat.to_json(), "by": caller}
    if match.state is None and not match.hosting.manual_start and _are_taken(seats := put(match.seats, at, seat)):
        event["seed"] = new_seed()
        _hold_timers(event, match.setup, seats, caller)
    return Change(event)


def join(
    match: Match, name: str | None, token: str, language: str = "en", player: Player | None = None
) -> Change | None:
    """Take the first open seat, or one's own back, unless this token or this player has been given one already."""
    if was_issued(match, token) or (player and match.seat_of(player.id) is not None):
        return None
    permissions.require_no_closed_challenge(match)
    if player and (own := permissions.seat_to_take_back(match, player.id)) is not None:
        return _moving(own, match.stakes[own].dealt._replace(token=hashed(token), hints=match.seats[own].hints))
    at = next((at for at, seat in enumerate(match.seats) if seat.is_open), None)
    if at is None:
        raise refusal("table_full")
    return _seating(match, at, _person(at, name, token, language, player), at)


def was_issued(match: Match, token: str) -> bool:
    """Whether a token holds a seat, or lately did. A request that would issue it again is being sent again."""
    return match.seat_of(hashed(token)) is not None or match.lost_by(hashed(token)) is not None


def leave(match: Match, asker: Caller, at: int) -> Change | None:
    """Give up one's seat for good. It opens again before the deal, and goes to a bot after it.

    Whoever holds a shared screen may ask, and it is nobody's own seat, so that match just ends.
    """
    if permissions.loss_of(match, asker) == "left":
        return None
    permissions.require_may_leave(match, seat_of(match, asker), at)
    if match.is_together:
        return end(match)
    return _seating(match, at, vacated(is_dealt=match.state is not None), at)


def configure(match: Match, asker: Caller, setup: Setup, hosting: Hosting | None = None) -> Change:
    permissions.require_may_configure(match, seat_of(match, asker))
    return Change({"type": "setup", "setup": setup, "hosting": (hosting or match.hosting).to_json()})


def start(match: Match, asker: Caller) -> Change | None:
    """Deal to those who are seated. The open seats are dropped."""
    caller = seat_of(match, asker)
    permissions.require_host(match, caller)
    if match.state:
        return None
    permissions.require_may_start(match, caller)
    moved = renumbering(match.seats)
    event: Started = {"type": "start", "seed": new_seed()}
    _hold_timers(event, match.setup, [match.seats[at] for at in moved], moved[caller])
    return Change(event)


def pause(match: Match, asker: Caller, paused: bool, present: Container[int]) -> Change | None:
    caller = seat_of(match, asker)
    if paused:
        permissions.require_may_pause(match, caller)
    else:
        permissions.require_may_unpause(match, caller, present)
    return None if paused == match.is_paused else Change({"type": "pause", "paused": paused, "by": caller})


def end(match: Match, player_id: str | None = None) -> Change | None:
    """End a match now, on the rounds played and the racks as they stand. It is for the caller to say who may."""
    permissions.require_started(match)
    if match.has_ended:
        return None
    by = match.seat_of(player_id)
    return Change({"type": "end"} if by is None else {"type": "end", "by": by})


def move_to_sheet(match: Match, sheet_id: str, organiser: str | None) -> Change | None:
    """End a tournament's match for a score sheet. Its players may only do so untouched, or a loser would."""
    if match.sheet:
        return None
    if match.has_ended:
        raise refusal("table_closed")
    is_referee = organiser is not None and all(it.dealt.player != organiser for it in match.stakes)
    if not is_referee and (any(it.has_moved for it in match.stakes) or any(seat.bot for seat in match.seats)):
        raise refusal("table_begun")
    return Change({"type": "end", "sheet": sheet_id})


def replace_seat(match: Match, asker: Caller, at: int, kind: str, version: int | None = None) -> Change:
    """Give a seat to a bot, or before the deal open it. Whoever had it loses their token.

    With `version`, only if the match is still as the host saw it: somebody may have sat down since.
    """
    caller = seat_of(match, asker)
    permissions.require_may_replace(match, caller, at)
    if version not in (None, match.version):
        raise refusal("stale_version")
    seat = empty_seat(kind, match.kit.bots)
    if seat.is_open and match.state:
        raise refusal("not_allowed")
    return _seating(match, at, seat, caller)


def stand_in(match: Match, asker: Caller, at: int, active: bool, present: Container[int]) -> Change:
    """Let a bot play for a person, or give the seat back."""
    caller = seat_of(match, asker)
    permissions.require_may_stand_in(match, caller, at, active, present)
    seat = match.seats[at]._replace(stand_in=STAND_IN if active else None)
    event: Seated = {"type": "seat", "seat": at, "as": seat.to_json(), "by": caller}
    if at != caller and at in present:
        event["present"] = True
    return Change(event)


def _moving(at: int, seat: Seat) -> Change:
    return Change({"type": "seat", "seat": at, "as": seat.to_json(), "by": at})


def _relinking(at: int, seat: Seat, by: int | None) -> Change:
    event: Seated = {"type": "seat", "seat": at, "as": seat.to_json(), "relinked": True}
    if by is not None:
        event["by"] = by
    return Change(event)


def move_seat(match: Match, asker: Caller, new: str) -> Change | None:
    """Give the caller's seat a new token. If it is a player's, it stays so."""
    if was_issued(match, new):
        return None
    at = seat_of(match, asker)
    return _moving(at, match.seats[at]._replace(token=hashed(new)))


def end_links(match: Match, player: Player) -> Change | None:
    """End the token of a player's seat, which is then theirs alone."""
    return None if match.seat_of(player.id) is None else move_seat(match, player, new_token())


def expel(match: Match, player: Player) -> Change | None:
    """Have a barred player leave. If the match has ended, only the link to their seat is left to take."""
    at = match.seat_of(player.id)
    return end_links(match, player) if at is None or match.has_ended else leave(match, player, at)


def claim(match: Match, player: Player, token: str) -> Change | None:
    """Make the seat of a token a player's. The token stops working. If it was another player's, everybody is told."""
    own, lost = match.seat_of(player.id), match.lost_by(hashed(token))
    if lost and lost.loss == "moved" and lost.seat == own:
        return None
    at = seat_of(match, token)
    if own not in (None, at):
        raise refusal("already_seated")
    return _moving(at, match.seats[at]._replace(token=hashed(new_token())).tied_to(player))


def pass_seat(match: Match, old_player_id: str, player: Player) -> Change | None:
    """Give one player's seat to another, if the first has a seat and the second has none."""
    at = match.seat_of(old_player_id)
    if at is None or match.seat_of(player.id) is not None:
        return None
    return _relinking(at, match.seats[at]._replace(token=hashed(new_token())).tied_to(player), None)


def relink(match: Match, asker: Caller, at: int, new: str) -> Change | None:
    """As the host, give a person's seat a new token, and take it from whoever had it."""
    caller = seat_of(match, asker)
    permissions.require_may_relink(match, caller, at)
    if was_issued(match, new):
        return None
    return _relinking(at, match.seats[at]._replace(token=hashed(new)).tied_to(None), caller)


def relink_as_owner(match: Match, at: int, new: str) -> Change:
    """Do the same as the owner of the server, for any person's seat."""
    permissions.require_person(match, at)
    return _relinking(at, match.seats[at]._replace(token=hashed(new)).tied_to(None), None)


def follow_move(rematch: Match, earlier: Match, at: int) -> Change | None:
    """Move a seat of a rematch as it has moved in the earlier match, if it still has the token that it had there."""
    seat, model = rematch.seats[at], earlier.seats[at]
    lost = earlier.lost_by(seat.token)
    if lost is None or model.token is None or rematch.seat_of(model.player) not in (None, at):
        return None
    moved = seat._replace(token=model.token, player=model.player, face=model.face)
    if lost.loss != "relinked":
        return _moving(at, moved)
    by = dict(earlier.history.linked_by)[at]
    # Someone who was the host there, and is not here, has no say over this seat.
    return _relinking(at, moved, by) if by in (None, rematch.host) else None


def act(match: Match, asker: Caller, version: int, action: Mapping[str, object]) -> Change:
    at = seat_in_hand(match, asker)
    if not match.rounds.version <= version <= match.version:
        raise refusal("stale_version")
    if action["type"] == "next_round":
        permissions.require_may_deal(match)
        event: Dealt = {"type": "deal", "seed": new_seed(), "by": at}
        _hold_timers(event, match.setup, match.seats, at)
        return Change(event)
    permissions.require_turn(match, at)
    chosen = match.game.parse_action(action)
    if chosen.source == "penalty":  # Only the timer makes this draw.
        raise malformed("bad_action-source", game=match.game.name, source=chosen.source)
    return acting(at, chosen)


def acting(at: int, action: Action) -> Change:
    return Change({"type": "action", "seat": at, "action": action.to_json()}, action)


def time_out(at: int, action: Action) -> Change:
    """Make an action for a person whose time has run out."""
    return Change({"type": "action", "seat": at, "action": action.to_json(), "timeout": True}, action)


def ready(match: Match, asker: Caller, round_number: int) -> Change | None:
    """Say that the deal of a round has reached the caller."""
    at = seat_in_hand(match, asker)
    return Change({"type": "ready", "seat": at}) if at in match.clock.unready and round_number == match.round else None


def hint(match: Match, asker: Caller) -> Change | None:
    at = seat_in_hand(match, asker)
    permissions.require_may_hint(match, at)
    return None if match.rounds.hinted else Change({"type": "hint", "seat": at})


def vote(match: Match, asker: Caller, typed: str, agrees: bool | None = None) -> Change | None:
    """On one's own turn, ask the table to accept a word. With `agrees`, answer another's question."""
    at, question = seat_in_hand(match, asker), match.rounds.question
    found = match.game.look_up(match.rules, typed)
    if found.reason is None:
        return None
    match.game.accepting(match.rules, [found.word])
    question = question if question and question.word == found.word else None
    if agrees is None:
        permissions.require_turn(match, at)
        is_repeat = question is not None and question.refused_by is None
    elif question is None or at == match.turn:
        raise refusal("no_question")
    else:
        is_repeat = question.answered(at, agrees) == question
    return (
        None if is_repeat else Change({"type": "word", "seat": at, "word": found.word, "agrees": agrees is not False})
    )


def rematch(match: Match, asker: Caller) -> Change | None:
    at = seat_of(match, asker)
    permissions.require_may_rematch(match)
    return None if match.rematch else Change({"type": "rematch", "id": new_match_id(), "by": at})
