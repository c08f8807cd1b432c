"""The record of a match's finished rounds, from its log of events."""

from collections.abc import Sequence

from chevalet.match.events import Event, seed_of
from chevalet.match.match import Match
from chevalet.records import FORMAT, VERSION, RecordedTurn, RecordJson, round_json


def record(match: Match, events: Sequence[Event]) -> RecordJson:
    rounds: list[tuple[str, list[RecordedTurn]]] = []
    for event in events:
        if (seed := seed_of(event)) is not None:
            rounds.append((seed, []))
        elif event["type"] == "action":
            rounds[-1][1].append({"seat": event["seat"], "action": event["action"]})
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": match.game.name,
        "rules": match.rules.to_json(),
        "words": match.setup["words"],
        "seats": [{"name": match.name_of(at) or "", "kind": seat.kind} for at, seat in enumerate(match.seats)],
        "rounds": [
            round_json(match.game.deal(match.rules, len(match.seats), seed, number), turns, result)
            for number, ((seed, turns), result) in enumerate(zip(rounds, match.results, strict=False), 1)
        ],
    }
