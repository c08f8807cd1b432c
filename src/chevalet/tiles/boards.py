"""The bridge to the compiled playouts: views and states as boards of counts, and a trace as actions."""

from collections.abc import Iterable, Sequence

import numpy as np

from chevalet.core.deal import unseen
from chevalet.core.pieces import Piece, Table
from chevalet.core.pool_game import passes_in
from chevalet.core.state import Action, SeatView, State
from chevalet.support.jit import Ints
from chevalet.tiles.game import GAME
from chevalet.tiles.rules import JOKER, Position, Rules
from chevalet.tiles.solver.kernel import playouts, policy
from chevalet.tiles.solver.kernel.policy import COLUMNS, PINS, RACKS, TABLE
from chevalet.tiles.solver.problem import Budget, Problem, meld_of, pin_jokers, relax, without

MOST_TURNS = 2048  # Six seats cannot take more to draw and lay 160 tiles, with five passes between two plays.
CHECK_VISITS = 20_000


def play_out(view: SeatView[Position], actions: Sequence[Action | None], deals: int, seed: int) -> Ints:
    """Return each seat's penalty, by first action, deal and seat."""
    position, state = view.position, GAME.sample(view)
    starts = np.array([_start(state, view.seat, action) for action in actions])
    if not len(starts):
        return np.zeros((0, deals, len(view.counts)), np.int64)
    hidden = np.array(unseen(position.rules.box, position.rack, position.table.pieces), np.uint8)
    known = np.array([_known(view, seat) for seat in range(len(view.counts))])
    tables = np.array([_last_table(view, seat) for seat in range(len(view.counts))])
    return playouts.play_out(starts, hidden, known, tables, view.pool, _rules(position.rules), b"", seed, deals)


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


def _rules(rules: Rules) -> tuple[int, bool, int]:
    return rules.opening, rules.high_one, rules.unopened_penalty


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


def _known(view: SeatView[Position], seat: int) -> tuple[int, int, int, int]:
    """Return what a seat's last turn says of its rack, if it plays as the policy does: it had nothing more to lay."""
    if seat == view.seat:
        return 0, 0, 0, 0
    count, kinds = view.counts[seat], [move.kind for move in view.history if move.seat == seat]
    if not kinds:
        return 0, count, 0, 0
    drawn = min(count, kinds[-1] == "draw")
    has_just_opened = kinds[-1] == "play" and kinds.count("play") == 1
    owed = 0 if view.opened[seat] else max(1, view.position.rules.opening)
    return count - drawn, drawn, view.opened[seat] and not has_just_opened, owed


def _last_table(view: SeatView[Position], seat: int) -> Ints:
    """Return the table as a seat's last turn left it; or as it is now, if a joker was laid or moved since."""
    position, since = view.position, b""
    for move in reversed(view.history):
        if move.seat == seat:
            break
        since += bytes(move.laid)
    tiles = bytes([*position.table.pieces, *_faces(position.table, position.rules)]).replace(bytes([JOKER]), b"")
    earlier = Problem(without(tiles, since), b"", False, position.rules.high_one, any_will_do=True)
    is_whole = since and JOKER not in since and relax(earlier, 0, 0, Budget(CHECK_VISITS))
    return _counts(earlier.must if is_whole else tiles)
