"""The record of a match's finished rounds, from its log of events."""

from collections.abc import Sequence

from chevalet.match.events import Event, seed_of
from chevalet.match.match import Match
from chevalet.records import FORMAT, VERSION, RecordedRound, RecordedSeat, RecordedTurn, RecordJson, round_json


def record(match: Match, events: Sequence[Event]) -> RecordJson:
    rounds: list[tuple[str, list[RecordedTurn]]] = []
    for event in events:
        if (seed := seed_of(event)) is not None:
            rounds.append((seed, []))
        elif event["type"] == "action":
            turn: RecordedTurn = {"seat": event["seat"], "action": event["action"]}
            if event.get("timeout"):
                turn["timeout"] = True
            rounds[-1][1].append(turn)
    seats: list[RecordedSeat] = [
        {"name": match.name_of(at) or "", "kind": seat.kind} for at, seat in enumerate(match.seats)
    ]
    recorded: list[RecordedRound] = []
    results = match.results[: match.whole_rounds]  # A round that was cut short would not replay to its end.
    for number, ((seed, turns), result) in enumerate(zip(rounds, results, strict=False), 1):
        recorded.append(round_json(match.game.deal(match.rules, len(seats), seed, number), turns, result))
        if (holders := _holders(match, number, seats)) != seats:
            recorded[-1]["seats"] = holders
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": match.game.name,
        "rules": match.setup["rules"],
        "words": match.setup["words"],
        "seats": seats,
        "rounds": recorded,
    }


def _holders(match: Match, number: int, present: list[RecordedSeat]) -> list[RecordedSeat]:
    """Return who held each seat when a round ended."""
    holders = present.copy()
    for former in reversed(match.former):
        if number <= former["rounds"]:
            holders[former["seat"]] = {"name": former["name"], "kind": former["kind"]}
    return holders
