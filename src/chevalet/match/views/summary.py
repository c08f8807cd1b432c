"""What the club is told about a match."""

from chevalet.club.shapes import MatchSummary, SeatSummary
from chevalet.core.state import places
from chevalet.match.attendance import Person, people_in
from chevalet.match.match import Match
from chevalet.match.seating.seats import HUMAN
from chevalet.match.standings import totals


def summary_of(match: Match) -> MatchSummary:
    scores = totals(match.results, len(match.seats))
    ranks, people = places(scores), match.attendance.people or people_in(match.seats)
    return {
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
        "hinted": match.attendance.was_hinted,
        "seats": [_seat(match, at, person, ranks[at], scores[at]) for at, person in enumerate(people)],
        "scores": [list(result.scores) for result in match.results[: match.rounds.whole]],
    }


def _seat(match: Match, at: int, person: Person | None, place: int, total: int) -> SeatSummary:
    seat: SeatSummary = {
        "name": person.name if person else match.name_of(at),
        "kind": HUMAN if person else match.seats[at].kind,
        "player": person.player if person else None,
        "face": person.face if person else None,
        "place": place,
        "total": total,
        "left": person is not None and person.loss == "left",
    }
    if person and at in match.attendance.yet_to_move and (person.loss or match.has_ended):
        seat["sat_out"] = True
    if person and match.attendance.people and _was_absent(match, at, person):
        seat["absent"] = True
    if not person and at in match.attendance.swapped:
        seat["swapped"] = True
    return seat


def _was_absent(match: Match, at: int, person: Person) -> bool:
    by_hand, by_bot = match.attendance.moves_by_hand[at], match.attendance.moves_by_bot[at]
    return by_bot > by_hand or (person.loss == "left" and by_hand == 0)
