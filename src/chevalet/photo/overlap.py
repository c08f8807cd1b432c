"""Counting once a row that two photos of a table both show."""

from collections.abc import Sequence

from chevalet.photo.settling import SeenTile

Row = list[SeenTile]


def _fits(part: Row, whole: Row, start: int) -> bool:
    """A tile that is cut may have been read as anything."""
    pairs = zip(part, whole[start:], strict=False)
    return all(one.tile == other.tile or "cut" in (one.doubt, other.doubt) for one, other in pairs)


def _is_within(part: Row, whole: Row) -> bool:
    """Whether a row is another, or what the photo's edge has left of it."""
    spare = len(whole) - len(part)
    if spare < 0 or not any(one.tile == other.tile for one in part for other in whole):
        return False
    return (not spare or _reaches_edge(part)) and any(_fits(part, whole, start) for start in (0, spare))


def _reaches_edge(row: Row) -> bool:
    """Whether one more tile at an end of a row would not have been whole in the photo."""
    edges = [(it.corners[a], it.corners[b]) for it in (row[0], row[-1]) for a, b in ((0, 1), (1, 0), (2, 3), (3, 2))]
    return not all(0 < 2 * end - start < 1 for edge in edges for start, end in zip(*edge, strict=True))


def without_repeats(by_photo: Sequence[Sequence[Row]]) -> tuple[list[Row], list[Row]]:
    """Return the rows that count, and those that repeat one of them. Of two sights of a row, the better counts."""
    kept: list[Row] = []
    repeats: list[Row] = []
    for rows in by_photo:
        unmatched = list(range(len(kept)))
        for row in rows:
            like = [at for at in unmatched if _is_within(row, kept[at]) or _is_within(kept[at], row)]
            if not like:
                kept.append(row)
                continue
            _, at = min((abs(len(kept[at]) - len(row)), at) for at in like)
            unmatched.remove(at)
            worse, kept[at] = sorted([row, kept[at]], key=lambda it: (len(it), sum(not seen.doubt for seen in it)))
            repeats.append(worse)
    return kept, repeats
