"""Matches that are hard to show: long names, full tables, crowded racks and many rounds."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from chevalet import Meld, Pieces, Table, letters, rami
from chevalet.core.state import Action, SeatView, State
from chevalet.games import KITS
from chevalet.match import commands, due
from chevalet.match.match import Match
from chevalet.match.seating import seats as seating
from chevalet.match.seating.tokens import hashed, new_match_id, new_token
from chevalet.match.setup import make_setup
from chevalet.server.db.connecting import open_database
from chevalet.server.db.event_log import Entry, EventLog
from harness.servers.server import Seat, Server
from harness.servers.staging import must_draw

# Each has 40 characters, the most that a name may have. The second cannot be broken at a space.
NAMES = (
    "Première Joueuse au Nom Vraiment Immense",
    "DeuxièmeJoueurAuNomÉcritSansAucuneEspace",
    "Troisième Joueuse du Même Nom à Rallonge",
    "QUATRIÈME JOUEUR QUI ÉCRIT EN MAJUSCULES",
    "Cinquième Joueuse-au-Nom-Très-Très-Longs",
    "Sixième Joueur Arrivé Après Tout le Rest",
)
LONG_WORD = "INTERNATIONALES"
Chooser = Callable[[SeatView], Action]
_TOKENS: dict[str, list[str]] = {}


def greedy(game: str) -> Chooser:
    return KITS[game].bots["greedy"]().choose


def played(
    server: Server,
    game: str,
    count: int,
    seed: str,
    stop: Callable[[State], bool] | None = None,
    choose: Chooser | None = None,
    in_round: int = 1,
    **setup: Any,
) -> Seat:
    """Seat `count` people with long names, who each take a hint, and return the first seat.

    They play greedily up to the round `in_round`, and in that round by `choose`, until `stop` or else to its end.
    """
    tokens, kit = [new_token() for _ in range(count)], KITS[game]
    setup.setdefault("rounds", 30)
    chosen = make_setup(KITS, count, game=game, **setup)
    created = commands.create(chosen, ["human"] * count, NAMES[0], tokens[0])
    created["seats"] = [seating.Seat("human", NAMES[at], hashed(it)).to_json() for at, it in enumerate(tokens)]
    created["seed"], created["at"] = seed, time.time()
    match = Match.created(new_match_id(), created, KITS)
    entries = [Entry(match.id, 1, created, due.due_at(match), None)]

    def append(event: Any, action: Action | None = None) -> State:
        nonlocal match
        event["at"] = time.time()
        match = match.after(event, action)
        entries.append(Entry(match.id, match.version, event, due.due_at(match), None))
        assert match.state
        return match.state

    def take_turn(state: State, chooser: Chooser) -> State:
        return append(*commands.acting(state.turn, chooser(kit.game.view(state, state.turn))))

    for at in range(count):
        state = append({"type": "hint", "seat": at})
    for number in range(2, in_round + 1):
        while not state.over:
            state = take_turn(state, greedy(game))
        state = append({"type": "deal", "seed": f"{seed}/{number}"})
    while not state.over and not (stop and state.turn == 0 and not must_draw(state) and stop(state)):
        state = take_turn(state, choose or greedy(game))
    if stop and state.over:
        raise ValueError(f"the round of {game} dealt from {seed!r} ended before it came to the position wanted")
    engine = open_database(server.database)
    EventLog(engine).append(entries)
    engine.dispose()
    _TOKENS[match.id] = tokens
    return Seat(server, match.id, tokens[0])


def neighbour(seat: Seat, at: int = 1) -> Seat:
    """Return another seat of a match that `played` made."""
    return Seat(seat.server, seat.id, _TOKENS[seat.id][at])


def never_going_out(game: str, hoarder: int | None = None, most: int = 1000) -> Chooser:
    """Lay all that can be laid but for a few pieces, up to `most` on the table. The seat `hoarder` only opens."""
    kit = KITS[game]

    def choose(view: SeatView) -> Action:
        position, idle = view.position, kit.game.idle_action(view)
        if view.phase == "draw" or (view.seat == hoarder and position.opened) or len(position.table.pieces) >= most:
            return idle
        play = kit.solver.quick_play(position)
        if play.laid and len(position.rack) - len(play.laid) <= kit.game.has_discard:
            if len(position.rack) <= 2:
                return idle
            play = kit.solver.quick_play(replace(position, rack=Pieces(position.rack[1:])))
        return Action.play(play.after, play.discard) if play.laid else idle

    return choose


def longest(state: State) -> int:
    return max(map(len, state.table), default=0)


def under_way(server: Server, game: str, count: int) -> Seat:
    """A second round with a timer, and a few melds down."""

    def stop(state: State) -> bool:
        return len(state.table) >= 3

    return played(server, game, count, "under way", stop, never_going_out(game), in_round=2, turn_seconds=3000)


def full_of_tiles(server: Server) -> Seat:
    """Six players, 100 tiles down, and 30 on the rack."""

    def stop(state: State) -> bool:
        return len(state.table.pieces) >= 100 and len(state.racks[0]) >= 30

    return played(server, "tiles", 6, "tiles13", stop, never_going_out("tiles", 0, 100))


def full_of_cards(server: Server) -> Seat:
    """Six players, and at least 53 cards down."""
    return played(server, "rami", 6, "cards0", lambda it: len(it.table.pieces) >= 53, never_going_out("rami", 0))


def long_run(server: Server) -> Seat:
    """Three players, and a run of 13 cards: the first meld is of hearts, and they keep their hearts for it."""
    hearts = rami.Position.parse(rack="AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH").rack
    runs = [hearts[low : low + length] for length in range(13, 2, -1) for low in range(14 - length)]

    def choose(view: SeatView) -> Action:
        position, table = view.position, view.position.table
        others = Pieces([it for it in position.rack if it not in hearts and not it.is_joker])
        if view.phase == "draw" or not others:
            return rami.GAME.idle_action(view)
        if table and not position.opened:
            play = KITS["rami"].solver.quick_play(replace(position, table=Table(), rack=others))
            return Action.play(Table([*table, *play.after[:1]]), play.discard)
        down = table[0] if table else Meld()
        run = next((it for it in runs if set(down) <= set(it) <= {*down, *position.rack}), None)
        return Action.play(Table([Meld(run), *table[1:]] if run else []), others[0])

    return played(server, "rami", 3, "run0", lambda it: longest(it) >= 13, choose)


def full_of_words(server: Server) -> Seat:
    """Four players, 60 letters down, and 20 on the rack."""

    def stop(state: State) -> bool:
        return len(state.table.pieces) >= 60 and len(state.racks[0]) >= 20

    others = never_going_out("letters", most=60)
    return played(server, "letters", 4, "words2", stop, lambda view: others(view) if view.seat else Action.draw())


def long_word(server: Server) -> Seat:
    """A word of 15 letters among short ones. The second player draws until they hold it."""
    others = never_going_out("letters", most=20)

    def choose(view: SeatView) -> Action:
        if view.seat == 0:
            return others(view)
        word = letters.Position.parse(LONG_WORD).table[0]
        if all(view.position.rack.count(it) >= word.count(it) for it in word):
            return Action.play(Table([*view.position.table, word]))
        return Action.draw()

    return played(server, "letters", 2, "word0", lambda it: longest(it) >= len(LONG_WORD), choose)


@cache
def thirty_rounds(server: Server) -> Seat:
    """A finished match of rami between six players."""
    return played(server, "rami", 6, "evening", in_round=30)
