"""What a client is told about a room. This is the only place where a round's state becomes JSON."""

import time
from collections.abc import Sequence
from typing import Any

from chevalet.core.deal import seed_hash
from chevalet.core.state import State
from chevalet.records import record_json, round_json
from chevalet.server.room import Event, Room

Json = dict[str, Any]
MOVES_A_SEAT = 2


def public_view(room: Room, detail: bool = False) -> Json:
    """Return a spectator's view. `detail` adds what the page shows and a program seldom needs."""
    state, status = room.state, room.status
    playing = state if status == "playing" else None
    due_at = room.due_at if playing and not room.seats[playing.turn].bot else None
    view = {
        "id": room.id,
        "game": room.setup.game,
        "status": status,
        "version": room.version,
        "round": room.round,
        "rounds": room.setup.rounds,
        "turn": playing and playing.turn,
        "you": None,
        "rack": [],
        "taken": None,
        "table": state.table.to_json() if state else [],
        "pool": len(state.pool) if state else 0,
        "seats": [_seat(room, at, playing) for at in range(len(room.seats))],
        "discard_top": str(state.discards[-1]) if state and state.discards else None,
        "phase": playing and playing.phase,
        "rules": room.setup.rules,
        "seconds_left": due_at and round(max(0, due_at - time.time()), 1),
        "seed_hash": state and seed_hash(state.seed),
        "result": _result(room) if state and state.over else None,
    }
    return view | _detail(room) if detail else view


def for_seat(view: Json, room: Room, seat: int | None) -> Json:
    """Add to the public view what one seat alone may see."""
    if seat is None or room.state is None:
        return view | {"you": seat}
    position = room.game.position(room.state, seat)
    return view | {"you": seat, "rack": position.rack.to_json(), "taken": position.taken and str(position.taken)}


def seat_name(room: Room, at: int) -> str | None:
    return room.seats[at].name or (f"Bot {at + 1}" if room.seats[at].bot else None)


def _seat(room: Room, at: int, playing: State | None) -> Json:
    seat, state = room.seats[at], room.state
    return {
        "name": seat_name(room, at),
        "kind": seat.kind,
        "pieces": len(state.racks[at]) if state else 0,
        "opened": state.opened[at] if state else False,
        "score": sum([result.scores[at] for result in room.results]) + (playing.points[at] if playing else 0),
        "stand_in": seat.stand_in,
        "hints": seat.hints,
    }


def _result(room: Room) -> Json | None:
    """The latest round that ended, whose racks and seed are no longer secret."""
    if room.ended is None:
        return None
    racks = [sorted(rack) for rack in room.ended.racks]
    return room.results[-1]._asdict() | {
        "round": len(room.results),
        "seed": room.ended.seed,
        "racks": [[str(piece) for piece in rack] for rack in racks],
        "penalties": [[piece.penalty for piece in rack] for rack in racks],
    }


def _detail(room: Room) -> Json:
    detail: Json = {
        "setup": room.setup._asdict(),
        "host": room.host,
        "rematch": room.rematch,
        "hinted": room.hinted,
        "last_result": _result(room),
        "scores": [result.scores for result in room.results],
    }
    if state := room.state:
        detail |= {
            "dealer": state.dealer,
            "start_draw": [str(piece) for piece in state.start_draw if not state.history],
            "owners": state.owners,
            "faces": [[[str(it) for it in faces] for faces in room.game.faces(meld)] for meld in state.table],
            "move_count": len(state.history),
            "moves": [move.to_json() for move in state.history[-MOVES_A_SEAT * len(room.seats) :]],
            "plays": [{"seat": seat, "before": before.to_json()} for seat, before in room.plays],
        }
    return detail


def record(room: Room, events: Sequence[Event]) -> Json:
    """Return the record of the rounds that have ended."""
    seats = [{"name": seat_name(room, at) or "", "kind": seat.kind} for at, seat in enumerate(room.seats)]
    rounds: list[tuple[str, list[Json]]] = []
    for event in events:
        if "seed" in event:
            rounds.append((event["seed"], []))
        elif event["type"] == "action":
            rounds[-1][1].append({"seat": event["seat"], "action": event["action"]})
    finished = [
        round_json(room.game.deal(room.rules, len(seats), seed, number), turns, result)
        for number, ((seed, turns), result) in enumerate(zip(rounds, room.results, strict=False), 1)
    ]
    return record_json(room.game, room.rules, room.setup.words, seats) | {"rounds": finished}
