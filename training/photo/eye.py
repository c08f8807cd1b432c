"""The model that is shipped: all the steps from pixels to tiles, so that neither Python nor the page repeats one."""

import math
import warnings
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.photo.networks import Finder, Namer
from training.photo.samples import CELL, CLOSE_UP, MARGINS, USUAL

LEVELS = 4  # Each is half the size of the last, so a tile is of the finder's size on one of them.
MOST_PEAKS, MOST_TILES = 700, 220
LEAST_HEAT, SURE_HEAT = 0.4, 0.7
GREY = 0.015  # The most that the channels of a picture in black and white differ by.
APART = 0.6  # In widths. Of two finds that are closer, the weaker is dropped.


def _peaks(grid: Tensor, zoom: int) -> Tensor:
    """Return a row for each place where the heat is highest: the heat, the centre, and the other channels."""
    heat = grid[:, :1].sigmoid()
    is_peak = (heat >= functional.max_pool2d(heat, 3, 1, 1)) & (heat > LEAST_HEAT)
    down, across = is_peak[0, 0].nonzero().unbind(1)
    cells = grid[0].permute(1, 2, 0)[down, across]
    centres = (torch.stack([across, down], 1) * CELL + CELL / 2 + cells[:, 1:3] * 8) * zoom
    return torch.cat([cells[:, :1], centres, cells[:, 3:5].exp() * (USUAL * zoom), cells[:, 5:]], 1)


def _poses(peaks: Tensor) -> Tensor:
    _, x, y, width, height, lean, cosine, sine = peaks.unbind(1)
    half = (cosine / (cosine.square() + sine.square() + 1e-9).sqrt()).clamp(-1, 1).acos() / 2
    angle = torch.where(sine < 0, -half, half)
    right, down = torch.stack([angle.cos(), angle.sin()], 1), torch.stack([-angle.sin(), angle.cos()], 1)
    edges = [right * width[:, None], (down + right * lean[:, None]) * height[:, None]]
    return torch.stack([torch.stack([x, y], 1), *edges], 1)


def _unrivalled(finds: Tensor, scores: Tensor, sizes: float) -> Tensor:
    """Return the indices of the finds that lie on no better one, best first. Rivals' areas are within `sizes` times."""
    order = scores.argsort(descending=True)[:MOST_PEAKS]
    x, y, width, height = finds[order][:, 1:5].split(1, 1)
    area = width * height
    is_near = (x - x.T).square() + (y - y.T).square() < area * (APART**2 / 1.4)
    is_rival = is_near & ((area / area.T).log().abs() < math.log(sizes))
    return order[is_rival.float().triu(1).sum(0) == 0][:MOST_TILES]


def _close_ups(picture: Tensor, poses: Tensor) -> Tensor:
    across, down = (((torch.arange(it) + 0.5) / it - 0.5) * share for it, share in zip(CLOSE_UP, MARGINS, strict=True))
    steps = torch.stack([torch.ones(CLOSE_UP[::-1]), *torch.meshgrid(across, down, indexing="xy")], 2)
    size = torch.stack([torch.as_tensor(picture.shape[3]), torch.as_tensor(picture.shape[2])])
    places = steps.flatten(0, 1) @ (poses * 2 / size) - 1
    sampled = functional.grid_sample(picture, places[None], align_corners=False)
    return sampled[0].transpose(0, 1).reshape(-1, 3, *CLOSE_UP[::-1]) / 255


class Eye(nn.Module):  # type: ignore[misc]
    """Takes bytes by row, column and colour, and gives the rows that `chevalet.photo.sightings` describes."""

    def __init__(self, finder: Finder, namer: Namer) -> None:
        super().__init__()
        self.finder, self.namer = finder, namer

    def forward(self, pixels: Tensor) -> Tensor:
        picture = pixels.permute(2, 0, 1)[None].float()
        level, peaks = functional.avg_pool2d(picture, 2) / 255, []
        for depth in range(LEVELS):
            peaks.append(_peaks(self.finder(level), 2 << depth))
            level = functional.avg_pool2d(level, 2, ceil_mode=True)
        # The operators take no empty list, so there is always one more find, which is nothing.
        found = torch.cat([*peaks, torch.tensor([[-9.0, -99, -99, 1, 1, 0, 1, 0]])])
        # Whether a find is a tile, half of one or two together is for the namer to say, so each size stays for now.
        found = found[_unrivalled(found, found[:, 0], 1.5)]
        poses = _poses(found)
        # The finder cannot tell a tile's top from its foot, so the namer looks both ways up.
        close_ups = _close_ups(picture, poses)
        logits, upside_down = self.namer(close_ups), self.namer(close_ups.flip(2, 3))
        upside_down[3] = upside_down[3].roll(2, 1)
        is_tile, numbers, colours, turns = (((a + b) / 2).softmax(1) for a, b in zip(logits, upside_down, strict=True))
        undoing = torch.tensor([[[1.0, 0], [0, 1]], [[0, -1], [1, 0]], [[-1, 0], [0, -1]], [[0, 1], [-1, 0]]])
        edges = undoing[turns.argmax(1)] @ poses[:, 1:]
        presence = is_tile[:, 1:] * ((found[:, :1].sigmoid() - LEAST_HEAT) / (SURE_HEAT - LEAST_HEAT)).clamp(0, 1)
        colours = torch.where((level.amax(1) - level.amin(1)).max() > GREY, colours, 0.25)
        rows = torch.cat([poses[:, 0], edges.flatten(1), presence, numbers, colours], 1)
        # Half a tile may show its number as well as the whole does, so the larger has a slight edge.
        merits = presence[:, 0] * numbers.amax(1) * (found[:, 3] * found[:, 4]) ** 0.1
        return rows[_unrivalled(found, merits, 6)]


def export(finder: Finder, namer: Namer, path: Path) -> None:
    axes = {"pixels": {0: "height", 1: "width"}, "sightings": {0: "count"}}
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            Eye(finder, namer).eval(),
            (torch.zeros(384, 512, 3, dtype=torch.uint8),),
            path,
            input_names=["pixels"],
            output_names=["sightings"],
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
