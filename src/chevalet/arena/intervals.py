"""95% intervals for means over rounds that share deals."""

from collections.abc import Sequence
from math import sqrt

Z = 1.959964
Deals = Sequence[Sequence[float]]


def mean_and_variance(deals: Deals) -> tuple[float, float | None]:
    """Return the mean over all rounds, and its variance with each deal taken as one independent sample."""
    rounds = sum(map(len, deals))
    mean = sum(map(sum, deals)) / rounds
    if len(deals) < 2:
        return mean, None
    spread = sum((sum(deal) - mean * len(deal)) ** 2 for deal in deals)
    return mean, spread * len(deals) / (len(deals) - 1) / rounds**2


def score_interval(deals: Deals) -> tuple[float, float | None, float | None]:
    mean, variance = mean_and_variance(deals)
    return (mean, None, None) if variance is None else (mean, mean - Z * sqrt(variance), mean + Z * sqrt(variance))


def rate_interval(deals: Deals) -> tuple[float, float, float]:
    """Wilson's interval, on the number of independent rounds that would give the variance seen.

    Where the deals show no spread at all, each counts as one round.
    """
    rate, variance = mean_and_variance(deals)
    size = rate * (1 - rate) / variance if variance and variance > 1e-12 else len(deals)
    centre = rate + Z * Z / (2 * size)
    margin = Z * sqrt(rate * (1 - rate) / size + Z * Z / (4 * size * size))
    scale = 1 + Z * Z / size
    return rate, max(0, min(rate, (centre - margin) / scale)), min(1, max(rate, (centre + margin) / scale))
