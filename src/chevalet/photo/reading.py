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
from chevalet.tiles.rules import Rules


@dataclass(frozen=True)
class Reading:
    """The `rows` of a photo, each from left to right. A loose tile is a row of one.

    Of a row that two photos show, the worse sight is in `repeats`, and counts nowhere else. The table may really hold
    that meld twice, which only a person can say.
    """

    rows: Sequence[Sequence[SeenTile]]
    repeats: Sequence[Sequence[SeenTile]] = ()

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
    by_photo = []
    for photo, sight in enumerate(sights):
        sightings = sightings_in(photo, sight)
        spent = used_up(sightings, rules)
        found = [settled(row, spent, rules) for row in rows_of(sightings, partial(may_be_meld, rules=rules))]
        by_photo.append([row for row in found if row])
    rows, repeats = without_repeats(by_photo)
    counts = Counter(it.tile for row in rows for it in row)

    def checked(seen: SeenTile) -> SeenTile:
        """Any of the copies may be the one that was misread."""
        return replace(seen, doubt="copies") if counts[seen.tile] > rules.box[seen.tile] and not seen.doubt else seen

    return Reading([[checked(it) for it in row] for row in rows], repeats)
