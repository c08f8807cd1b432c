"""The two networks. The finder says where tiles may be, and the namer looks closely at each."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.photo.samples import NAMED, PLACED


def _layer(before: int, after: int, stride: int = 1, size: int = 3) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(before, after, size, stride, size // 2, bias=False), nn.BatchNorm2d(after), nn.ReLU(inplace=True)
    )


class Finder(nn.Module):  # type: ignore[misc]
    """Takes pictures of any size, and gives a grid as `samples.finder_sample` describes it."""

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(
            _layer(3, 16, 2), _layer(16, 24, 2), _layer(24, 24), _layer(24, 48, 2), _layer(48, 48)
        )
        self.far = nn.Sequential(_layer(48, 64, 2), _layer(64, 64), _layer(64, 64), _layer(64, 48, size=1))
        self.head = nn.Sequential(_layer(48, 48), nn.Conv2d(48, 4 * PLACED, 1), nn.PixelShuffle(2))

    def forward(self, pictures: Tensor) -> Tensor:
        near = self.near(pictures * 4 - 2)
        far = functional.interpolate(self.far(near), scale_factor=2)
        return self.head(near + far[:, :, : near.shape[2], : near.shape[3]])


class Namer(nn.Module):  # type: ignore[misc]
    """Takes close-ups, and gives the logits that `samples.NAMED` lists."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(_layer(3, 24, 2, 5), _layer(24, 48, 2), _layer(48, 48), _layer(48, 80, 2), _layer(80, 80)),
            *(_layer(80, 96, 2), nn.Flatten(), nn.Linear(96 * 12, 160, bias=False), nn.BatchNorm1d(160), nn.ReLU()),
            nn.Linear(160, sum(NAMED)),
        )

    def forward(self, close_ups: Tensor) -> list[Tensor]:
        # A tile is nearly white, so dividing by its mean takes away the colour and the strength of the lamp.
        white = close_ups[:, :, 10:-10, 10:-10].mean((2, 3), keepdim=True)
        return list(torch.split(self.layers(close_ups / (white + 0.03) * 3 - 3), NAMED, 1))
