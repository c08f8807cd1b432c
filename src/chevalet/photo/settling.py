"""Letting the rules choose among the readings that the eye hesitates between. A clear reading is never changed."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Literal

from chevalet.core.pieces import Meld, Piece, Pieces
from chevalet.photo.sightings import Sighting
from chevalet.tiles.rules import Rules

Doubt = Literal["unclear", "cut", "copies", "twice"]
Options = dict[Piece | None, float]  # None is no tile at all.
CLEAR = 0.9  # The chance from which a reading stands as it is, or is settled.
PLAUSIBLE, CONCEIVABLE = 0.02, 0.003  # The chances from which the rules may choose a reading, and a person is shown it.
MOST_OPTIONS = 4
ABSENT = 0.6  # The chance of being no tile from which something is left out.
ODDS = 50  # How much likelier a row is to be a meld than to be one tile off, and a tile to be in the box than not.
MOST_WAYS = 256  # A row with more is too unclear for the rules to help.


@dataclass(frozen=True)
class SeenTile:
    """A tile in a photo. Its `corners` go clockwise from its top left, as shares of the photo's width and height.

    `doubt` is None, or says why a person should look. It is `unclear`; the photo's edge may have `cut` it or its row;
    the box has fewer `copies` of it; or its row may be counted `twice`, since another photo has one like it. `others`
    are the next likeliest readings, and `photo` counts from 0.
    """

    tile: Piece
    doubt: Doubt | None
    others: Pieces
    photo: int
    corners: Sequence[tuple[float, float]]


def _ranked(seen: Sighting) -> list[Piece]:
    likely = [tile for tile, chance in seen.chances.items() if chance >= CONCEIVABLE]
    return sorted(likely, key=seen.chances.__getitem__, reverse=True)[:MOST_OPTIONS]


def _options(seen: Sighting, spent: Collection[Piece] = ()) -> Options:
    """The best reading, and those that it may give way to. Being a tile and being that tile are judged apart."""
    ranked = _ranked(seen)
    is_clear = seen.chances[ranked[0]] >= CLEAR
    tiles = [ranked[0], *(it for it in ranked[1:] if not is_clear and seen.chances[it] >= PLAUSIBLE)]
    options: Options = {
        it: seen.chances[it] * seen.presence / (ODDS if it in spent and not is_clear else 1) for it in tiles
    }
    return options if seen.presence >= CLEAR else options | {None: 1 - seen.presence}


def _ways(options: Sequence[Options]) -> Iterator[tuple[Piece | None, ...]]:
    if prod(map(len, options)) <= MOST_WAYS:
        yield from product(*options)


def _is_meld(way: Iterable[Piece | None], rules: Rules) -> bool:
    """The referee takes a run in any order, but people lay it in order, so 5 7 6 is no likelier than 5 7 8."""
    meld = Meld([it for it in way if it is not None])
    return any(not it.is_run or rules.reader.write(it) in (meld, meld[::-1]) for it in rules.reader.readings(meld))


def may_be_meld(row: Sequence[Sighting], rules: Rules) -> bool:
    return _is_meld([it.likeliest for it in row], rules)


def used_up(sightings: Iterable[Sighting], rules: Rules) -> set[Piece]:
    """The tiles of which every copy has been clearly seen."""
    counts = Counter(it.likeliest for it in sightings if len(_options(it)) == 1)
    return {tile for tile, copies in rules.box.items() if counts[tile] >= copies}


def _seen_tile(seen: Sighting, weights: Options, row: Sequence[Sighting]) -> SeenTile | None:
    tiles = sorted((it for it in weights if it is not None), key=weights.__getitem__, reverse=True)
    total = sum(weights.values())
    if weights.get(None, 0) >= ABSENT * total:
        return None
    # What is left of the chances went to readings too faint to list.
    is_settled = weights[tiles[0]] >= CLEAR * total and sum(seen.chances[it] for it in tiles) >= CLEAR
    is_cut = seen.is_cut or (seen in (row[0], row[-1]) and seen.may_have_unseen_neighbour)
    doubt: Doubt | None = "cut" if is_cut else None if is_settled else "unclear"
    others = [it for it in _ranked(seen) if it != tiles[0]]
    return SeenTile(tiles[0], doubt, Pieces(others[: MOST_OPTIONS - 1]), seen.photo, seen.corners)


def settled(row: Sequence[Sighting], spent: Collection[Piece], rules: Rules) -> list[SeenTile]:
    """Weigh each way to read a row by the eye, by the box, and by whether it makes a meld."""
    options = [_options(it, spent) for it in row]
    # Over all the ways, each reading weighs its own chance. Those that make a meld add to that.
    weights = [{tile: chance / sum(it.values()) for tile, chance in it.items()} for it in options]
    melds = [
        (way, prod(it[tile] for it, tile in zip(weights, way, strict=True)))
        for way in _ways(options)
        if _is_meld(way, rules)
    ]
    for way, chance in melds:
        for it, tile in zip(weights, way, strict=True):
            it[tile] += chance * (ODDS - 1)
    return [kept for seen, it in zip(row, weights, strict=True) if (kept := _seen_tile(seen, it, row))]
