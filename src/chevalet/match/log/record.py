"""The record of a match's finished rounds, from its log of events."""

from collections.abc import Sequence

from chevalet.match.events import Event, deals
from chevalet.match.match import Match
from chevalet.match.seating.seats import Seat
from chevalet.records import FORMAT, VERSION, RecordedRound, RecordedSeat, RecordedTurn, RecordJson, round_json


def record(match: Match, events: Sequence[Event]) -> RecordJson:
    rounds: list[tuple[str, list[RecordedTurn]]] = []
    for event in events:
        if deals(event):
            rounds.append((event["seed"], []))
        elif event["type"] == "action":
            turn: RecordedTurn = {"seat": event["seat"], "action": event["action"]}
            if event.get("timeout"):
                turn["timeout"] = True
            rounds[-1][1].append(turn)
    seats: list[RecordedSeat] = [
        {"name": match.name_of(at) or "", "kind": seat.kind} for at, seat in enumerate(match.seats)
    ]
    recorded: list[RecordedRound] = []
    results = match.results[: match.rounds.whole]  # A round that was cut short would not replay to its end.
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


def made_by_bots(events: Sequence[Event], seat: int, number: int) -> set[int]:
    """Return the numbers, from 1, of a seat's actions in round `number` that a bot made, such as a stand-in."""
    made, rounds, actions, is_bot = set(), 0, 0, False
    for event in events:
        if event["type"] == "create" and "seed" in event:
            is_bot = Seat(**event["seats"][seat]).bot is not None
        elif event["type"] == "seat" and event["seat"] == seat and rounds:
            is_bot = Seat(**event["as"]).bot is not None
        if deals(event):
            rounds, actions = rounds + 1, 0
        elif event["type"] == "action":
            actions += 1
            if rounds == number and event["seat"] == seat and is_bot:
                made.add(actions)
    return made


def _holders(match: Match, number: int, present: list[RecordedSeat]) -> list[RecordedSeat]:
    """Return who held each seat when a round ended."""
    holders = present.copy()
    for former in reversed(match.history.former):
        if number <= former["rounds"]:
            holders[former["seat"]] = {"name": former["name"], "kind": former["kind"]}
    return holders
