"""Holds a match's page to the referee: no piece is lost, nothing wrong is green, and no action is sent unasked."""

import json
from collections import Counter
from typing import Any

from chevalet.games import KITS
from chevalet.support.errors import ChevaletError
from harness.browser.page_scripts import script
from harness.browser.player import Player
from harness.servers.server import Json, position_of

# In milliseconds: how long after a press its request may leave.
PRESS_LASTS = 5000
# How the label of a button begins, in English, and the action that it promises.
PROMISES = {
    "Draw": "draw from stock",
    "Put it back": "draw from stock",
    "Pass": "draw from stock",
    "End turn": "play",
    "Next round": "next_round",
    "Rematch": "rematch",
    "Join the rematch": "rematch",
}


class PageFault(AssertionError):
    """The page did something that it must never do."""


def loose(codes: list[str]) -> Counter[str]:
    """Count pieces. A joker of letters is the same piece whatever it stands for."""
    return Counter("?" if code.startswith("(") else code for code in codes)


def pieces_of(view: Json) -> Counter[str]:
    return loose([*view["rack"], *(code for meld in view["table"] for code in meld)])


def pieces_in(sight: Json) -> Counter[str]:
    return loose([it["code"] for it in sight["pieces"]])


def rows_in(sight: Json) -> dict[str, list[str]]:
    rows: dict[str, list[str]] = {}
    for it in sorted(sight["pieces"], key=lambda it: (it["row"].zfill(4), int(it["order"]))):
        if it["row"] != "rack":
            rows.setdefault(it["row"], []).append(it["code"])
    return rows


def promises(press: Json) -> set[str]:
    """Return the actions that a press may lead to."""
    found = {action for label, action in PROMISES.items() if press["label"].startswith(label)}
    if press["pile"]:
        found.add(f"draw from {press['pile']}")
    if press["on_discard"] or press["label"].startswith("Discard"):
        cards = [press["piece"], *(it["code"] for it in press["pieces"] if it["picked"])]
        found |= {f"play and discard {card}" for card in cards if card}
    return found


def action_in(request: Json) -> tuple[str, Counter[str] | None]:
    """Return the action that a request asks for, and the pieces that it leaves on the table."""
    if request["path"].endswith("/rematch"):
        return "rematch", None
    action = json.loads(request["body"])["action"]
    if action["type"] == "draw":
        return f"draw from {action.get('from') or 'stock'}", None
    if action["type"] != "play":
        return action["type"], None
    name = f"play and discard {action['discard']}" if action.get("discard") else "play"
    return name, loose([code for meld in action["table"] for code in meld])


def refusal_of(view: Json, rows: list[list[str]]) -> str | None:
    """Say why the referee would refuse this table, whichever card were thrown."""
    game, position = KITS[view["game"]].game, position_of(view)
    discards: list[Any] = list(position.rack) if game.has_discard else [None]
    reason = None
    for discard in discards:
        try:
            game.check(position, position.parse_after(rows), discard)
        except ChevaletError as error:
            reason = str(error)
        else:
            return None
    return reason


def is_meld(view: Json, row: list[str]) -> bool:
    position = position_of(view)
    try:
        return position.fault(position.parse_after([row])[0]) is None
    except ChevaletError:
        return False


class Witness:
    """Make it after the player's `Link`, before they open a page, and in English."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.actions: Counter[str] = Counter()
        self._presses: list[Json] = []
        self._sent: set[tuple[str, str | None]] = set()
        player.run_first(f"({script('witness')})()")

    def check(self) -> Json:
        """Return what the page shows, or raise `PageFault`."""
        sight: Json = self.player.page.evaluate("witness.look()")
        if self.player.errors:
            raise PageFault(f"a page error: {self.player.errors[0]}")
        for event in sight["events"]:
            if event["type"] == "press":
                self._presses.append(event)
            else:
                self._check_meant(event)
        if sight["has_board"] and not sight["busy"] and sight["views"] and sight["views"][0]["status"] == "playing":
            self._check_greens(sight, self._view_shown(sight))
        return sight

    def _check_meant(self, request: Json) -> None:
        """Each request uses up a press that promised it. The very same request may be sent again."""
        (action, table), key = action_in(request), (request["path"], request["body"])
        recent = [it for it in self._presses if request["at"] - it["at"] < PRESS_LASTS]
        for press in reversed(recent):
            down = loose([code for row in rows_in(press).values() for code in row])
            if action in promises(press) and table in (None, down):
                self._presses = [it for it in recent if it is not press]
                self._sent.add(key)
                self.actions[action.split()[0]] += 1
                return
        if key not in self._sent:
            pressed = [it["label"] or it["pile"] or it["piece"] or "the felt" for it in recent[-4:]]
            raise PageFault(f"an action that was not meant: {action}, after presses on {pressed}")

    def _view_shown(self, sight: Json) -> Json:
        """Return the view whose pieces are on the board. It may be a little behind the latest that the page got."""
        shown, views = pieces_in(sight), sight["views"]
        if len({it["id"] for it in sight["pieces"]}) < len(sight["pieces"]):
            raise PageFault("a doubled piece: two have one id")
        view: Json | None = next((it for it in views if pieces_of(it) == shown), None)
        if view is None:
            lost, extra = list((pieces_of(views[0]) - shown).elements()), list((shown - pieces_of(views[0])).elements())
            raise PageFault(f"a lost or doubled piece: the board lacks {lost}, and has {extra} too many")
        return view

    def _check_greens(self, sight: Json, view: Json) -> None:
        rows = rows_in(sight)
        for row in sight["valid_rows"]:
            if row not in rows or not is_meld(view, rows[row]):
                raise PageFault(f"a false green: row {row} is marked valid, and holds {rows.get(row)}")
        is_judged = sight["green"] is not None and sight["my_turn"] and "play" in view["actions"]
        if is_judged and (reason := refusal_of(view, list(rows.values()))):
            raise PageFault(f"a false green: the page says {sight['green']!r}, and the referee {reason!r}")
