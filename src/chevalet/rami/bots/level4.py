"""The fourth level: a player who misses no play, and keeps its jokers for the end."""

from chevalet.core.bots.bot import fewest_of_others, repeatable_random
from chevalet.core.play import Play
from chevalet.core.state import Action, SeatView
from chevalet.rami.bots.baselines import count, with_top_discard
from chevalet.rami.bots.turn_endings import end_turn, goes_out, throws
from chevalet.rami.referee import must_lay_taken
from chevalet.rami.rules import Position
from chevalet.rami.solver.best import best_play
from chevalet.rami.solver.lesser_plays import best_with_jokers, with_fewest_jokers


class Level4:
    """Lays all that needs no joker. It spends jokers to open, to go out, and when the end is near."""

    # With an opponent down to this many cards, a joker in hand is more likely to cost its 20 points than to win.
    DANGER = 3
    CARE = 0.4  # The share of its openings in which it spends as few jokers as it can. In the rest it lays the most.

    def choose(self, view: SeatView[Position]) -> Action:
        position = view.position
        if view.phase == "draw":
            return Action.draw("discard" if self.wants_discard(view) else "stock")
        most = best_play(position)
        play = most and self.play(view, position, most)
        cards = throws(view, play, most)
        return end_turn(position, play, cards[0]) if cards else Action.draw()

    def wants_discard(self, view: SeatView[Position]) -> bool:
        """Say whether the top discard puts more of the hand in melds, and is worth laying if it has to be laid."""
        top, position = view.discards[-1], with_top_discard(view)
        most = best_play(position)
        if top.is_joker and not must_lay_taken(position):
            return True
        if not most or top not in most.laid or count(most) <= count(best_play(view.position)):
            return False
        if not must_lay_taken(position) or top.is_joker or not position.opened or goes_out(position, most):
            return True
        return self.is_in_danger(view) or not with_fewest_jokers(position, most).laid.jokers

    def play(self, view: SeatView[Position], position: Position, most: Play) -> Play | None:
        """Return what to lay, given the play that lays the `most`."""
        if not most.laid.jokers or goes_out(position, most) or self.is_in_danger(view):
            return most
        if not position.opened and repeatable_random(view) >= self.CARE:
            return most
        if must_lay_taken(position) or not position.opened:
            return with_fewest_jokers(position, most)
        return best_with_jokers(position, 0)

    def is_in_danger(self, view: SeatView[Position]) -> bool:
        return fewest_of_others(view) <= self.DANGER or view.pool < len(view.counts)
