"""Reading real tiles from a photo. It needs the extra `photo`."""

from chevalet.photo.eye import look
from chevalet.photo.pictures import Source, opened
from chevalet.photo.reading import Reading, reading_of
from chevalet.photo.settling import SeenTile
from chevalet.support.errors import wrong_game
from chevalet.tiles.rules import Rules

__all__ = ["Reading", "SeenTile", "read"]


def read(photo: Source, *more: Source, rules: Rules | None = None) -> Reading:
    """Return the tiles in a photo, which is a path or a file's bytes. `more` show other parts of the same table.

    A photo that cannot be opened, is too large, is blurred or shows no tiles raises `MalformedInput`.
    """
    if not isinstance(rules, Rules | None):
        raise wrong_game(rules, Rules)
    return reading_of([look(opened(it)) for it in (photo, *more)], rules or Rules())
