"""Teaching a network, on one core."""

import time
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.photo.dice import Array, Dice
from training.photo.networks import Finder
from training.photo.samples import UNKNOWN, finder_sample, namer_sample
from training.photo.scenes import Shot

REAL_SHARE = 0.25


def as_input(pictures: Sequence[Array]) -> Tensor:
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).float() / 255


def _varied(pictures: Tensor, dice: Dice) -> Tensor:
    """Change each picture's colours a little, so that none is seen twice."""
    count = len(pictures)
    vivid = 1 + dice.grain(count, 1, 1) * 0.12
    mix = (np.eye(3) * vivid + (1 - vivid) / 3 + dice.grain(count, 3, 3) * 0.015) * np.exp(
        dice.grain(count, 1, 3) * 0.05
    )
    mixed = pictures.permute(0, 2, 3, 1).flatten(1, 2) @ torch.from_numpy(mix).float()
    mixed += torch.from_numpy(dice.grain(count, 1, 1) * 0.025)
    return mixed.clamp_(0, 1).unflatten(1, pictures.shape[2:]).permute(0, 3, 1, 2)


def _finder_loss(found: Tensor, wanted: Tensor) -> Tensor:
    heat, counts = wanted[:, 0], wanted[:, -1]
    missed = functional.binary_cross_entropy_with_logits(found[:, 0], heat, reduction="none")
    missed = missed * (found[:, 0].sigmoid() - heat).square() * counts
    weight = heat * (heat > 0.3) * counts
    misplaced = (found[:, 1:] - wanted[:, 1:-1]).abs().sum(1) * weight
    return (missed.sum() * 4 + misplaced.sum()) / (weight.sum() + 1)


def _namer_loss(logits: list[Tensor], labels: Tensor) -> Tensor:
    loss_of = partial(functional.cross_entropy, ignore_index=UNKNOWN, reduction="sum")
    return sum(map(loss_of, logits, labels.T)) / len(labels)


def _orthogonal(step: Tensor) -> Tensor:
    """Bring a step's singular values near to 1, as the Muon optimiser does. PyTorch's own takes no convolutions."""
    flat = step.flatten(1) / (step.norm() + 1e-7)
    for _ in range(5):
        square = flat @ flat.T
        flat = 3.4445 * flat + (2.0315 * square @ square - 4.775 * square) @ flat
    return flat.reshape(step.shape)


def fit(network: nn.Module, drawn: Sequence[Shot], real: Sequence[Shot], steps: int, rate: float) -> None:
    name, dice = type(network).__name__, Dice(len(real))
    sample: Callable[[Shot, Dice], tuple[Array, Array]]
    loss_of: Callable[..., Tensor]
    sample, loss_of, batch = (
        (finder_sample, _finder_loss, 16) if isinstance(network, Finder) else (namer_sample, _namer_loss, 128)
    )
    # A photo of one tile is worth fewer close-ups than a photo of fifty.
    sources = [(shots, np.cumsum([len(it.poses) + 2 for it in shots]).tolist()) for shots in (drawn, real) if shots]
    network.to(memory_format=torch.channels_last).train()
    *inner, _ = [it for it in network.parameters() if it.dim() > 1]
    momenta = {it: torch.zeros_like(it) for it in inner}
    adam = torch.optim.AdamW([it for it in network.parameters() if it not in momenta], weight_decay=0)
    losses, started = [], time.monotonic()
    for step in range(steps):
        picked = dice.choices(sources, [1 - REAL_SHARE, REAL_SHARE][: len(sources)], k=batch)
        shots = [dice.choices(it, cum_weights=sums)[0] for it, sums in picked]
        pictures, labels = zip(*[sample(it, dice) for it in shots], strict=True)
        loss = loss_of(network(_varied(as_input(pictures), dice)), torch.from_numpy(np.stack(labels)))
        network.zero_grad()
        loss.backward()
        now = rate * min((step + 1) / 50, 1, 1.4 * (1 - step / steps))
        adam.param_groups[0]["lr"] = now / 4
        adam.step()
        with torch.no_grad():
            for weights, momentum in momenta.items():
                weights.mul_(1 - now * 0.03).sub_(_orthogonal(momentum.lerp_(weights.grad, 0.1)), alpha=now)
        losses.append(loss.item())
        if (step + 1) % max(1, steps // 20) == 0:
            print(
                f"{name} {step + 1}/{steps}: {time.monotonic() - started:.0f} s, loss {np.mean(losses):.3f}", flush=True
            )
            losses.clear()
    network.eval()
