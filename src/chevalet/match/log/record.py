"""The record of a match's finished rounds, from its log of events."""

from collections.abc import Sequence

from chevalet.match.events import Event, deals
from chevalet.match.match import Match
from chevalet.match.seating.seats import DELETED_PLAYERS_BOT, HUMAN, Seat
from chevalet.records import (
    CUT_SHORT_VERSION,
    FORMAT,
    VERSION,
    RecordedRound,
    RecordedSeat,
    RecordedTurn,
    RecordJson,
    round_json,
)


def record(match: Match, events: Sequence[Event]) -> RecordJson:
    seats = [_seat(match, at, match.name_of(at) or "", seat.kind) for at, seat in enumerate(match.seats)]
    recorded: list[RecordedRound] = []
    for number, ((seed, turns), result) in enumerate(zip(_rounds(match, events), match.results, strict=False), 1):
        recorded.append(round_json(match.game.deal(match.rules, len(seats), seed, number), turns, result))
        if (holders := _holders(match, number, seats)) != seats:
            recorded[-1]["seats"] = holders
        if number > match.rounds.whole:
            recorded[-1]["cut_short"] = True
    whole: RecordJson = {
        "format": FORMAT,
        "version": CUT_SHORT_VERSION if len(recorded) > match.rounds.whole else VERSION,
        "game": match.game.name,
        "rules": match.setup["rules"],
        "words": match.setup["words"],
        "seats": seats,
        "rounds": recorded,
    }
    if match.setup["rounds"] > 1:
        whole["length"] = {"rounds": match.setup["rounds"], "target": match.setup.get("target")}
    return {**whole, "agreed": list(match.rounds.agreed)} if match.rounds.agreed else whole


def _seat(match: Match, at: int, name: str, kind: str) -> RecordedSeat:
    seat = match.seats[at] if match.seats[at].token or not match.stakes else match.stakes[at].dealt
    if kind == HUMAN and seat.face is not None:
        return {"name": name, "kind": kind, "face": seat.face}
    return {"name": name, "kind": kind}


def _rounds(match: Match, events: Sequence[Event]) -> list[tuple[str, list[RecordedTurn]]]:
    """Return each round's seed and turns. Those that a bot made in a seat that was dealt to a person are marked."""
    rounds: list[tuple[str, list[RecordedTurn]]] = []
    bots: dict[int, str | None] = {}
    for event in events:
        if deals(event):
            rounds.append((event["seed"], []))
        elif event["type"] == "seat" and rounds and match.stakes and match.stakes[event["seat"]].dealt.token:
            bots[event["seat"]] = Seat(**event["as"]).bot
        elif event["type"] == "forget" and "seat" in event and rounds:
            bots[event["seat"]] = DELETED_PLAYERS_BOT
        elif event["type"] == "action":
            turn: RecordedTurn = {"seat": event["seat"], "action": event["action"]}
            if event.get("timeout"):
                turn["timeout"] = True
            if bot := bots.get(event["seat"]):
                turn["bot"] = bot
            rounds[-1][1].append(turn)
    return rounds


def _holders(match: Match, number: int, present: list[RecordedSeat]) -> list[RecordedSeat]:
    """Return who held each seat when a round ended."""
    holders = present.copy()
    for former in reversed(match.history.former):
        if number <= former["rounds"]:
            holders[former["seat"]] = _seat(match, former["seat"], former["name"], former["kind"])
    return holders
