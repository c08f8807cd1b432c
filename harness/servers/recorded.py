"""Records of rounds that were played without a server."""

import json
from collections.abc import Callable

from chevalet import records
from chevalet.core.state import Action, SeatView
from chevalet.games import KITS
from chevalet.study.review.coach import Coach, SeatReport, TurnVerdict
from chevalet.study.review.turns import Replay

Chooser = Callable[[SeatView], Action]


def missing_wins(game: str) -> Chooser:
    """Play greedily, except that the first seat does nothing whenever it could go out."""
    referee, greedy = KITS[game].game, KITS[game].bots["greedy"]()

    def choose(view: SeatView) -> Action:
        action = greedy.choose(view)
        if view.seat or action.table is None:
            return action
        laid = len(action.table.pieces) - len(view.position.table.pieces)
        return referee.idle_action(view) if laid + referee.has_discard == len(view.position.rack) else action

    return choose


def looking_ahead(game: str) -> Chooser:
    """Play greedily, except that the first seat is the top level."""
    bots = KITS[game].bots
    return lambda view: bots["greedy" if view.seat else "level5"]().choose(view)


def record_of(game: str, seats: int, seed: str, choose: Chooser, preset: str | None = None) -> records.RecordJson:
    """Play one round, in which `choose` acts for every seat."""
    referee = KITS[game].game
    rules = referee.rules(preset, seats=seats)
    state = dealt = referee.deal(rules, seats, seed)
    turns: list[records.RecordedTurn] = []
    while (result := referee.result(state)) is None:
        action = choose(referee.view(state, state.turn))
        turns.append({"seat": state.turn, "action": action.to_json()})
        state = referee.apply(state, state.turn, action)
    return {
        "format": records.FORMAT,
        "version": records.VERSION,
        "game": game,
        "rules": rules.to_json(),
        "words": None,
        "seats": [{"name": f"Seat {at + 1}", "kind": "human"} for at in range(seats)],
        "rounds": [records.round_json(dealt, turns, result)],
    }


def replay_of(record: records.RecordJson, number: int = 1) -> Replay:
    game, played = records.one_round(json.dumps(record), number)
    return Replay(KITS[game], played)


def report_on(record: records.RecordJson, seat: int) -> SeatReport:
    """Do the work of one request for a seat's review, the reading of the record included."""
    return Coach(replay_of(record), seat).report()


def verdict_on(record: records.RecordJson, action: int) -> TurnVerdict:
    replay = replay_of(record)
    return Coach(replay, replay.decision(action).view.seat).verdict(action)
