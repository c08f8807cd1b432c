"""The bridge to the compiled playouts: views and states as boards of counts, and a trace as actions."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

import numpy as np

from chevalet.core.deal import unseen
from chevalet.core.pieces import Piece, Table
from chevalet.core.pool_game import passes_in
from chevalet.core.state import Action, SeatView, State
from chevalet.support.errors import malformed
from chevalet.support.jit import Ints
from chevalet.support.text import quote
from chevalet.tiles.game import GAME
from chevalet.tiles.rules import JOKER, Position, Rules
from chevalet.tiles.solver.kernel import playouts, policy
from chevalet.tiles.solver.kernel.policy import COLUMNS, PINS, RACKS, TABLE
from chevalet.tiles.solver.problem import BY_COUNT, Budget, Problem, meld_of, pin_jokers, relax, without

MOST_TURNS = 2048  # Six seats cannot take more to draw and lay 160 tiles, with five passes between two plays.
CHECK_VISITS = 20_000


def play_out(view: SeatView[Position], actions: Sequence[Action | None], deals: int, seed: int) -> Ints:
    """Return each seat's penalty, by first action, deal and seat."""
    state, position = GAME.sample(view), view.position
    # The compiled code checks no index, so a view that was made by hand must not ask for more tiles than there are.
    if tuple(map(len, state.racks)) != tuple(view.counts):
        raise malformed("bad_seats-counts", counts=quote(view.counts))
    starts = np.array([_start(state, view.seat, action) for action in actions])
    if not len(starts):
        return np.zeros((0, deals, len(view.counts)), np.int64)
    hidden = np.array(unseen(position.rules.box, position.rack, position.table.pieces), np.uint8)
    counts = np.array([_hidden_counts(view, seat) for seat in range(len(view.counts))])
    lasts = np.array([_last_board(view, seat) for seat in range(len(view.counts))])
    return playouts.play_out(starts, hidden, counts, lasts, view.pool, _rules(position.rules), b"", seed, deals)


def actions_from(state: State[Rules]) -> tuple[list[Action], list[int]]:
    """Return the actions with which the playouts' policy ends a round, and the penalties that it counts."""
    trace, table = np.zeros((MOST_TURNS, policy.TRACE_WIDTH), np.uint8), state.table
    board, pool = _board(state, range(len(state.racks))), np.array(state.pool, np.uint8)
    penalties = playouts.play_traced(board, pool, _rules(state.rules), b"", trace)
    actions = []
    for row in map(bytes, trace[trace[:, 0] > 0]):
        if row[0] == policy.DREW:
            actions.append(Action.draw())
            continue
        rows = [codes for codes in row[policy.TRACE_MELDS :].split(b"\0") if codes]
        pin_jokers(rows, row[1 : policy.TRACE_MELDS].rstrip(b"\0"))
        table = Table([*(table if row[0] == policy.OPENED_WITH else ()), *map(meld_of, rows)])
        actions.append(Action.play(table))
    return actions, penalties


def _rules(rules: Rules) -> playouts.Rules:
    return rules.opening, rules.high_one, rules.opening_jokers, rules.unopened_penalty, rules.joker_penalty


def _counts(tiles: Iterable[int]) -> Ints:
    return np.bincount(np.frombuffer(bytes(tiles), np.uint8), minlength=COLUMNS)


def _faces(table: Table, rules: Rules) -> list[Piece]:
    return [face for meld in table if JOKER in meld for face in rules.reader.readings(meld)[0].faces]


def _board(state: State[Rules], seen: Iterable[int]) -> Ints:
    """Return a state as a board, with the racks of the seats `seen` and the others empty."""
    board, faces = np.zeros((RACKS + len(state.racks), COLUMNS), np.int64), _faces(state.table, state.rules)
    board[TABLE], board[PINS] = _counts([*state.table.pieces, *faces]), _counts(faces)
    board[TABLE, policy.TURN] = state.turn
    board[TABLE, policy.PASSES] = len(state.racks) if state.over else passes_in(state.history)
    for seat in seen:
        board[RACKS + seat] = _counts(state.racks[seat])
        board[RACKS + seat, policy.SIZE] = len(state.racks[seat])
    board[RACKS:, policy.OPENED], board[RACKS:, policy.STUCK_AT] = state.opened, -1
    return board


def _start(state: State[Rules], seat: int, action: Action | None) -> Ints:
    """Return the board after an action. A draw is left to the playout, since the tile depends on the deal."""
    if action is None:
        return _board(state, [seat])
    after = GAME.apply(state, seat, action)
    board = _board(state if action.table is None else after, [seat])
    board[TABLE, policy.MUST_DRAW] = action.table is None
    return board


def _hidden_counts(view: SeatView[Position], seat: int) -> tuple[int, int]:
    """Return how many of a seat's tiles it held at the end of its last turn without laying them, and how many more."""
    kinds = [move.kind for move in view.history if move.seat == seat]
    count = 0 if seat == view.seat else view.counts[seat]
    unknown = min(count, kinds[-1] == "draw") if kinds else count
    return count - unknown, unknown


def _last_board(view: SeatView[Position], seat: int) -> Ints:
    """Return a board of one empty rack, with the table on which a seat last had nothing more to lay."""
    position, board = view.position, np.zeros((RACKS + 1, COLUMNS), np.int64)
    board[RACKS, policy.OPENED] = view.opened[seat]
    kinds = [move.kind for move in view.history if move.seat == seat]
    if view.opened[seat] and kinds.count("play") == 1 and kinds[-1] == "play":
        return board  # In the turn of its opening it could not use the table.
    since = takewhile(lambda move: move.seat != seat, reversed(view.history))
    laid, faces = b"".join([bytes(move.laid) for move in since]), _faces(position.table, position.rules)
    tiles = bytes([tile for tile in (*position.table.pieces, *faces) if tile != JOKER])
    earlier = Problem(without(tiles, laid), b"", BY_COUNT, position.rules.high_one, any_will_do=True)
    # If a joker was laid or moved since, the earlier table is not known, and the present one stands for it.
    if laid and JOKER not in laid and relax(earlier, 0, 0, Budget(CHECK_VISITS)):
        tiles = earlier.must
    board[TABLE] = _counts(tiles)
    board[PINS] = np.minimum(_counts(faces), board[TABLE])
    return board
