"""Matches with a chosen seed, written straight to a server's database, since no route takes a seed."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from chevalet import Pieces, rami, tiles
from chevalet.core.bots.bot import play_or_draw
from chevalet.core.state import Action, SeatView, State
from chevalet.games import KITS
from chevalet.match import commands
from chevalet.match.match import Match
from chevalet.match.seating.tokens import new_match_id, new_token
from chevalet.match.setup import make_setup
from chevalet.server.db.connecting import open_database
from chevalet.server.db.event_log import EventLog
from chevalet.server.live.entries import entry_for
from harness.servers.server import Seat, Server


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
    token, kit = new_token(), KITS[game]
    setup.setdefault("bot_seconds", 0)
    chosen = make_setup(KITS, len(seats), game=game, **setup)
    created = commands.create(chosen, seats, "Host", token)
    created["seed"], created["at"] = seed, time.time()
    created.pop("unready", None)  # Every timer runs.
    match = Match.created(new_match_id(), created, KITS)
    entries = [entry_for(None, match, created)]
    while match.state and not match.state.over and not stop(match.state):
        turn = match.state.turn
        view = kit.game.view(match.state, turn)
        action = kit.solver.tidied(
            view.position, kit.bots[choose]().choose(view) if isinstance(choose, str) else choose(view)
        )
        event = commands.acting(turn, action).event
        event["at"] = time.time()
        before, match = match, match.after(event, action)
        entries.append(entry_for(before, match, event))
    engine = open_database(server.database)
    EventLog(engine).append(entries)
    engine.dispose()
    return Seat(server, match.id, token)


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


def from_the_stock(view: SeatView) -> Action:
    """Play rami with no bot, so that a seed keeps its story: draw from the stock, and lay the most."""
    if view.phase == "draw":
        return Action.draw()
    play = KITS["rami"].solver.solve(view.position)
    return Action.play(play.after, play.discard)


def must_draw(state: State) -> bool:
    """Say whether the turn is one of rami, and its draw is still to come."""
    return isinstance(state, rami.State) and state.phase == "draw"
