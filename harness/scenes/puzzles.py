"""The gallery's scenes of puzzles: the front page, the calendar, the hardest boards, and the endings."""

import json
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from chevalet.games import KITS
from harness.browser.player import Player
from harness.scenes.steps import press, see
from harness.servers.puzzling import match_with_missed_chances

DAYS, STREAK = 365, 120
OUTCOMES = ("solved", "helped", "given_up")


def _with_a_year_of_results(one: Player) -> None:
    """Each day has one game of each outcome. They wait in the browser of somebody who is no player."""
    days = [date.today() - timedelta(back) for back in range(DAYS) if back != STREAK]
    results = [
        {"kind": "daily", "game": game, "key": str(day), "outcome": OUTCOMES[(at + back) % 3], "on_time": True}
        for back, day in enumerate(days)
        for at, game in enumerate(KITS)
    ]
    one.open("/healthz")
    unsent = json.dumps([it | {"at": 0, "player": None} for it in results])
    one.page.evaluate("it => localStorage.setItem('chevalet.puzzles.unsent', it)", unsent)


def front(one: Player) -> None:
    _with_a_year_of_results(one)
    one.open("/puzzle")
    see(one, "text=Niveau")
    see(one, "text=Jouer une partie")


def missed_chances(one: Player) -> None:
    token = one.server.new_player()["token"]
    for game in ("tiles", "rami"):
        match_with_missed_chances(one.server, token, game)
    one.become(token)
    one.open("/puzzle")
    see(one, "a[href*=missed] >> text=Tuiles")
    one.page.locator("a[href*=missed]").last.scroll_into_view_if_needed()


def archive(one: Player) -> None:
    _with_a_year_of_results(one)
    one.open("/puzzle/archive")
    see(one, ".calendar .sign")


def hardest(game: str, one: Player) -> None:
    one.open(f"/puzzle/series?game={game}&key=7-gallery")
    see(one, ".piece")


def giving_up(one: Player) -> None:
    one.open("/puzzle/daily")
    press(one, ".puzzle-task .button", "dialog")


def given_up(one: Player) -> None:
    one.open("/puzzle/daily?game=rami&day=2025-09-28")
    press(one, ".puzzle-task .button", "dialog")
    press(one, "dialog .primary", ".board.busy")
    one.page.reload()
    see(one, ".again")


def share(one: Player) -> None:
    _with_a_year_of_results(one)
    one.open("/puzzle/daily?game=rami")
    press(one, ".puzzle-task .button", ".shared-result")


_SCENES = (front, missed_chances, archive, giving_up, given_up, share)
PUZZLE_SCENES: dict[str, Callable[[Player], None]] = {
    **{f"puzzle-{it.__name__}".replace("_", "-"): it for it in _SCENES},
    **{f"puzzle-hardest-{game}": partial(hardest, game) for game in KITS},
}
