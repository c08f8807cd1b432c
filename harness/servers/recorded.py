"""Records of rounds that were played without a server."""

import json
from collections.abc import Callable

from chevalet import records
from chevalet.core.state import Action, SeatView
from chevalet.games import KITS
from chevalet.study.review import coach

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


def looking_ahead(game: str, deals: int) -> Chooser:
    """Play greedily, except that the first seat makes the candidate that wins most often in so many deals."""
    kit, greedy = KITS[game], KITS[game].bots["greedy"]()

    def choose(view: SeatView) -> Action:
        actions = [greedy.choose(view)] if view.seat else list(kit.engine.candidates(view).values())
        if len(actions) == 1 or kit.engine.play_out is None:
            return actions[0]
        valued = kit.engine.values(view, actions, deals, "own choice")
        return max(valued, key=lambda it: (it.chance, -it.penalty)).action

    return choose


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


def verdict_on(record: records.RecordJson, action: int) -> coach.TurnVerdict:
    """Do the work of one request for a verdict, the reading of the record included."""
    game, played = records.one_round(json.dumps(record), 1)
    return coach.verdict(KITS[game], coach.turn_at(KITS[game], played, action))


def turns_of(record: records.RecordJson, seat: int) -> list[int]:
    """Return the number of the first action of each of a seat's turns."""
    seats = [None, *(turn["seat"] for turn in record["rounds"][0]["turns"])]
    return [at for at in range(1, len(seats)) if seats[at] == seat != seats[at - 1]]
