"""Reading real tiles from a photo. It needs the extra `photo`."""

from chevalet.photo.eye import look
from chevalet.photo.pictures import Source, opened
from chevalet.photo.reading import Reading, reading_of
from chevalet.photo.settling import SeenTile
from chevalet.support.errors import MalformedInput, wrong_game
from chevalet.support.text import Text
from chevalet.tiles.rules import Rules

__all__ = ["Reading", "SeenTile", "read"]


def read(photo: Source, *more: Source, rules: Rules | None = None) -> Reading:
    """Return the tiles in a photo, which is a path or a file's bytes. `more` show other parts of the same table.

    A photo that cannot be opened, is too large or shows no tiles that can be read raises `MalformedInput`.
    """
    if not isinstance(rules, Rules | None):
        raise wrong_game(rules, Rules)
    rules, sights = rules or Rules(), []
    for number, source in enumerate((photo, *more), 1):
        try:
            sights.append(look(opened(source)))
            reading = reading_of(sights, rules)
        except MalformedInput as error:
            text = Text("where.photo", number=number, message=error.text) if more else error.text
            raise MalformedInput(error.code, text) from None
    return reading
