"""From what the model saw in the photos of one table to its melds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from chevalet.core.pieces import Meld, Pieces, Table
from chevalet.photo.overlap import without_repeats
from chevalet.photo.rows import rows_of
from chevalet.photo.settling import SeenTile, may_be_meld, settled, used_up
from chevalet.photo.sightings import Sight, sightings_in
from chevalet.support.errors import malformed
from chevalet.tiles.rules import Rules

HOPELESS = 9  # With more doubts than this, on most of its tiles, a photo is of something else or is worth taking again.


@dataclass(frozen=True)
class Reading:
    """The `rows` of a photo, each from left to right. A loose tile is a row of one."""

    rows: Sequence[Sequence[SeenTile]]

    @property
    def table(self) -> Table:
        """Every row, valid or not."""
        return Table(Meld([it.tile for it in row]) for row in self.rows)

    @property
    def tiles(self) -> Pieces:
        """Every tile."""
        return self.table.pieces

    @property
    def melds(self) -> Table:
        """The rows of two tiles or more, valid or not."""
        return Table(it for it in self.table if len(it) > 1)

    @property
    def doubtful(self) -> list[SeenTile]:
        """The tiles that a person should check."""
        return [it for row in self.rows for it in row if it.doubt]


def reading_of(sights: Sequence[Sight], rules: Rules) -> Reading:
    found = []
    for photo, sight in enumerate(sights):
        sightings = sightings_in(photo, sight)
        spent = used_up(sightings, rules)
        found += [settled(row, spent, rules) for row in rows_of(sightings, partial(may_be_meld, rules=rules))]
    rows = without_repeats([row for row in found if row], sights)
    counts = Counter(it.tile for row in rows for it in row if it.doubt != "twice")

    def checked(seen: SeenTile) -> SeenTile:
        """Any of the copies may be the one that was misread."""
        return replace(seen, doubt="copies") if counts[seen.tile] > rules.box[seen.tile] and not seen.doubt else seen

    reading = Reading([[checked(it) for it in row] for row in rows])
    if sum(it.doubt in ("unclear", "copies") for it in reading.doubtful) > max(HOPELESS, len(reading.tiles) / 2):
        raise malformed("unclear_photo")
    return reading
