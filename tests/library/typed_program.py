"""A user's program. A test runs it and checks it with `mypy --strict`, which also fails on a needless ignore."""

from typing import assert_type

import chevalet
from chevalet import Action, Bot, ChevaletError, Game, Play, SeatView, State, letters, rami, tiles


class Eager:
    def choose(self, view: SeatView[tiles.Position]) -> Action:
        assert_type(view.position.rules, tiles.Rules)
        play = tiles.best_play(view.position)
        return Action.play(play.after) if play else Action.draw()


class OfAnyGame:
    def choose(self, view: SeatView) -> Action:
        return Action.draw()


def play_out(game: Game, state: State, bot: Bot) -> State:
    while not state.over:
        state = game.apply(state, state.turn, bot.choose(game.view(state, state.turn)))
    return state


def mistakes(view: SeatView[rami.Position]) -> None:
    tiles.best_play(view.position)  # type: ignore[arg-type]
    tiles.Position.parse(rules=rami.GAME.rules())  # type: ignore[arg-type]
    tiles.GAME.deal(letters.Rules(), 2, "seed")  # type: ignore[arg-type]
    Eager().choose(view)  # type: ignore[arg-type]


position = tiles.Position.parse("R4 J R6", "R5 K9 B9", rules=tiles.GAME.rules("official"))
assert_type(tiles.best_play(position), Play | None)
assert_type(letters.GAME.rules("race").refill, int)
hands = rami.GAME.deal(rami.GAME.rules("traditional"), 2, "seed")
assert_type(rami.GAME.view(hands, 0).position, rami.Position)
assert_type(hands.reshuffles, int)
start = tiles.GAME.deal(tiles.Rules(), 2, "seed")
assert_type(start.rules, tiles.Rules)
bots: list[Bot[tiles.Position]] = [Eager(), OfAnyGame()]
assert all(play_out(tiles.GAME, start, bot).over for bot in bots)
try:
    tiles.check(position, "R4")
except ChevaletError as error:
    print(chevalet.__version__, error.code)
