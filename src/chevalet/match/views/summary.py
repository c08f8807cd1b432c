"""What the club is told about a match."""

from collections.abc import Sequence

from chevalet.club.shapes import MatchSummary, SeatSummary
from chevalet.match.challenge import CHALLENGED, is_slow
from chevalet.match.match import Match
from chevalet.match.stakes import Intrusion, Stake, dealt
from chevalet.match.standings import ranks, totals


def summary_of(match: Match) -> MatchSummary:
    scores = totals(match.results, len(match.seats))
    places, stakes = ranks(match.results, len(scores), match.rules), match.stakes or dealt(match.setup, match.seats)
    departures = [_departure(match, stakes, at, places) for at in range(len(stakes))]
    summary: MatchSummary = {
        "id": match.id,
        "game": match.setup["game"],
        "name": match.hosting.name,
        "circle": match.hosting.circle,
        "tournament": match.hosting.tournament,
        "status": "finished" if match.has_ended else match.status,
        "rounds": match.setup["rounds"],
        "target": match.setup.get("target"),
        "created_at": match.created_at,
        "finished_at": match.ended_at,
        "complete": match.status == "finished" and not match.rounds.were_ended,
        "hinted": any(it.took_hint for it in stakes),
        "seats": [_seat(match, stakes, departures, at, places[at], scores[at]) for at in range(len(stakes))],
        "scores": [list(result.scores) for result in match.results[: match.rounds.whole]],
    }
    if not match.has_ended:
        summary["host"] = match.host
    if match.challenge:
        summary["slow"] = is_slow(match.setup)
    if match.challenged is not None:
        summary["challenged"] = match.challenged
    if name := decliner(match):
        summary["declined_by"] = name
    return {**summary, "together": True} if match.is_together else summary


def decliner(match: Match) -> str | None:
    """Return the name of whoever declined a challenge, whose seat no longer has it."""
    if match.challenge is None or match.challenge.state != "declined":
        return None
    return next(it["name"] for it in match.notices if (it["kind"], it["seat"]) == ("left", CHALLENGED))


def _seat(
    match: Match, stakes: Sequence[Stake], departures: Sequence[int | None], at: int, place: int, total: int
) -> SeatSummary:
    stake = stakes[at]
    is_person, left_at = stake.dealt.token is not None, departures[at]
    seat: SeatSummary = {
        "name": stake.dealt.name if is_person else match.name_of(at),
        "kind": stake.dealt.kind if is_person else match.seats[at].kind,
        "player": stake.dealt.player,
        "face": stake.dealt.face,
        "place": place,
        "total": total,
        "left": left_at is not None,
    }
    if left_at and (earlier := sum(it < left_at for it in departures if it)):
        seat["outstayed"] = earlier
    if seat["kind"] != stake.dealt.kind:
        seat["swapped"] = True
    if not stake.is_rated or "swapped" in seat:
        seat["unrated"] = True
    if stake.is_invited and (left_at or match.has_ended):
        seat["sat_out"] = True
    if stake.taken:
        seat["displaced"] = True
    if stake.intruder is not None:
        seat["intruder"] = stake.intruder
    if stake.lent_moves > stake.own_moves or (stake.taken and not stake.has_moved and match.seats[at].bot):
        seat["absent"] = True
    # The racks as they were dealt prove nothing, and whoever has taken a seat has seen its rack or spoilt it.
    is_unplayed = is_person and match.rounds.were_ended and not stake.has_moved
    if stake.took_hint or stake.was_helped or stake.is_carried or is_unplayed or _taken_by(stakes, at):
        seat["helped"] = True
    return seat


def _departure(match: Match, stakes: Sequence[Stake], at: int, places: Sequence[int]) -> int | None:
    """Return the version at which a seat's person left for good. To overtake a leader by taking their seat is that."""
    stake = stakes[at]
    if stake.left_at or not match.has_ended:
        return stake.left_at
    has_overtaken = any(act.was_ahead and places[at] <= places[seat] for seat, act in _taken_by(stakes, at).items())
    return stake.away_since or (match.rounds.version if has_overtaken else None)


def _taken_by(stakes: Sequence[Stake], at: int) -> dict[int, Intrusion]:
    return {seat: it.taken for seat, it in enumerate(stakes) if it.is_rated and it.taken and it.taken.by == at}
