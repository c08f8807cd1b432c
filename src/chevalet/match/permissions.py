"""Who may do what in a match. Commands and views ask the same checks, so a button is shown only if it will work."""

from collections.abc import Callable, Container
from typing import Literal, ParamSpec, cast

from typing_extensions import TypedDict

from chevalet.club.shapes import Player
from chevalet.core.state import State
from chevalet.match.match import Match
from chevalet.match.seating.seats import Loss
from chevalet.match.seating.tokens import Caller, holder_of
from chevalet.support.errors import ChevaletError, illegal, refusal
from chevalet.support.text import Text

P = ParamSpec("P")
MatchAction = Literal["play", "draw", "next_round"]
_WHY_LOST: dict[Loss, Text] = {
    "removed": Text("refusal.seat_removed"),
    "left": Text("refusal.seat_left"),
    "moved": Text("refusal.seat_moved"),
    "relinked": Text("refusal.seat_relinked"),
}


class Permissions(TypedDict):
    """What the caller may do now, besides the view's `actions`. The lists are of the seats that it may be done to."""

    configure: bool
    hint: bool
    leave: bool
    rematch: bool
    take_seat_back: bool
    start: bool
    pause: bool
    resume: bool
    chat: bool
    relink: list[int]
    replace: list[int]
    hand_over: list[int]


def seat_of(match: Match, caller: Caller) -> int:
    seat = match.seat_of(holder_of(caller))
    if seat is not None:
        return seat
    if loss := loss_of(match, caller):
        raise ChevaletError("wrong_token", _WHY_LOST[loss])
    if isinstance(caller, Player):
        raise ChevaletError("wrong_token", Text("refusal.no_seat"))
    raise refusal("wrong_token" if caller else "missing_token")


def seat_in_hand(match: Match, caller: Caller) -> int:
    own, in_hand = seat_of(match, caller), match.seat_in_hand(holder_of(caller))
    return own if in_hand is None else in_hand


def viewpoint_of(match: Match, caller: Caller) -> int | None:
    """Return the seat whose view a caller gets. A player with no seat is a spectator; a token with none is refused."""
    return seat_in_hand(match, caller) if caller and isinstance(caller, str) else match.seat_in_hand(holder_of(caller))


def loss_of(match: Match, caller: Caller) -> Loss | None:
    """Say how a caller lost their seat, if they lately did."""
    lost = match.lost_by(holder_of(caller))
    return lost.loss if lost else None


def require_host(match: Match, caller: int) -> None:
    if match.hosting.tournament:
        raise ChevaletError("not_host", Text("refusal.no_host"))
    if caller != match.host:
        raise refusal("not_host")
    if match.challenge:  # Its seats and its rules are what the other is asked to accept.
        raise refusal("not_allowed")


def require_no_closed_challenge(match: Match) -> None:
    if match.challenge and match.challenged is None:
        raise refusal("challenge_over")


def require_may_configure(match: Match, caller: int) -> None:
    require_host(match, caller)
    if match.state:
        raise refusal("already_started")


def _require_other_seat(match: Match, caller: int, at: int) -> None:
    require_host(match, caller)
    if at == match.host or not 0 <= at < len(match.seats):
        raise refusal("not_allowed")


def require_may_replace(match: Match, caller: int, at: int) -> None:
    """The opponents of a rated match are those of its deal. Only a person who has yet to move can be sent away."""
    _require_other_seat(match, caller, at)
    stake = match.stakes[at] if match.stakes and not match.has_ended else None
    if stake and stake.is_rated and not stake.left_at and (stake.has_moved or stake.dealt.bot):
        raise ChevaletError("not_allowed", Text("refusal.rated_seat"))


def seat_to_take_back(match: Match, holder: str | None) -> int | None:
    """Return the seat that a player still answers for, and has lost by a link."""
    lost = match.lost_by(holder)
    if lost is None or lost.loss not in ("relinked", "moved") or match.has_ended:
        return None
    return next((at for at, it in enumerate(match.stakes) if it.dealt.player == holder and not it.left_at), None)


def require_may_start(match: Match, caller: int) -> None:
    require_may_configure(match, caller)
    if sum(not seat.is_open for seat in match.seats) < match.game.seats[0]:
        raise refusal("too_few_players", low=match.game.seats[0])


