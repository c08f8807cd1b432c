"""Tables with a chosen seed, written straight to a server's database, since no route takes a seed."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from chevalet.core.state import State
from chevalet.games import KITS
from chevalet.server import commands
from chevalet.server.database import open_database
from chevalet.server.room import Room
from chevalet.server.routes.models import TableSetup
from chevalet.server.store import Entry, Store
from harness.server import Seat, Server


def stage(
    server: Server,
    game: str,
    seats: Sequence[str],
    seed: str,
    stop: Callable[[State], bool] = lambda _: True,
    players: Sequence[str] = (),
    **setup: Any,
) -> Seat:
    """Deal from `seed`, let the bots named in `players` play each seat until `stop`, and return the first seat."""
    token, kit = commands.new_token(), KITS[game]
    chosen = TableSetup(**({"game": game, "bot_seconds": 0} | setup)).setup(len(seats), None)
    event = commands.create(chosen, seats, "Host", token) | {"seed": seed, "at": time.time()}
    room = Room.created(commands.new_table_id(), event, None)
    entries = [Entry(room.id, 1, event, room.due_at, None)]
    while room.state and not room.state.over and not stop(room.state):
        turn = room.state.turn
        view = kit.game.view(room.state, turn)
        action = kit.legible(view.position, kit.bots[players[turn] if players else "greedy"]().choose(view))
        event = commands.acting(turn, action).event | {"at": time.time()}
        room = room.after(event, None, action)
        entries.append(Entry(room.id, room.version, event, room.due_at, None))
    engine = open_database(server.database)
    Store(engine).append(entries)
    engine.dispose()
    return Seat(server, room.id, token)


def crowded(state: State) -> bool:
    """Say whether it is the first seat's turn, with 100 tiles on the table and 30 on its rack."""
    return state.turn == 0 and len(state.table.pieces) >= 100 and len(state.racks[0]) >= 30
