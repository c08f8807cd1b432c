"""The bridge to the compiled playouts: what a view says of the hidden hands, and the policy's moves as actions."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from chevalet.core.deal import shuffled
from chevalet.core.pieces import Meld, Piece, Pieces, Table
from chevalet.core.state import Action, SeatView, put
from chevalet.rami.engine.kernel import playouts, turns
from chevalet.rami.engine.kernel.layout import MOST_CARDS, MUST_DRAW, ROUND, STOCK, STOCK_SIZE
from chevalet.rami.engine.packing import CARD_AT, INDEX, board_of, indices, new_work, table_of
from chevalet.rami.game import GAME
from chevalet.rami.memory import hidden_from
from chevalet.rami.rules import JOKER, READER, Position
from chevalet.rami.state import State
from chevalet.support.errors import malformed
from chevalet.support.jit import Ints
from chevalet.support.text import quote

# A hidden hand is improved by one draw for each turn that it has played, up to so many, and gets a share of a chance of
# a joker for each card that it has laid. Both were fitted so that it wins as often as the policy's true hand does.
MOST_DRAWS = 7
JOKER_DRAWS_A_CARD = 0.3
# Once it has opened, the policy lays a joker only in a play of this many cards or more. A seat that laid one in a
# smaller play, be it its opening, is taken to have none left.
WORTH_A_JOKER = 7


def play_out(view: SeatView[Position], actions: Sequence[Action | None], deals: int, seed: int) -> Ints:
    """Return each seat's penalty, by first action, deal and seat."""
    state, hidden, seats = _sample(view), hidden_from(view), range(len(view.counts))
    penalties = np.zeros((len(actions), deals, len(seats)), np.int64)
    if not actions:
        return penalties
    boards, piles = zip(*[_start(state, view.seat, hidden.held, action) for action in actions], strict=True)
    cards = indices([*hidden.in_hands, *hidden.anywhere])
    known = np.array([_known(state, seat, hidden.held[seat]) for seat in seats])
    pasts = np.array([board_of(_past(replace(state, racks=hidden.held), seat)) for seat in seats])
    playouts.play_out(
        (np.array(boards), np.array([indices(pile, MOST_CARDS) for pile in piles])),
        (cards, len(hidden.in_hands), known, pasts),
        (boards[0].copy(), np.zeros((2, MOST_CARDS), np.int64), new_work(), cards.copy()),
        np.array([seed], np.int64),
        penalties,
    )
    return penalties


def actions_from(state: State) -> tuple[list[Action], list[int]]:
    """Return the actions with which the playouts' policy ends a round, and the penalties that it counts."""
    board, work, reshuffles = board_of(state), new_work(), state.reshuffles
    piles = np.array([indices(state.pool[::-1], MOST_CARDS), indices(state.discards, MOST_CARDS)])
    actions = []
    while (done := playouts.act_once(board, piles, work)) != turns.ENDED:
        if done == turns.RESTOCKED:
            stock = piles[STOCK, : board[ROUND, STOCK_SIZE]]
            stock[::-1] = shuffled(stock.tolist(), state.seed, f"restock{reshuffles}")
            reshuffles += 1
        elif done in (turns.DREW, turns.TOOK):
            actions.append(Action.draw("stock" if done == turns.DREW else "discard"))
        else:
            actions.append(Action.play(table_of(board), CARD_AT[done]))
    return actions, [turns.penalty_of(board, seat) for seat in range(len(state.racks))]


def _sample(view: SeatView[Position]) -> State:
    """Return a state for a view. The compiled code checks no index, so a view made by hand must have real counts."""
    state = GAME.sample(view)
    has_seats = len(view.counts) in GAME.seats and len(view.counts) == len(view.opened)
    if not has_seats or tuple(map(len, state.racks)) != tuple(view.counts):
        raise malformed("bad_seats-counts", counts=quote(view.counts))
    return state


def _start(state: State, seat: int, held: tuple[Pieces, ...], action: Action | None) -> tuple[Ints, Pieces]:
    """Return the board and the pile after an action, with only the known cards in the hands.

    A draw from the stock and a reshuffle are left to the playout, since they depend on the deal.
    """
    must_draw = action is not None and action.table is None and action.source == "stock"
    if action is not None:
        after = GAME.apply(replace(state, pool=state.pool or Pieces([JOKER])), seat, action)
        state = state if must_draw else replace(after, pool=state.pool)
    board = board_of(replace(state, racks=put(held, seat, state.racks[seat])))
    board[ROUND, MUST_DRAW] = must_draw
    return board, state.discards


def _known(state: State, seat: int, held: Pieces) -> tuple[int, ...]:
    """Return what a seat's turns say of its hidden cards, in the columns of `kernel.dealing`."""
    count, moves = len(state.racks[seat]) - len(held), [move for move in state.history if move.seat == seat]
    plays = [move for move in moves if move.kind == "play"]
    if not plays or plays[-1].piece is None:
        return 0, count, 0, 0, 0, 0
    fresh = min(count, int(moves[-1].kind == "draw"))
    draws = min(MOST_DRAWS, len(plays))
    spends_jokers = any(JOKER in move.laid and len(move.laid) < WORTH_A_JOKER for move in plays)
    joker_draws = 0 if spends_jokers else round(JOKER_DRAWS_A_CARD * sum(len(move.laid) for move in plays))
    return count - fresh, fresh, draws, joker_draws, INDEX[plays[-1].piece], int(spends_jokers)


def _past(state: State, seat: int) -> State:
    """Return a state with the table about as a seat's last turn left it, and that seat to play."""
    since: set[Piece] = set()
    for move in reversed(state.history):
        if move.seat == seat and move.kind == "play":
            break
        since.update(move.laid)
    melds = [_without(meld, since) for meld in state.table]
    return replace(state, table=Table([meld for meld in melds if READER.readings(meld)]), turn=seat, taken=None)


def _without(meld: Meld, cards: set[Piece]) -> Meld:
    """Return a meld less those of `cards` that are at its ends."""
    row = list(meld)
    while row and row[-1] in cards:
        del row[-1]
    while row and row[0] in cards:
        del row[0]
    return Meld(row)
