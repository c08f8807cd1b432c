"""A finished round, turn by turn, beside the best that could have been played."""

from dataclasses import replace
from itertools import pairwise
from typing import NotRequired

from typing_extensions import TypedDict

from chevalet.core.play import Play
from chevalet.core.state import MoveJson, State, notation_of
from chevalet.games import KITS, Kits
from chevalet.kit import Kit
from chevalet.records import Record
from chevalet.study.shapes import Melds, Row, RulesJson
from chevalet.support.errors import malformed

# Rounds between people are far shorter. Past this many actions, a review shows the rest without the solver's view.
MAX_SOLVED = 400


class BestPlay(TypedDict):
    """The best play that a quick search found, or the play that was made if that is better.

    Unless `exact` is true, the search left plays out, and one of those may be better still.
    """

    laid: Row
    score: int
    goes_out: bool
    exact: bool


class Frame(TypedDict):
    """The round at the deal, or after `move`. `best` is what could have been laid in place of that move.

    `pool` counts the pieces left to draw, and `top` is rami's top discard.
    `by_bot` is there if a bot made the move in a person's place.
    """

    table: Melds
    racks: Melds
    opened: list[bool]
    taken: str | None
    pool: int
    top: str | None
    move: NotRequired[MoveJson]
    best: NotRequired[BestPlay | None]
    by_bot: NotRequired[bool]


class Review(TypedDict):
    """`coached` says whether the game has verdicts on its turns, which are asked for seat by seat.

    `penalties` has what each piece left on each rack is worth, and `blocked` says that nobody went out.
    `cut_short` says that the round was ended early, and `words_unchecked` that its word list is not this server's.
    `agreed` has the words that the table accepted besides.
    """

    game: str
    rules: RulesJson
    names: list[str]
    kinds: list[str]
    faces: list[int | None]
    round: int
    rounds: int
    scores: list[int]
    places: list[int]
    blocked: bool
    cut_short: bool
    words_unchecked: bool
    agreed: list[str]
    penalties: list[list[int]]
    doubled: bool
    coached: bool
    frames: list[Frame]


def review(record: Record, number: int, kits: Kits = KITS) -> Review:
    """Return round `number` as frames: the deal, then the table after each action."""
    if not 1 <= number <= len(record.rounds):
        raise malformed("bad_record-no_round", round=number)
    kit = kits[record.game]
    played = record.rounds[number - 1]
    states, result = played.states, played.result
    # The same options again, but with the word list that `kits` has.
    rules = kit.game.rules(None, states[0].rules.to_json())
    frames = [_frame(kit, states[0])]
    for before, after in pairwise(states):
        # A turn is graded once, by the action that ends it: putting a discard back does not.
        could_lay = "play" in kit.game.action_types(before) and (after.turn != before.turn or after.over)
        is_solved = could_lay and len(frames) <= MAX_SOLVED
        best = _best(kit, replace(before, rules=rules), after) if is_solved else None
        frames.append({**_frame(kit, after), "move": after.history[-1].to_json(), "best": best})
        if len(frames) - 1 in played.by_bots:
            frames[-1]["by_bot"] = True
    return {
        "game": record.game,
        "rules": rules.to_json(),
        "names": list(played.names),
        "kinds": list(played.kinds),
        "faces": list(played.faces),
        "round": number,
        "rounds": len(record.rounds),
        "scores": list(result.scores),
        "places": list(result.places),
        "blocked": result.blocked,
        "cut_short": played.cut_short,
        "words_unchecked": played.words_unchecked,
        "agreed": list(played.agreed),
        "penalties": [[rules.penalty([piece]) for piece in sorted(rack)] for rack in states[-1].racks],
        "doubled": kit.game.extras(states[-1]).doubled,
        "coached": kit.engine.evaluator is not None,
        "frames": frames,
    }


def _frame(kit: Kit, state: State) -> Frame:
    return {
        "table": state.table.to_json(),
        "racks": [[str(piece) for piece in sorted(rack)] for rack in state.racks],
        "opened": list(state.opened),
        "taken": notation_of(kit.game.position(state, state.turn).taken),
        "pool": len(state.pool),
        "top": notation_of(kit.game.extras(state).discard_top),
    }


def _best(kit: Kit, before: State, after: State) -> BestPlay:
    found, move = kit.solver.quick_play(kit.game.position(before, before.turn)), after.history[-1]
    play = found
    if (move.score, len(move.laid)) > (found.score, len(found.laid)):
        play = Play(move.laid, after.table, before.table, move.piece, move.score)
    return {
        "laid": play.laid.to_json(),
        "score": play.score,
        "goes_out": kit.game.goes_out(before, play),
        "exact": found.proof in ("exact", "tidy_unproven"),
    }
