"""What each seat is told about a match. No other code turns a round that is not over into JSON."""

from collections.abc import Container
from functools import cached_property

from chevalet.club.duels import was_helped
from chevalet.club.shapes import SeatSummary
from chevalet.core.deal import seed_hash
from chevalet.core.game import Extras
from chevalet.core.state import notation_of
from chevalet.match.challenge import is_slow
from chevalet.match.match import Match
from chevalet.match.notices import notices_for
from chevalet.match.permissions import actions, permissions, seat_to_take_back
from chevalet.match.stakes import why_unrated
from chevalet.match.standings import standings, totals
from chevalet.match.views.shapes import (
    AtStake,
    ChallengeView,
    Detail,
    DetailedView,
    RoundResult,
    Seat,
    View,
    WordQuestion,
)
from chevalet.match.views.summary import decliner, summary_of

MOVES_A_SEAT = 3  # The longest turn: take a discard, put it back and draw, then play.


class Views:
    """The views of a match at the time `now`, with the seats `present` connected. What they share is built once."""

    def __init__(self, match: Match, now: float, present: Container[int] = (), chat_count: int = 0) -> None:
        self.match, self.present, self.chat_count = match, present, chat_count
        self._extras = match.game.extras(match.state) if match.state else Extras()
        self._public = self._spectators_view(now)

    def plain(self, seat: int | None) -> View:
        """Return a seat's view, or with no seat a spectator's."""
        match, view = self.match, self._public.copy()
        if seat is not None:
            view["you"], view["actions"] = seat, actions(match, seat)
        if seat is not None and match.state:
            position = match.game.position(match.state, seat)
            view["rack"], view["taken"] = position.rack.to_json(), notation_of(position.taken)
        return view

    def detailed(self, seat: int | None, holder: str | None = None) -> DetailedView:
        may, notices = permissions(self.match, seat, self.present), notices_for(self.match.notices, seat)
        chat_count = 0 if seat is None else self.chat_count
        lost = self.match.lost_by(holder) if seat is None else None
        return {
            **self.plain(seat),
            **self._detail,
            "may": may,
            "notices": notices,
            "chat_count": chat_count,
            "lost": lost.loss if lost else None,
            "may_return": lost is not None and seat_to_take_back(self.match, holder) is not None,
        }

    def _spectators_view(self, now: float) -> View:
        match, state = self.match, self.match.state
        playing = state if state and not state.over else None
        scores = totals(match.results, len(match.seats))
        return {
            "id": match.id,
            "game": match.setup["game"],
            "status": match.status,
            "version": match.version,
            "round": match.round,
            "rounds": match.setup["rounds"],
            "target": match.setup.get("target"),
            "turn": playing.turn if playing else None,
            "you": None,
            "actions": [],
            "rack": [],
            "taken": None,
            "table": state.table.to_json() if state else [],
            "pool": len(state.pool) if state else 0,
            "seats": [_seat(match, at, total) for at, total in enumerate(scores)],
            "discard_top": notation_of(self._extras.discard_top),
            "phase": self._extras.phase if playing else None,
            "rules": match.setup["rules"],
            "seconds_left": _seconds_left(match, now),
            "seed_hash": seed_hash(state.seed) if state else None,
            "result": _last_result(match) if state and state.over else None,
            "standings": standings(match.results, len(match.seats), match.rules),
            "paused": match.is_paused,
        }

    @cached_property
    def _detail(self) -> Detail:
        match, state = self.match, self.match.state
        history, earlier = state.history if state else (), match.results[:-1]
        unrated = why_unrated(match.setup, [it.dealt for it in match.stakes] or match.seats)
        if state and not match.is_rated and not unrated:  # A guest has become a player since the deal.
            unrated = "no_opponent" if sum(bool(it.dealt.player) for it in match.stakes) > 1 else "no_player"
        return {
            "setup": match.setup,
            "host": match.host,
            "rematch": match.rematch,
            "hinted": match.rounds.hinted,
            "agreed": list(match.rounds.agreed),
            "voters": match.voters,
            "question": _question(match),
            "last_result": _last_result(match),
            "scores": [list(result.scores) for result in match.results],
            "earlier_standings": standings(earlier, len(match.seats), match.rules) if earlier else [],
            "dealer": self._extras.dealer,
            "start_draw": [str(piece) for piece in state.start_draw] if state and not history else [],
            "owners": list(self._extras.owners),
            "move_count": len(history),
            "moves": [move.to_json() for move in history[-MOVES_A_SEAT * len(match.seats) :]],
            "plays": [{"seat": seat, "before": before.to_json()} for seat, before in match.rounds.plays],
            "timer_waits": match.timer_waits,
            "unready": sorted(match.clock.unready),
            "former": list(match.history.former),
            "name": match.hosting.name,
            "code": match.open_code,
            "circle": match.hosting.circle,
            "tournament": match.hosting.tournament,
            "manual_start": match.hosting.manual_start,
            "ended_early": match.rounds.were_ended,
            "rated": unrated is None,
            "why_unrated": unrated,
            "stakes": [_at_stake(seat) for seat in summary_of(match)["seats"]],
            "sheet": match.sheet,
            "challenge": _challenge(match),
        }


def _challenge(match: Match) -> ChallengeView | None:
    if match.challenge is None:
        return None
    return {"state": match.challenge.state, "slow": is_slow(match.setup), "declined_by": decliner(match)}


def _question(match: Match) -> WordQuestion | None:
    asked = match.rounds.question
    if asked is None:
        return None
    return {"word": asked.word, "awaited": asked.awaited(match.voters), "refused_by": asked.refused_by}


def _at_stake(seat: SeatSummary) -> AtStake:
    if seat.get("unrated") or seat.get("sat_out"):
        return "unrated"
    if seat["left"]:
        return "left"
    return "displaced" if seat.get("displaced") else "helped" if was_helped(seat) else "rated"


def _seconds_left(match: Match, now: float) -> float | None:
    if match.timer_waits:
        return match.setup["turn_seconds"]
    if match.clock.paused_at is not None and match.turn_seconds:
        return round(max(0, match.turn_seconds - max(0, match.clock.paused_at - match.clock.turn_began_at)), 1)
    runs_out_at = match.runs_out_at
    return None if runs_out_at is None else round(max(0, runs_out_at - now), 1)


def _seat(match: Match, at: int, total: int) -> Seat:
    seat, state = match.seats[at], match.state
    return {
        "name": match.name_of(at),
        "kind": seat.kind,
        "pieces": len(state.racks[at]) if state else 0,
        "opened": state.opened[at] if state else False,
        "score": total + (state.points[at] if state and not state.over else 0),
        "stand_in": seat.stand_in,
        "hints": seat.hints,
        "face": seat.face,
        "relinks": match.history.relinks.count(at),
    }


def _last_result(match: Match) -> RoundResult | None:
    if match.rounds.ended is None:
        return None
    result, racks = match.results[-1], [sorted(rack) for rack in match.rounds.ended.racks]
    return {
        "round": len(match.results),
        "scores": list(result.scores),
        "places": list(result.places),
        "blocked": result.blocked,
        "seed": match.rounds.ended.seed,
        "racks": [[str(piece) for piece in rack] for rack in racks],
        "penalties": [[match.rules.penalty([piece]) for piece in rack] for rack in racks],
        "opened": list(match.rounds.ended.opened),
        "doubled": match.game.extras(match.rounds.ended).doubled,
    }
