"""`chevalet read`."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from chevalet import tiles
from chevalet.cli.options import json_option, language_option, parse_rules, reports_errors, rules_option
from chevalet.cli.output import print_json, say
from chevalet.support.errors import malformed
from chevalet.support.text import Text

if TYPE_CHECKING:
    from chevalet.photo import Reading


@click.command()
@click.argument("photos", metavar="PHOTO...", nargs=-1, required=True)
@rules_option
@json_option
@language_option
@reports_errors
def read(**options: Any) -> None:
    """Say which tiles a photo shows, row by row. A large table may take several photos.

    It reads JPEG, PNG, WebP and HEIC, and needs the extra "photo".
    """
    from chevalet.photo.answers import reading_json

    reading = read_photos(options["photos"], tiles.GAME.rules(rules=parse_rules(options["rules"])))
    if options["as_json"]:
        print_json(reading_json(reading))
    else:
        for line in describe(reading, options["lang"]):
            say(line, "tiles")


def read_photos(photos: Sequence[str], rules: tiles.Rules) -> "Reading":
    from chevalet import photo

    try:
        return photo.read(*photos, rules=rules)
    except ModuleNotFoundError:
        raise malformed("no_reader") from None


def describe(reading: "Reading", language: str) -> Iterator[str]:
    yield Text("cli.seen", count=len(reading.tiles)).render(language)
    yield from (f"{number:3}. {row}" for number, row in enumerate(reading.table, 1))
    for number, row in enumerate(reading.rows, 1):
        for place, it in enumerate(row, 1):
            if it.doubt:
                doubt = Text(f"cli.doubt_{it.doubt}", tile=it.tile, place=place, row=number)
                yield (Text("cli.or_else", doubt=doubt, others=it.others) if it.others else doubt).render(language)
