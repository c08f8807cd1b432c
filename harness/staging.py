"""Tables with a chosen seed, written straight to a server's database, since no route takes a seed."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from chevalet import Pieces, tiles
from chevalet.core.bots import play_or_draw
from chevalet.core.state import Action, SeatView, State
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
    choose: Callable[[SeatView], Action] | str = "greedy",
    **setup: Any,
) -> Seat:
    """Deal from `seed`, let `choose` (or the bot of that name) play until `stop`, and return the first seat."""
    token, kit = commands.new_token(), KITS[game]
    chosen = TableSetup.model_validate({"game": game, "bot_seconds": 0} | setup).setup(len(seats), None)
    event = commands.create(chosen, seats, "Host", token) | {"seed": seed, "at": time.time()}
    room = Room.created(commands.new_table_id(), event, None)
    entries = [Entry(room.id, 1, event, room.due_at, None)]
    while room.state and not room.state.over and not stop(room.state):
        turn = room.state.turn
        view = kit.game.view(room.state, turn)
        action = kit.legible(
            view.position, kit.bots[choose]().choose(view) if isinstance(choose, str) else choose(view)
        )
        event = commands.acting(turn, action).event | {"at": time.time()}
        room = room.after(event, None, action)
        entries.append(Entry(room.id, room.version, event, room.due_at, None))
    engine = open_database(server.database)
    Store(engine).append(entries)
    engine.dispose()
    return Seat(server, room.id, token)


def crowded_table(server: Server) -> Seat:
    """Return a seat with 30 tiles, whose turn it is, at a table with 100 down."""

    def choose(view: SeatView) -> Action:
        hoards = (view.seat == 0 and view.position.opened) or len(view.position.table.pieces) >= 100
        play = None if hoards else tiles.best_play(view.position)
        if play and len(play.laid) == len(view.position.rack):  # Nobody goes out.
            play = tiles.best_play(replace(view.position, rack=Pieces(view.position.rack[1:])))
        return play_or_draw(play)

    def is_crowded(state: State) -> bool:
        return state.turn == 0 and len(state.table.pieces) >= 100 and len(state.racks[0]) >= 30

    return stage(server, "tiles", ["human", *["bot:easy"] * 4], "crowded", is_crowded, choose, bot_seconds=60)
