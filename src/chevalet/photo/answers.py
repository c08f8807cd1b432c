"""A reading as JSON, for the command line and for the page, which runs the model itself."""

from collections.abc import Mapping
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
    """`rows` has every tile in detail."""

    tiles: list[str]
    melds: list[list[str]]
    doubtful: list[str]
    rows: list[list[SeenTileJson]]


def _described(seen: SeenTile) -> SeenTileJson:
    others, corners = seen.others.to_json(), [list(it) for it in seen.corners]
    return SeenTileJson(tile=str(seen.tile), doubt=seen.doubt, others=others, photo=seen.photo, corners=corners)


def reading_json(reading: Reading) -> ReadingJson:
    return ReadingJson(
        tiles=reading.tiles.to_json(),
        melds=reading.melds.to_json(),
        doubtful=[str(it.tile) for it in reading.doubtful],
        rows=[[_described(it) for it in row] for row in reading.rows],
    )


def on_sights(query: Mapping[str, Any], *_: object) -> ReadingJson:
    sights = [Sight(it["width"], it["height"], it["figures"]) for it in query["sights"]]
    return reading_json(reading_of(sights, GAME.rules(rules=query["rules"])))
