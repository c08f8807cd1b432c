"""The gallery's scenes of what surrounds the board: notices, the menu, the chat and the scores."""

import json

from websockets.sync.client import connect

from chevalet.games import KITS
from harness.browser.player import Player
from harness.scenes.steps import Scenes, double_the_text, force_colours, press, require, saying, see, sit, visit
from harness.servers import worst_matches as worst
from harness.servers.server import Seat
from harness.servers.staging import stage
from harness.servers.worst_matches import NAMES

SCENES = Scenes()
HEAD_AND_FOOT = (".scores h2", ".scores .tool-close", ".scores footer .button")


def keep_company(one: Player, seat: Seat) -> None:
    """Have another seat be connected for as long as `one` is lent."""
    socket = one.undo.enter_context(connect(seat.socket_url, proxy=None, max_queue=None))
    socket.send(json.dumps({"token": seat.token}))
    socket.recv()


@SCENES.add
def notice_of_a_deal(one: Player) -> None:
    seat = worst.played(one.server, "rami", 6, "round", turn_seconds=300)
    one.sit(seat)
    see(one, "dialog.scores")
    worst.neighbour(seat).act({"type": "next_round"}).raise_for_status()
    see(one, ".notice")


@SCENES.add
def notice_of_a_stand_in(one: Player) -> None:
    host = worst.full_of_tiles(one.server)
    host.send("PUT", "/seats/1/stand-in", {"active": True}).raise_for_status()
    sit(one, worst.neighbour(host))
    see(one, ".notice")


@SCENES.add
def offline(one: Player) -> None:
    sit(one, worst.under_way(one.server, "rami", 6))
    one.context.set_offline(True)
    see(one, ".banner")


@SCENES.add
def notice(one: Player) -> None:
    """A player has been removed, and then the link goes down."""
    seat = worst.under_way(one.server, "rami", 6)
    seat.send("PUT", "/seats/1", {"kind": "bot:easy"}).raise_for_status()
    sit(one, seat)
    one.context.set_offline(True)
    see(one, ".notice")
    see(one, ".banner")


@SCENES.add
def menu(one: Player) -> None:
    seat = worst.under_way(one.server, "rami", 6)
    keep_company(one, worst.neighbour(seat))
    sit(one, seat)
    see(one, ".dot.here")
    press(one, ".tool-menu", "dialog .reactions")


@SCENES.add
def private_link(one: Player) -> None:
    menu(one)
    press(one, saying("Changer d’appareil"), "dialog .share")


@SCENES.add
def second_seat(one: Player) -> None:
    host = one.server.create(seats=["human"] * 2)
    one.store_seats(host)
    visit(one, f"/t/{host.id}#seat={host.join(NAMES[1]).token}", "dialog")


def _relinked(one: Player) -> tuple[Seat, str]:
    """Return the seat of a player for which the host has made a new link, and that link's token."""
    host = one.server.create(seats=["human"] * 2)
    guest = Seat(one.server, host.id, one.server.new_player(NAMES[1])["token"])
    guest.send("POST", "/join", {}).raise_for_status()
    return guest, host.send("POST", "/seats/1/link").json()["token"]


@SCENES.add
def played_before(one: Player) -> None:
    guest, token = _relinked(one)
    visit(one, f"/t/{guest.id}#seat={token}", "dialog")


@SCENES.add
def lost_seat(one: Player) -> None:
    guest, _ = _relinked(one)
    one.become(guest.token or "")
    visit(one, f"/t/{guest.id}", ".notice")
    see(one, ".felt")


@SCENES.add
def new_link(one: Player) -> None:
    menu(one)
    press(one, saying("Nouveau lien"), "dialog .primary")
    press(one, "dialog .primary", "dialog .share")


@SCENES.add
def paused(one: Player) -> None:
    """The host has paused a table of six, and somebody says something long."""
    host = one.server.create("tiles", ["human"] * 6, name=NAMES[0], turn_seconds=300)
    guests = [host.join(name) for name in NAMES[1:]]
    host.send("PUT", "/pause", {"paused": True}).raise_for_status()
    for seat in [host, *guests] * 2:
        seat.send("POST", "/chat", {"text": f"{NAMES[1]} {NAMES[0]}. " * 3}).raise_for_status()
    sit(one, guests[0])
    see(one, ".unread")
    see(one, ".dot.here")
    guests[2].send("POST", "/chat", {"text": "Attendez-moi, je reviens dans cinq minutes"}).raise_for_status()
    see(one, ".bubble")


@SCENES.add
def chat(one: Player) -> None:
    paused(one)
    press(one, ".chat-button", ".chat-lines li")


@SCENES.each_game
def rules(game: str, one: Player) -> None:
    sit(one, worst.under_way(one.server, game, 2))
    press(one, ".tool-rules", "dialog .in-force")


def _result(one: Player, seat: Seat, *in_sight: str) -> None:
    one.sit(seat)
    see(one, "dialog.scores")
    require(one, *HEAD_AND_FOOT, *in_sight)


@SCENES.each_game
def round_end(game: str, one: Player) -> None:
    seat = worst.played(one.server, game, KITS[game].game.seats[-1], "round", in_round=2)
    keep_company(one, worst.neighbour(seat))
    _result(one, seat, ".standings", ".ranking li:first-child .earned")
    see(one, ".reactions")


@SCENES.add
def round_end_against_a_bot(one: Player) -> None:
    _result(one, stage(one.server, "tiles", ["human", "bot:level3"], "win4", lambda _: False), ".ranking", ".felt")


@SCENES.add
def round_end_large_text(one: Player) -> None:
    double_the_text(one)
    seat = worst.played(one.server, "tiles", 6, "round", in_round=2, rules={"ranking": "wins"})
    keep_company(one, worst.neighbour(seat))
    _result(one, seat)


@SCENES.add
def round_end_forced_colours(one: Player) -> None:
    force_colours(one)
    _result(one, worst.played(one.server, "rami", 2, "duel", in_round=3), ".standings")


@SCENES.add
def match_end(one: Player) -> None:
    _result(one, worst.thirty_rounds(one.server), ".standings")
