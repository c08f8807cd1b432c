"""Bots that differ in the words they know and in how far they look."""

from chevalet.core.bots.bot import play_or_draw
from chevalet.core.state import Action, SeatView
from chevalet.letters.rules import Position
from chevalet.letters.solver.best import BUDGET, best_found, near
from chevalet.letters.wordlist import ORDINARY, Tier


class Easy:
    """One everyday word: from the rack if it can, or else by adding to a table word."""

    def choose(self, view: SeatView[Position]) -> Action:
        position = view.position
        by_score = not position.rules.is_race
        vocabulary = Tier.EVERYDAY if position.opened else Tier.COMMON
        play = near(position, vocabulary, by_score, pairs=False, table=False).play()
        return play_or_draw(play or near(position, vocabulary, by_score, pairs=False).play())


class Medium:
    """One common word, from the rack and any one table word."""

    def choose(self, view: SeatView[Position]) -> Action:
        return play_or_draw(near(view.position, Tier.COMMON, not view.position.rules.is_race, pairs=False).play())


class Greedy:
    """The best play of the solver's exact neighbourhood, in ordinary words."""

    def choose(self, view: SeatView[Position]) -> Action:
        return play_or_draw(best_found(view.position, ORDINARY, budget=0))


class Hard:
    """The same words as `Greedy`, with the search beyond the neighbourhood."""

    def choose(self, view: SeatView[Position]) -> Action:
        return play_or_draw(best_found(view.position, ORDINARY, budget=BUDGET // 2))
