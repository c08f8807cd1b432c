"""The fact of a position that shows why one action was better than another. Anyone can check it on the table."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Literal

from typing_extensions import TypedDict

from chevalet.core.pieces import Pieces, minus
from chevalet.core.state import NO_PIECES
from chevalet.study.review.reasons import play_of
from chevalet.study.review.turns import Decision, Replay
from chevalet.study.review.weighing import Weighed
from chevalet.study.shapes import Row

Kind = Literal["caught", "let_in", "fed", "melds", "no_meld", "loose", "joker", "helpers", "room", "points"]
COUNTS = ("room", "helpers", "points")  # The kinds that say least to a player.
MOST_NAMED = 4  # Of a larger play, it cannot be said which pieces were the gift.
NEARLY_OUT = 3  # Pieces in an opponent's hand.
# The least differences that are worth a sentence: in points when somebody is nearly out, in points, in unseen pieces.
POINTS_AT_RISK, POINTS, PIECES = 8, 4, 2


class Fact(TypedDict):
    """The page has a sentence for each `kind`. It may name a `seat`, some `pieces`, and some that are `theirs`.

    `played` and `better` are a count or some points after each of the two moves.
    """

    kind: Kind
    seat: int | None
    pieces: Row
    theirs: Row
    played: int
    better: int


def _fact(
    kind: Kind,
    played: int = 0,
    better: int = 0,
    seat: int | None = None,
    pieces: Pieces = NO_PIECES,
    theirs: Pieces = NO_PIECES,
) -> Fact:
    rows = [[str(piece) for piece in sorted(row)] for row in (pieces, theirs)]
    return Fact(kind=kind, seat=seat, pieces=rows[0], theirs=rows[1], played=played, better=better)


def facts(replay: Replay, decision: Decision, played: Weighed, better: Weighed) -> Iterator[Fact]:
    """Yield what speaks for the better action in the seat's own view, the most telling first."""
    view, was, could = decision.view, played.outlook, better.outlook
    if view.phase == "draw":
        yield from _of_the_top_discard(replay, decision, played, better)
        return
    if not any(view.opened) and not _laid(played) and _laid(better):
        return  # Until somebody opens, only a guess at the hidden hands speaks against waiting.
    if better.value.action.table is None and not _laid(played).jokers:
        return  # A player who lays what they can would only lay it a turn later.
    fewest, rival = min([(count, seat) for seat, count in enumerate(view.counts) if seat != view.seat])
    if fewest <= NEARLY_OUT and could.penalty - was.penalty >= POINTS_AT_RISK:
        return  # No fact would persuade a player to risk more points now.
    if fewest <= NEARLY_OUT and was.penalty - could.penalty >= POINTS_AT_RISK:
        yield _fact("caught", was.penalty, could.penalty, rival)
    if could.loose < was.loose:
        yield _fact("loose", was.loose, could.loose)
    if _shed(better).jokers < _shed(played).jokers:
        yield _fact("joker", was.size)
    if was.room - could.room >= PIECES:
        yield _fact("room", was.room, could.room)
    if could.helpers - was.helpers >= PIECES:
        yield _fact("helpers", was.helpers, could.helpers)
    # Points are paid only by a loser, and a few among many are not why a move is better.
    if better.value.chance < 0.5 and was.penalty - could.penalty >= max(POINTS, was.penalty / 5):
        yield _fact("points", was.penalty, could.penalty)


def _of_the_top_discard(replay: Replay, decision: Decision, played: Weighed, better: Weighed) -> Iterator[Fact]:
    view, is_take = decision.view, better.value.action.source == "discard"
    top, (take, stock) = Pieces(view.discards[-1:]), (better, played) if is_take else (played, better)
    if is_take and take.outlook.loose < stock.outlook.loose:
        yield _fact("melds", stock.outlook.loose, take.outlook.loose, pieces=top)
    elif is_take and take.outlook.helpers - stock.outlook.helpers >= PIECES:
        yield _fact("helpers", stock.outlook.helpers, take.outlook.helpers)
    elif not is_take and not play_of(replay.kit, view, take.value.action):
        yield _fact("no_meld", pieces=top)


def in_hindsight(replay: Replay, decision: Decision, played: Weighed, better: Weighed) -> Iterator[Fact]:
    """Yield what the next player really did with the pieces that the better action would have kept.

    That may be shown in the place of a count, but never decides whether a move is blamed.
    """
    if decision.view.phase == "draw":
        return
    kit, number, action = replay.kit, decision.number, better.value.action
    seat = (decision.view.seat + 1) % len(decision.view.counts)
    turn = list(takewhile(lambda move: move.seat == seat, replay.moves[number : number + 3]))
    # A card that was taken and put back makes a turn of three moves.
    if len(turn) == 2 and (card := turn[0].piece) and card != action.discard:
        yield _fact("fed", seat=seat, pieces=Pieces([card]))
    gifts = minus(_laid(played), _laid(better))
    if 0 < len(gifts) <= MOST_NAMED and turn and (laid := turn[-1].laid):
        state = replace(replay.state(number + len(turn) - 1), table=action.table or decision.view.position.table)
        without = kit.solver.quick_play(kit.game.position(state, seat)).laid
        if len(without) < len(laid):
            yield _fact("let_in", seat=seat, pieces=gifts, theirs=minus(laid, without))


def _laid(weighed: Weighed) -> Pieces:
    return weighed.outlook.move.laid if weighed.outlook.move else NO_PIECES


def _shed(weighed: Weighed) -> Pieces:
    thrown = weighed.value.action.discard
    return Pieces([*_laid(weighed), *([thrown] if thrown else [])])
