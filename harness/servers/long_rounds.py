"""Rounds of rami that never end, since each player takes the discard and throws another card."""

import time
from collections.abc import Iterator
from dataclasses import replace

from chevalet import rami
from chevalet.core.state import Action
from chevalet.games import KITS
from chevalet.match import commands
from chevalet.match.events import Event
from chevalet.match.match import Match
from chevalet.match.seating.tokens import new_match_id, new_token
from chevalet.match.setup import make_setup
from chevalet.server.db.connecting import open_database
from chevalet.server.db.event_log import Entry, EventLog
from harness.servers.server import Seat, Server, until


def endless_round(tokens: tuple[str, str], events: int) -> Iterator[Event]:
    created = commands.create(make_setup(KITS, 2, game="rami", bot_seconds=0), ["human", "human"], "Host", tokens[0])
    created["at"] = time.time()
    match = Match.created("", created, KITS)
    joining = commands.join(match, "Guest", tokens[1])
    assert joining is not None
    joining.event["at"] = time.time()
    yield from (created, joining.event)
    state = match.after(joining.event).state
    assert isinstance(state, rami.State)
    for _ in range(events - 2):
        if state.phase == "draw":
            action = Action.draw("discard")
        else:
            action = Action.play(state.table, next(card for card in state.racks[state.turn] if card != state.taken))
        event = commands.acting(state.turn, action).event
        event["at"] = time.time()
        yield event
        state = rami.GAME.apply(replace(state, history=()), state.turn, action)


def stage_endless_round(server: Server, events: int) -> list[Seat]:
    """Write such a round straight to a server's database, and return its two seats."""
    match_id, tokens = new_match_id(), (new_token(), new_token())
    entries = [Entry(match_id, at, it, None, None) for at, it in enumerate(endless_round(tokens, events), 1)]
    engine = open_database(server.database)
    EventLog(engine).append(entries)
    engine.dispose()
    return [Seat(server, match_id, token) for token in tokens]


def long_record(server: Server) -> bytes:
    """Return the record of a round of over 4,000 actions, which stand-ins have finished."""
    seats = stage_endless_round(server, 4002)
    for at, seat in enumerate(seats):
        seat.send("PUT", f"/seats/{at}/stand-in", {"active": True}).raise_for_status()
    until(lambda: seats[0].view()["status"] == "finished")
    return seats[0].send("GET", "/record").raise_for_status().content
