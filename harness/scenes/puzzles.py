"""The gallery's scenes of puzzles: the front page, the calendar, the hardest boards, and the endings."""

from datetime import date, timedelta

from chevalet.games import KITS
from harness.browser.player import Player
from harness.scenes.steps import Scenes, press, see, visit
from harness.servers.puzzling import match_with_missed_chances

SCENES = Scenes("puzzle-")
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
    one.store(**{"puzzles.unsent": [it | {"at": 0, "player": None} for it in results]})


@SCENES.add
def front(one: Player) -> None:
    _with_a_year_of_results(one)
    visit(one, "/puzzle", "text=Niveau")
    see(one, "text=Jouer une partie")


@SCENES.add
def missed_chances(one: Player) -> None:
    token = one.server.new_player()["token"]
    for game in ("tiles", "rami"):
        match_with_missed_chances(one.server, token, game)
    one.become(token)
    visit(one, "/puzzle", "a[href*=missed] >> text=Tuiles")
    one.page.locator("a[href*=missed]").last.scroll_into_view_if_needed()


@SCENES.add
def archive(one: Player) -> None:
    _with_a_year_of_results(one)
    visit(one, "/puzzle/archive", ".calendar .sign")


@SCENES.each_game
def hardest(game: str, one: Player) -> None:
    visit(one, f"/puzzle/series?game={game}&key=7-gallery", ".piece")


@SCENES.add
def giving_up(one: Player) -> None:
    one.open("/puzzle/daily")
    press(one, ".puzzle-task .button", "dialog")


@SCENES.add
def given_up(one: Player) -> None:
    one.open("/puzzle/daily?game=rami&day=2025-09-28")
    press(one, ".puzzle-task .button", "dialog")
    press(one, "dialog .primary", ".board.busy")
    one.page.reload()
    see(one, ".again")


@SCENES.add
def share(one: Player) -> None:
    _with_a_year_of_results(one)
    one.open("/puzzle/daily?game=rami")
    press(one, ".puzzle-task .button", ".shared-result")
