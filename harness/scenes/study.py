"""The gallery's scenes of reviews, lessons, and the solver page with the positions of full tables."""

from collections.abc import Callable
from urllib.parse import urlencode

from chevalet.games import KITS
from harness.browser.player import Player
from harness.scenes.steps import Scenes, press, visit
from harness.servers import worst_matches as worst
from harness.servers.learning import actions_as_advised
from harness.servers.recorded import missing_wins
from harness.servers.server import Json, Seat, Server

SCENES = Scenes()
# Those with the longest words, or the most pieces.
FULLEST_LESSONS = {
    "tiles": ("run", "add", "joker", "round"),
    "rami": ("turn", "add", "opening51", "round"),
    "letters": ("opening", "joker", "round"),
}


@SCENES.add
def review_upload(one: Player) -> None:
    visit(one, "/review", "[type=file]")


@SCENES.add
def review_deal(one: Player) -> None:
    visit(one, f"/review?table={worst.thirty_rounds(one.server).id}&round=30", ".luck")


@SCENES.add
def review_turn(one: Player) -> None:
    """The last turn of a round of letters in which the first player only drew, and so has many turns to look at."""
    seat = worst.played(one.server, "letters", 4, "review", choose=worst.never_going_out("letters", 0), rounds=1)
    visit(one, f"/review?table={seat.id}", ".chart")
    slider = one.page.locator("[type=range]")
    slider.fill(slider.get_attribute("max") or "")


@SCENES.each(tiles=("tiles", "advice27"), rami=("rami", "advice56"))
def review_advice(deal: tuple[str, str], one: Player) -> None:
    """The costliest turn of a player who let wins go by."""
    game, seed = deal
    seat = worst.played(one.server, game, 4, seed, choose=missing_wins(game))
    visit(one, f"/review?table={seat.id}", ".costly")
    press(one, ".costly .button", ".better")


@SCENES.each(tiles=("tiles", "advice27"), rami=("rami", "advice56"))
def review_trial(deal: tuple[str, str], one: Player) -> None:
    review_advice(deal, one)
    press(one, "[data-focus=try]", ".task")


@SCENES.each(tiles=worst.full_of_tiles, rami=worst.full_of_cards, letters=worst.long_word)
def solver(match: Callable[[Server], Seat], one: Player) -> None:
    view = match(one.server).view()
    table = " | ".join(" ".join(meld) for meld in view["table"])
    fields = [("game", view["game"]), ("table", table), ("rack", " ".join(view["rack"]))]
    fields += [("rule", f"{name}={value}") for name, value in view["rules"].items()]
    visit(one, f"/solver?{urlencode(fields)}", ".entry .key")


@SCENES.each(tiles=worst.full_of_tiles, rami=worst.full_of_cards)
def solution(match: Callable[[Server], Seat], one: Player) -> None:
    solver(match, one)
    press(one, ".main", ".answer")
    press(one, ".answer .primary", ".answer .pieces")
    press(one, ".answer .primary", ".stepper")


@SCENES.add
def solver_options(one: Player) -> None:
    solver(worst.full_of_tiles, one)
    press(one, ".tool-menu", "dialog textarea")


@SCENES.add
def joker_letter(one: Player) -> None:
    visit(one, "/solver?game=letters&table=MAISON", ".entry .key")
    press(one, ".targets button:first-child", ".keypad")
    press(one, '.keypad [data-code="?"]', ".alphabet")


def _step(game: str, name: str) -> str:
    return f"/learn/{game}?step={[it.name for it in KITS[game].courses['fr']].index(name) + 1}"


@SCENES.each(**{f"{game}_{name}": _step(game, name) for game, names in FULLEST_LESSONS.items() for name in names})
def lesson(path: str, one: Player) -> None:
    visit(one, path, ".piece")


def _resume_the_round(game: str, actions: list[Json], one: Player, ready: str) -> None:
    one.store(lesson={"key": f"{game} round fr", "actions": actions})
    visit(one, _step(game, "round"), ready)


@SCENES.each(tiles="tiles", rami="rami")
def guided_last_turn(game: str, one: Player) -> None:
    _resume_the_round(game, actions_as_advised(KITS[game], "round", "fr")[:-1], one, ".piece")


@SCENES.add
def guided_own_way(one: Player) -> None:
    """The table is at its fullest, and the guidance has a button."""
    actions = actions_as_advised(KITS["rami"], "round", "fr")[:4]
    _resume_the_round("rami", [*actions, {"type": "draw", "from": "discard"}], one, ".task .button")


@SCENES.add
def guided_score(one: Player) -> None:
    _resume_the_round("rami", actions_as_advised(KITS["rami"], "round", "fr"), one, ".guided-score")
