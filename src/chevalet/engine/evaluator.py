"""The learned evaluator: what a view, and each action in it, is worth. Bots, `chances` and the coach all ask it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import TYPE_CHECKING, Generic, NamedTuple

from chevalet.core.bots.bot import LEVEL_NAMES
from chevalet.core.game import Game, P
from chevalet.core.state import Action, SeatView, T
from chevalet.engine.habits import habits_in
from chevalet.engine.sight import Outlook, Sight

if TYPE_CHECKING:
    from chevalet.engine.network import Estimate, Network

# The ways of playing that the network can be told of, and tells apart. The last two keep what they could lay.
STYLES = (*LEVEL_NAMES, "easy", "medium", "greedy", "hard", "hoarder")
HOARDING = slice(-2, None)
TOP_LEVEL = LEVEL_NAMES[-1]
DEALS_WHEN_OVER = 50  # If nobody went out, a view does not say who won. So many deals of the unseen pieces do.
Players = Sequence[str | None]  # Each seat's style, or None where it has to be guessed from the moves.


class Value(NamedTuple):
    """What an action is worth to the seat that makes it.

    `chance` is its chance of then winning the round, `penalty` the points that it can expect to lose, and `score` what
    it can expect to score. The evaluator is several networks: `wins` has the chance according to each, and `merits`
    what the action does for the match, in rounds won.
    """

    action: Action
    chance: float
    penalty: float
    wins: tuple[float, ...]
    score: float
    merits: tuple[float, ...]

    @property
    def merit(self) -> float:
        """The mean of `merits`. The best action has the highest."""
        return round(fmean(self.merits), 6)

    def lead_over(self, other: "Value") -> tuple[float, float]:
        """Return how much higher this chance is than another's, and the standard error of that among the networks."""
        leads = [mine - theirs for mine, theirs in zip(self.wins, other.wins, strict=True)]
        return self.chance - other.chance, stdev(leads) / sqrt(len(leads))


@dataclass(frozen=True)
class Evaluator(Generic[P]):
    """A game's `sight` and its network, which is the shipped one unless training gives another."""

    game: Game[P]
    sight: Callable[[SeatView[P]], Sight]
    trained: "Network | None" = None

    @property
    def network(self) -> "Network":
        from chevalet.engine.network import shipped

        return self.trained or shipped(self.game.name)

    def seat_facts(self, view: SeatView[P], outlooks: Sequence[Outlook]) -> list[list[tuple[float, ...]]]:
        """Describe the seats in each outlook, in the order of play from the one that looks."""
        count, has_discard, turn = len(view.counts), self.game.has_discard, self.game.turn_in(view) or 0
        order, habits, rows = _from(view.seat, range(count)), habits_in(view, has_discard), []
        laid = sum([it.laid for it in habits])
        (_, is_open, *own), *others = [(view.counts[at], view.opened[at], *habits[at].facts(laid)) for at in order]
        for it in outlooks:
            has_played = it.move is not None and (it.move.kind == "play" or not has_discard)
            facts = [(it.size, is_open or bool(it.move and it.move.laid), *own), *others]
            rows.append([(at, (order[at] - turn - has_played) % count, *facts[at]) for at in range(count)])
        return rows

    def estimate(self, view: SeatView[P], outlooks: Sequence[Outlook], players: Players) -> "Estimate":
        """Ask the network. Its seats are in the order of play from the one that looks."""
        styles = [None if it is None else STYLES.index(it) for it in _from(view.seat, players)]
        estimate = self.network.estimate([it.facts for it in outlooks], self.seat_facts(view, outlooks), styles)
        for row, outlook in enumerate(outlooks):
            if not outlook.size:
                estimate.chances[:, row] = [1, *[0] * (len(styles) - 1)]
        return estimate

    def chances(self, view: SeatView[P], players: Players) -> tuple[float, ...]:
        if self.game.turn_in(view) is None:
            results = [self.game.result(self.game.sample(view, str(deal))) for deal in range(DEALS_WHEN_OVER)]
            return tuple(map(fmean, zip(*[it.shares for it in results if it], strict=True)))
        estimate = self.estimate(view, [self.sight(view).outlook(None)], players)
        return tuple(_from(-view.seat, estimate.chances[:, 0].mean(axis=0).tolist()))

    def values(self, view: SeatView[P], actions: Sequence[Action], estimate: "Estimate") -> list[Value]:
        """Read the estimate of some actions' outlooks."""
        from chevalet.engine.merit import final_scores, merits

        chances, scores = estimate.chances, final_scores(view, estimate.costs)
        wins, penalties = chances[..., 0], (1 - chances[..., 0]) * estimate.costs[..., 0]
        own_scores = (chances * scores[..., 0]).sum(axis=-1)
        columns = wins.mean(0), penalties.mean(0), wins.T, own_scores.mean(0), merits(view, chances, scores).T
        rows = zip(actions, *[it.tolist() for it in columns], strict=True)
        return [Value(it, won, cost, tuple(each), score, tuple(worth)) for it, won, cost, each, score, worth in rows]

    def style_of(self, view: SeatView[P], players: Players) -> str:
        """Return the style that a seat's own moves look most like."""
        return STYLES[self.estimate(view, [self.sight(view).outlook(None)], players).styles[0, 0].argmax()]


def as_top_level(view: SeatView) -> Players:
    """Say that the seat will go on as the top level would, and nothing of the others."""
    return [TOP_LEVEL if seat == view.seat else None for seat in range(len(view.counts))]


def _from(first: int, seats: Sequence[T]) -> list[T]:
    return [*seats[first:], *seats[:first]]