def require_person(match: Match, at: int) -> None:
    if not (0 <= at < len(match.seats) and match.seats[at].token):
        raise ChevaletError("not_allowed", Text("refusal.nobody_there"))


def require_may_relink(match: Match, caller: int, at: int) -> None:
    _require_other_seat(match, caller, at)
    require_person(match, at)
    if match.is_together:
        raise refusal("not_allowed")


def require_may_pause(match: Match, caller: int) -> None:
    require_host(match, caller)
    if require_started(match).over:
        raise illegal("round_over")


def require_may_unpause(match: Match, caller: int, present: Container[int]) -> None:
    if match.host in present or match.hosting.tournament:
        require_host(match, caller)


def require_may_stand_in(match: Match, caller: int, at: int, active: bool, present: Container[int]) -> None:
    """A person hands over their own seat, and alone takes it back. The host may hand over anybody's; with the host
    away, any player may hand over that of someone who is away too. In a tournament, which has no host, a player who
    is there may hand over that of one who is not.
    """
    if not (0 <= at < len(match.seats) and match.seats[at].token and match.state) or match.is_together:
        raise refusal("not_allowed")
    if match.hosting.tournament:
        may_hand_over = caller in present and at not in present
    else:
        may_hand_over = caller == match.host or (match.host not in present and at not in present)
    if caller != at and not (active and may_hand_over):
        raise refusal("not_host" if active else "not_allowed")


def require_may_leave(match: Match, caller: int, at: int) -> None:
    if caller != at:
        raise refusal("not_allowed")
    if match.status == "finished":
        raise refusal("match_over")


def require_started(match: Match) -> State:
    if match.state is None:
        raise refusal("not_started")
    return match.state


def require_turn(match: Match, caller: int) -> State:
    state = require_started(match)
    if state.over or state.turn != caller:
        raise illegal("round_over" if state.over else "not_your_turn")
    if match.seats[caller].bot:
        raise refusal("bot_has_seat")
    if match.is_paused:
        raise refusal("paused")
    return state


def require_may_deal(match: Match) -> None:
    state = require_started(match)
    if match.status != "round_over":
        raise refusal("match_over" if state.over else "round_not_over")


def require_may_hint(match: Match, caller: int) -> None:
    if not match.setup["hints"]:
        raise refusal("hints_off")
    if "play" not in match.game.action_types(require_turn(match, caller)):
        raise illegal("draw_first")


def require_may_rematch(match: Match) -> None:
    if match.hosting.tournament:
        raise ChevaletError("not_allowed", Text("refusal.no_rematch"))
    if match.status != "finished":
        raise refusal("match_not_over")


def actions(match: Match, caller: int) -> list[MatchAction]:
    """Return the types of action that a seat may send now."""
    state = match.state
    if match.status == "round_over":
        return ["next_round"]
    if state is None or state.turn != caller or match.seats[caller].bot or match.is_paused:
        return []
    return list(match.game.action_types(state))


def permissions(match: Match, caller: int | None, present: Container[int]) -> Permissions:
    if caller is None:  # A spectator may do nothing.
        kinds = Permissions.__annotations__
        return cast(Permissions, {name: False if kind is bool else [] for name, kind in kinds.items()})
    seats, in_hand, caller = range(len(match.seats)), caller, match.host if match.is_together else caller
    played_by_people = [at for at in seats if not match.seats[at].bot]
    return {
        "configure": passes(require_may_configure, match, caller),
        "hint": passes(require_may_hint, match, in_hand),
        "leave": passes(require_may_leave, match, caller, caller),
        "rematch": passes(require_may_rematch, match),
        "take_seat_back": match.seats[caller].stand_in is not None,
        "start": passes(require_may_start, match, caller),
        "pause": not match.is_paused and passes(require_may_pause, match, caller),
        "resume": match.is_paused and passes(require_may_unpause, match, caller, present),
        "chat": not match.is_together,
        "relink": [at for at in seats if passes(require_may_relink, match, caller, at)],
        "replace": [at for at in seats if passes(require_may_replace, match, caller, at)],
        "hand_over": [at for at in played_by_people if passes(require_may_stand_in, match, caller, at, True, present)],
    }


def passes(check: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> bool:
    try:
        check(*args, **kwargs)
    except ChevaletError:
        return False
    return True
