"""A finished round, turn by turn, beside the best that could have been played."""

from itertools import pairwise
from typing import Any

from chevalet.core.errors import malformed
from chevalet.core.kit import Kit
from chevalet.core.state import State
from chevalet.games import kit_for
from chevalet.records import Record

# Rounds between people are far shorter. Past this many actions, a review shows the rest without the solver's view.
MAX_SOLVED = 400


def review(record: Record, number: int, words: object = None) -> dict[str, Any]:
    """Return round `number` as frames: the deal, then the table after each action."""
    if not 1 <= number <= len(record.rounds):
        raise malformed("bad_record-no_round", round=number)
    kit = kit_for(record.game)
    states, result = record.rounds[number - 1]
    frames = [_frame(states[0])]
    for before, after in pairwise(states):
        best = _best(kit, before, words) if before.phase != "draw" and len(frames) <= MAX_SOLVED else None
        frames.append(_frame(after) | {"move": after.history[-1].to_json(), "best": best})
    header = {"game": record.game, "rules": states[0].rules.to_json(), "names": record.names, "kinds": record.kinds}
    return header | {"round": number, "rounds": len(record.rounds), "scores": result.scores, "frames": frames}


def _frame(state: State) -> dict[str, Any]:
    racks = [[str(piece) for piece in sorted(rack)] for rack in state.racks]
    return {
        "table": state.table.to_json(),
        "racks": racks,
        "opened": state.opened,
        "taken": state.taken and str(state.taken),
    }


def _best(kit: Kit, state: State, words: object) -> dict[str, Any]:
    position = kit.game.position(state._replace(rules=kit.game.with_words(state.rules, words)), state.turn)
    play = kit.yardstick(position)
    goes_out = bool(play.laid) and len(position.rack) - len(play.laid) == kit.game.has_discard
    return {"laid": play.laid.to_json(), "score": play.score, "goes_out": goes_out}
