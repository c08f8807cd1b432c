"""What the coach says of a round, from the text of its record."""

from chevalet import records
from chevalet.games import Kits
from chevalet.study.review import coach
from chevalet.study.review.turns import Replay
from chevalet.support.jsondata import parse_object


def _replay(text: str | bytes, number: int, kits: Kits) -> Replay:
    game, played = records.one_round(text, number)
    return Replay(kits[game], played)


def seat_report(text: str | bytes, number: int, seat: int, language: str, kits: Kits) -> coach.SeatReport:
    return coach.Coach(_replay(text, number, kits), seat, language).report()


def verdict(text: str | bytes, number: int, action: int, language: str, kits: Kits) -> coach.TurnVerdict:
    replay = _replay(text, number, kits)
    return coach.Coach(replay, replay.decision(action).view.seat, language).verdict(action)


def trial(text: str | bytes, number: int, action: int, tried: str, kits: Kits) -> coach.Trial:
    replay = _replay(text, number, kits)
    return coach.Coach(replay, replay.decision(action).view.seat).trial(action, parse_object(tried))
