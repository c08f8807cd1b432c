"""A reading as JSON, for the command line and for the page, which runs the model itself."""

from collections.abc import Mapping, Sequence
from typing import Any

from typing_extensions import TypedDict

from chevalet.photo.reading import Reading, reading_of
from chevalet.photo.settling import Doubt, SeenTile
from chevalet.photo.sightings import Sight
from chevalet.tiles.game import GAME


class SeenTileJson(TypedDict):
    """`corners` go clockwise from the tile's top left, as shares of its photo's width and height."""

    tile: str
    doubt: Doubt | None
    others: list[str]
    photo: int
    corners: list[list[float]]


class ReadingJson(TypedDict):
    """`rows` has every tile in detail. `repeats` are rows that two photos show, and that the rest counts once."""

    tiles: list[str]
    melds: list[list[str]]
    doubtful: list[str]
    rows: list[list[SeenTileJson]]
    repeats: list[list[SeenTileJson]]


def _rows_json(rows: Sequence[Sequence[SeenTile]]) -> list[list[SeenTileJson]]:
    def described(it: SeenTile) -> SeenTileJson:
        others, corners = it.others.to_json(), [list(corner) for corner in it.corners]
        return SeenTileJson(tile=str(it.tile), doubt=it.doubt, others=others, photo=it.photo, corners=corners)

    return [[described(it) for it in row] for row in rows]


def reading_json(reading: Reading) -> ReadingJson:
    return ReadingJson(
        tiles=reading.tiles.to_json(),
        melds=reading.melds.to_json(),
        doubtful=[str(it.tile) for it in reading.doubtful],
        rows=_rows_json(reading.rows),
        repeats=_rows_json(reading.repeats),
    )


def on_sights(query: Mapping[str, Any], *_: object) -> ReadingJson:
    sights = [Sight(it["width"], it["height"], it["figures"]) for it in query["sights"]]
    return reading_json(reading_of(sights, GAME.rules(rules=query["rules"])))
