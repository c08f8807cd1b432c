"""What a round's prospects are worth to the seat that wants to win the match.

Between two seats, one round won is worth about 1. At a larger table most players lose and are placed by their points,
so the win counts for less.

Arrays end with an axis of seats, which starts with the seat that looks.
"""

import numpy as np

from chevalet.core.state import SeatView
from chevalet.engine.network import Floats

POINT = 0.002  # Each point by which the seat's score for the round passes another seat's.
ROUND_SPREAD = 28  # The standard deviation of what one round adds to a seat's lead over another.
COST_SPREAD = 0.6  # And that of a loser's penalty, as a share of what was expected.
ROUND_IN_MATCH = 0.4  # How much a round counts for its own sake, so that a match that is decided is still played well.


def final_scores(view: SeatView, costs: Floats) -> Floats:
    """Return each seat's score if the round is won by each seat, which makes a last axis but one."""
    is_winner = np.eye(costs.shape[-1])
    scores: Floats = -costs[..., None, :] * (1 - is_winner)
    if getattr(view.position.rules, "scoring", None) == "zero_sum":
        scores -= is_winner * scores.sum(axis=-1, keepdims=True)
    return scores


def merits(view: SeatView, chances: Floats, scores: Floats) -> Floats:
    """Weigh the chances of the round and its `final_scores`, in the light of the match so far."""
    leads, match, opponents = scores[..., :1] - scores[..., 1:], view.match, len(view.counts) - 1
    # With nothing known of the match, the round is taken for one of many, which points decide the more surely as
    # the table is larger.
    point = POINT * (1 if match else opponents)
    alone: Floats = chances[..., 0] / opponents + point * (chances * leads.sum(axis=-1)).sum(axis=-1)
    if match is None or not (match.rounds_left or any(match.totals)) or view.position.rules.ranking == "wins":
        return alone
    own, *others = np.roll(match.totals, -view.seat)
    spread = np.sqrt(1 + match.rounds_left * ROUND_SPREAD**2 + COST_SPREAD**2 * _variances(scores))
    # This curve is within 0.01 of the normal distribution's.
    stays_ahead = (1 + np.tanh(0.85 * (leads + own - np.array(others)) / spread)) / 2
    wins_match = (chances * stays_ahead.prod(axis=-1)).sum(axis=-1)
    in_match: Floats = np.sqrt(1 + match.rounds_left) * wins_match / opponents + ROUND_IN_MATCH * alone
    return in_match


def _variances(scores: Floats) -> Floats:
    return scores[..., :1] ** 2 + scores[..., 1:] ** 2
