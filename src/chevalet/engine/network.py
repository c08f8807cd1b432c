"""The evaluator's network. docs/programmers/engine.md describes it, and `training/` makes its weights.

It is several *members* of one shape that were trained apart, so that their agreement says how sure an answer is.
Each reads every seat in the same way, so one set of weights serves any number of seats.
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
FIRST_HABIT = 4  # Among a seat's facts. Its style, if that is told, comes after its habits.
USUAL_COST = 20  # The points that an output of 0 stands for.


class Estimate(NamedTuple):
    """By member, outlook and seat: the chance of winning the round, and what losing it would cost.

    `styles` has, by outlook and seat, how likely each style of play is.
    """

    chances: Floats
    costs: Floats
    styles: Floats


def forward(weights: Mapping[str, Any], shared: Any, seats: Any, activate: Callable[[Any], Any]) -> Any:
    """Return the outputs by member, outlook and seat. It takes NumPy's arrays, and in training PyTorch's.

    `shared` has a row for each outlook, and `seats` one for each of its seats, starting with the one that looks.
    If the style of that one is told, its habits are blanked: one good move would otherwise seem to make a good player.
    """
    (rows, count, _), first_style = seats.shape, 2 - weights["last"].shape[-1]
    seats[:, 0, FIRST_HABIT:first_style] *= 1 - seats[:, 0, first_style:].sum(-1)[:, None]

    def layer(name: str, inputs: Any) -> Any:
        outputs = inputs.reshape(len(inputs), rows * count, -1) @ weights[name] + weights[f"{name}_bias"]
        return outputs.reshape(len(outputs), rows, count, -1)

    first = activate(layer("seat", seats[None]) + (shared @ weights["shared"])[:, :, None])
    table = first[:, :, 0] @ weights["own"] + first[:, :, 1:].mean(2) @ weights["others"]
    second = activate(layer("second", first) + table[:, :, None])
    return layer("last", second + activate(layer("third", second)))


def scaled(weights: Mapping[str, Any], name: str, facts: ArrayLike) -> Any:
    """Put facts on the scale that training chose. Logarithms make one piece matter more on a short rack."""
    return (np.log1p(facts) - weights[f"{name}_mean"]) / weights[f"{name}_spread"]


class Network:
    def __init__(self, weights: Mapping[str, ArrayLike]) -> None:
        # In double precision, so that machines which round differently still make the same choices.
        self.weights = {name: np.asarray(it, np.float64) for name, it in weights.items()}

    def estimate(self, shared: ArrayLike, seats: ArrayLike, styles: list[int | None]) -> Estimate:
        """`styles` has the number of each seat's style, where it is known."""
        weights = self.weights
        facts, kinds = scaled(weights, "seat", seats), weights["last"].shape[-1] - 2
        known = np.array([[style == kind for kind in range(kinds)] for style in styles])
        facts = np.concatenate([facts, np.broadcast_to(known, (len(facts), *known.shape))], axis=2)
        outputs = forward(weights, scaled(weights, "shared", shared), facts, _silu)
        costs = USUAL_COST * np.exp(outputs[..., 1].clip(max=4))
        return Estimate(_shares(outputs[..., 0]), costs, _shares(outputs[..., 2:]).mean(axis=0))


@cache
def shipped(game: str) -> Network:
    with (files(__package__) / "weights" / f"{game}.npz").open("rb") as file:
        return Network(np.load(file))


def _silu(inputs: Floats) -> Floats:
    outputs: Floats = inputs / (1 + np.exp(-inputs.clip(min=-50)))
    return outputs


def _shares(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return shares
