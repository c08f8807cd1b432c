"""How much of a seat's round was the deal, how much its draws, and how much its play."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import fmean
from typing import Literal

from typing_extensions import TypedDict

from chevalet.core.pieces import Pieces
from chevalet.core.rules import BaseRules
from chevalet.engine.evaluator import Evaluator
from chevalet.study.review.turns import Replay

Cause = Literal["won", "cut_short", "play", "luck", "stronger", "their_luck"]
USUAL_DEALS, OTHER_DRAWS = 16, 6
# As parts of a fair share of the rounds: a change of chances that is large enough to be a cause, and a poor chance.
TELLING, OUTMATCHED = 0.2, 0.6


class Luck(TypedDict):
    """`usual` is how often the seat's style wins at this table. The `deal` and its own `draws` added to that chance or
    took from it, and its clear `mistakes` cost some.

    A loss is put down to its `play`, to its `luck`, to `stronger` opponents, or else to `their_luck`.
    """

    usual: float
    deal: float
    draws: float
    mistakes: float
    cause: Cause


@lru_cache(maxsize=256)
def _usual(evaluator: Evaluator, rules: BaseRules, players: tuple[str | None, ...], seat: int) -> float:
    deals = [evaluator.game.deal(rules, len(players), f"usual {number}") for number in range(USUAL_DEALS)]
    return fmean(evaluator.chances(evaluator.game.view(it, seat), players)[seat] for it in deals)


def of_the_draw(replay: Replay, number: int, players: Sequence[str | None]) -> float:
    """Return what the piece that ended a turn added to the seat's chance, beside some others of the pool."""
    game, state, action = replay.kit.game, replay.state(number - 1), replay.played.actions[number - 1]
    chances = []
    for cut in range(0, -1 - OTHER_DRAWS, -1):  # The first is the real draw.
        after = game.apply(replace(state, pool=Pieces(state.pool[cut:] + state.pool[:cut])), state.turn, action)
        chances.append(replay.evaluator.chances(game.view(after, state.turn), players)[state.turn])
    return chances[0] - fmean(chances[1:])


def luck_of(
    replay: Replay, seat: int, players: Sequence[str | None], draws: float, mistakes: float, missed_win: bool
) -> Luck:
    dealt = replay.view(0, seat)
    usual = _usual(replay.evaluator, dealt.position.rules, tuple(players), seat)
    deal = replay.evaluator.chances(dealt, players)[seat] - usual
    cause: Cause = "their_luck"
    telling = TELLING / len(players)
    if replay.played.cut_short:
        cause = "cut_short"
    elif seat in replay.played.result.winners:
        cause = "won"
    elif missed_win or mistakes >= max(telling, -deal - draws):
        cause = "play"
    elif deal + draws <= -telling:
        cause = "luck"
    elif usual <= OUTMATCHED / len(players):
        cause = "stronger"
    return Luck(
        usual=round(usual, 3), deal=round(deal, 3), draws=round(draws, 3), mistakes=round(mistakes, 3), cause=cause
    )
