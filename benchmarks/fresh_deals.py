"""New deals of the pieces that a seat could not see, just before one of its actions in a finished round."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from chevalet import Action, Bot, Pieces, State
from chevalet.core.pieces import minus
from chevalet.core.state import put
from chevalet.rami.memory import seen_to_hold
from chevalet.study.review.turns import Replay

TURNS = 2  # Each opponent's latest, which its new rack has to explain.
SWAPS = 6  # Those that are tried for each opponent, from one deal to the next.
WARMING = 8  # The first deals are too like the true one, and are dropped.


def any_deals(replay: Replay, number: int, bots: Sequence[Bot]) -> Iterator[State]:
    """Give the others any of the unseen pieces. At tiles they can then mostly lay at once what they never could."""
    view = replay.decision(number).view
    return (replay.kit.game.sample(view, f"replay {deal}") for deal in count())


def fitting_deals(replay: Replay, number: int, bots: Sequence[Bot]) -> Iterator[State]:
    """Give the others racks with which they would have made their latest moves, by a Markov chain.

    It goes back some turns, swaps a piece of an opponent with one of the pool, and keeps the swap if it changes nothing
    that the seat saw.
    """
    seat, dice = replay.decision(number).view.seat, random.Random(number)
    since = [0, *[turn[-1] for turn in replay.turns(seat) if turn[-1] < number]][-TURNS:][0]
    start, now = replay.state(since), replay.state(number - 1)
    for deal in count():
        for other in [at for at in range(len(bots)) if at != seat] * SWAPS:
            swapped = _swapped(start, other, dice)
            if after := _played_on(replay, swapped, number, bots):
                start, now = swapped, after
        if deal >= WARMING:
            yield replace(now, pool=Pieces(dice.sample(now.pool, len(now.pool))))


def _swapped(state: State, seat: int, dice: random.Random) -> State:
    rack = state.racks[seat]
    if not (state.pool and (hidden := minus(rack, seen_to_hold(state.history, seat)))):
        return state
    piece, at = dice.choice(hidden), dice.randrange(len(state.pool))
    racks = put(state.racks, seat, Pieces(put(rack, rack.index(piece), state.pool[at])))
    return replace(state, racks=racks, pool=Pieces(put(state.pool, at, piece)))


def _played_on(replay: Replay, state: State, number: int, bots: Sequence[Bot]) -> State | None:
    """Return the state just before the action `number`, or None if its seat would have seen something else."""
    game, seat = replay.kit.game, replay.moves[number - 1].seat
    for at in range(len(state.history), number - 1):
        action = replay.played.actions[at]
        if state.turn != seat and _effect(bots[state.turn].choose(game.view(state, state.turn))) != _effect(action):
            return None
        state = game.apply(state, state.turn, action)
        if state.racks[seat] != replay.played.states[at + 1].racks[seat]:
            return None
    return state


def _effect(action: Action) -> object:
    return action.table and sorted(action.table.pieces), action.discard, action.source
