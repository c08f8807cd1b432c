"""The verdict on one turn of a finished round: the chances that it left, and a clearly better move if there was one."""

from dataclasses import replace
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from chevalet.core.state import Action, MoveKind, SeatView, notation_of
from chevalet.kit import Kit
from chevalet.records import Round
from chevalet.study.review.reasons import Why, goes_out, play_of, reason
from chevalet.study.review.weighing import Weighed, chance_after, weigh
from chevalet.study.shapes import Row
from chevalet.study.solve.solutions import Solution, solution_json
from chevalet.support.errors import malformed

Grade = Literal["forced", "timer", "sound", "costly"]


class Advice(TypedDict):
    """A better move than the action `action`. `chance` is the chance of winning after it, which is higher by `cost`.

    The sentence `why` names `pieces` and `instead`, and `discard` if the better move also throws another card. `play`
    is what the move lays and throws. For taking a discard, it is the play that can follow at once.
    """

    action: int
    kind: MoveKind
    chance: float
    cost: float
    why: Why
    pieces: Row
    instead: Row
    discard: str | None
    play: Solution | None


class TurnVerdict(TypedDict):
    """The turn made of the actions `first` to `last`. `chance` is the seat's chance of winning as it then saw it.

    The `grade` is `forced` if there was no choice, `timer` if the timer played, `costly` if there is `advice`, and
    otherwise `sound`.
    """

    seat: int
    first: int
    last: int
    chance: float
    grade: Grade
    advice: Advice | None


class Decision(NamedTuple):
    """The action `number` of a round, counted from 1, and all that its player knew."""

    number: int
    view: SeatView
    action: Action
    by_timer: bool


def turn_at(kit: Kit, played: Round, number: int) -> list[Decision]:
    """Return the actions of the turn that the action `number` is part of: one at tiles, and two or three at rami."""
    if kit.engine.play_out is None:
        raise malformed("bad_record-no_coach", game=kit.game.name)
    if not 1 <= number <= len(played.actions):
        raise malformed("bad_record-no_action", action=number, count=len(played.actions))
    moves = tuple(state.history[-1] for state in played.states[1:])
    seat, first, last = moves[number - 1].seat, number, number
    while first > 1 and moves[first - 2].seat == seat:
        first -= 1
    while last < len(moves) and moves[last].seat == seat:
        last += 1
    decisions = []
    for at in range(first, last + 1):
        view = kit.game.view(replace(played.states[at - 1], history=moves[: at - 1]), seat)
        decisions.append(Decision(at, view, played.actions[at - 1], at in played.timeouts))
    return decisions


def verdict(kit: Kit, turn: list[Decision], language: str = "en") -> TurnVerdict:
    """Judge a turn by the costliest of the actions that its player chose."""
    last = turn[-1]
    weighed = [(it, weigh(kit, it.view, it.action)) for it in turn if not it.by_timer]
    chance = chance_after(kit, last.view, last.action) if last.by_timer else weighed[-1][1].chance
    # A turn that wins the round has cost nothing, however it began.
    costly = [] if goes_out(kit, last.view, last.action) else [pair for pair in weighed if pair[1].better is not None]
    grade: Grade = "forced"
    advice = None
    if costly:
        grade, advice = "costly", _advice(kit, *max(costly, key=lambda pair: pair[1].cost), language)
    elif last.by_timer:
        grade = "timer"
    elif any(it.had_choice for _, it in weighed):
        grade = "sound"
    return {
        "seat": last.view.seat,
        "first": turn[0].number,
        "last": last.number,
        "chance": round(chance, 3),
        "grade": grade,
        "advice": advice,
    }


def _advice(kit: Kit, decision: Decision, weighed: Weighed, language: str) -> Advice:
    assert weighed.better is not None
    view, better = decision.view, _tidied(kit, decision.view, weighed.better)
    why, pieces, instead = reason(kit, view, decision.action, better)
    play = play_of(kit, view, better)
    names_discard = why not in ("out", "discard") and better.discard != decision.action.discard
    return {
        "action": decision.number,
        "kind": kit.game.apply(kit.game.sample(view), view.seat, better).history[-1].kind,
        "chance": round(weighed.better_chance, 3),
        "cost": round(weighed.cost, 3),
        "why": why,
        "pieces": pieces.to_json(),
        "instead": instead.to_json(),
        "discard": notation_of(better.discard) if names_discard else None,
        "play": None if play is None else solution_json(play, language),
    }


def _tidied(kit: Kit, view: SeatView, action: Action) -> Action:
    """Return the same pieces laid with the fewest melds moved. A search that is cut short may lay fewer: not that."""
    tidy = kit.solver.tidied(view.position, action)
    if action.table is None or tidy.table is None:
        return action
    return tidy if len(tidy.table.pieces) == len(action.table.pieces) else action
