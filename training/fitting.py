"""Fits the network to the league's rounds, by temporal differences.

An outlook's target mixes what the network says of the later ones, knowing everybody's style, with how the round ended.
It is then learnt with some styles hidden, so that the network also has to guess them from the moves. An action that
was only tried has no target of its own, but one for its difference from the usual action.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from chevalet.engine.evaluator import STYLES, TOP_LEVEL
from chevalet.engine.network import USUAL_COST, forward, scaled
from training.playing import Rows, Weights

MEMBERS, FIRST_WIDTH, WIDTH = 3, 128, 64
ROWS, PAIRS = 256, 160  # In a batch.
AVERAGING = 0.998  # The weights that play and are shipped follow those that are trained, which smooths out their noise.
COST_WEIGHT, STYLE_WEIGHT, PAIR_WEIGHT = 0.25, 0.1, 6.0
PAIR_POINT = 0.01  # In a pair, an error of one point counts as one of this much chance.
LOOK_AHEAD = 12  # The later outlooks that a target rests on.
Batch = dict[str, Tensor]


class Learner:
    def __init__(self, rounds: Sequence[Rows]) -> None:
        """The first rounds set the scale of each fact."""
        self.scales: Rows = {}
        for name, key in (("shared", "shared"), ("seat", "seats")):
            facts = np.log1p(np.concatenate([it[key].reshape(-1, it[key].shape[-1]) for it in rounds]))
            self.scales |= {f"{name}_mean": facts.mean(axis=0), f"{name}_spread": facts.std(axis=0) + 0.05}
        shapes = {
            "shared": (len(self.scales["shared_mean"]), FIRST_WIDTH),
            "seat": (len(self.scales["seat_mean"]) + len(STYLES), FIRST_WIDTH),
            **dict.fromkeys(("own", "others", "second"), (FIRST_WIDTH, WIDTH)),
            "third": (WIDTH, WIDTH),
            "last": (WIDTH, 2 + len(STYLES)),
        }
        self.trained = {name: torch.randn(MEMBERS, *it) * 0.5 / it[0] ** 0.5 for name, it in shapes.items()}
        for name in ("seat", "second", "third", "last"):
            self.trained[f"{name}_bias"] = torch.zeros(MEMBERS, 1, shapes[name][1])
        self.smooth = {name: it.clone() for name, it in self.trained.items()}
        self.optimiser = torch.optim.AdamW([it.requires_grad_() for it in self.trained.values()], weight_decay=0.1)

    def weights(self) -> Weights:
        return self.scales | {name: it.numpy().copy() for name, it in self.smooth.items()}

    def gathered(self, rounds: Sequence[Rows]) -> list[Batch]:
        """Put together the rounds that have the same number of seats."""
        tables = []
        for _, same in groupby(sorted(rounds, key=_seats), key=_seats):
            rows = list(same)
            table = {name: np.concatenate([it[name] for it in rows]) for name in rows[0]}
            table["shared"] = scaled(self.scales, "shared", table["shared"])
            table["seats"] = scaled(self.scales, "seat", table["seats"])
            tables.append({name: torch.from_numpy(it) for name, it in table.items()})
        return tables

    def fit(self, tables: Sequence[Batch], steps: int, rate: float, trace: float) -> float:
        """Take so many steps, and return the mean loss. With a `trace` of 1, targets rest on the outcome alone."""
        for group in self.optimiser.param_groups:
            group["lr"] = rate
        total = 0.0
        for batch in _batches([it | self._targets(it, trace) for it in tables], steps):
            loss = self._loss(batch)
            self.optimiser.zero_grad()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(self.trained.values(), 1.0)
            self.optimiser.step()
            for name, it in self.smooth.items():
                it.lerp_(self.trained[name].detach(), 1 - AVERAGING)
            total += loss.item()
        return total / steps

    def _targets(self, table: Batch, trace: float) -> Batch:
        """Return what each row should be worth, and what it is worth one turn on."""
        said = []
        for shared, seats, styles in zip(*[table[it].split(2048) for it in ("shared", "seats", "styles")], strict=True):
            said.append(_values(_outputs(self.smooth, shared, seats, styles, torch.ones_like(styles))).mean(dim=0))
        values, is_last = torch.cat(said), (table["leads_to"] == 0)[:, None, None]
        following = torch.arange(len(values)) + table["leads_to"]
        targets = next_turn = torch.where(is_last, table["outcome"], values[following])
        for _ in range(LOOK_AHEAD):
            targets = torch.where(is_last, table["outcome"], values.lerp(targets, trace)[following])
        return {"target": targets, "next_turn": next_turn}

    def _loss(self, batch: Batch) -> Tensor:
        """A batch has its played rows, then the tried ones, then the usual action of each of those."""
        styles, is_known = batch["styles"], _known(batch["styles"])
        is_known[-PAIRS:] = is_known[ROWS:-PAIRS]
        outputs = _outputs(self.trained, batch["shared"], batch["seats"], styles, is_known)
        values, target = _values(outputs), batch["target"][:ROWS]
        winning = -(target[..., 0] * outputs[:, :ROWS, :, 0].log_softmax(dim=-1)).sum(dim=-1).mean()
        costs = values[:, :ROWS, :, 1] / USUAL_COST + 0.01
        losing = (costs - (target[..., 1] / USUAL_COST + 0.01) * costs.log()).mean()
        guesses = outputs[..., 2:].log_softmax(dim=-1) * functional.one_hot(styles, len(STYLES))
        guessing = -(guesses.sum(dim=-1) * ~is_known).mean()
        errors = (values - batch["next_turn"]) * torch.tensor([1, PAIR_POINT])
        comparing = (errors[:, ROWS:-PAIRS] - errors[:, -PAIRS:]).square().mean(dim=(0, 1, 2)).sum()
        return winning + COST_WEIGHT * losing + STYLE_WEIGHT * guessing + PAIR_WEIGHT * comparing


def _seats(rows: Rows) -> int:
    return len(rows["styles"][0])


def _batches(tables: Sequence[Batch], steps: int) -> Iterator[Batch]:
    played, tried = ([it[name].nonzero()[:, 0] for it in tables] for name in ("was_played", "was_tried"))
    for at in torch.multinomial(torch.tensor([float(len(it)) for it in tried]), steps, replacement=True).tolist():
        rows, pairs = (it[torch.randint(len(it), (size,))] for it, size in ((played[at], ROWS), (tried[at], PAIRS)))
        chosen = torch.cat([rows, pairs, pairs - 1])
        yield {name: tables[at][name][chosen] for name in ("shared", "seats", "styles", "target", "next_turn")}


def _known(styles: Tensor) -> Tensor:
    """Choose whose style the network is told: everybody's, some seats', that of the seat that looks, or nobody's.

    The top level is the pupil far more often than it is an opponent. Its style is hidden that much less often, so that
    a seat of which nothing is known is judged alike from every side.
    """
    luck, is_top = torch.rand(len(styles), 1), styles == STYLES.index(TOP_LEVEL)
    is_known = (luck < 0.33) | ((luck < 0.41) & (torch.rand(styles.shape) < 0.5))
    hiding = is_top[:ROWS, 1:].float().mean() / is_top[:ROWS, 0].float().mean()
    is_known[:, 0] |= (luck[:, 0] > 0.78) | (is_top[:, 0] & (torch.rand(len(styles)) > hiding))
    return is_known


def _outputs(weights: dict[str, Tensor], shared: Tensor, seats: Tensor, styles: Tensor, is_known: Tensor) -> Tensor:
    told = functional.one_hot(styles, len(STYLES)) * is_known[..., None]
    outputs: Tensor = forward(weights, shared, torch.cat([seats, told], dim=-1), functional.silu)
    return outputs


def _values(outputs: Tensor) -> Tensor:
    """Return each seat's chance of winning, and the points that it can expect to lose."""
    chances = outputs[..., 0].softmax(dim=-1)
    return torch.stack([chances, (1 - chances) * USUAL_COST * outputs[..., 1].clamp(max=4).exp()], dim=-1)
