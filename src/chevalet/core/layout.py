"""Which meld of one table became which meld of the next, so that melds keep their places."""

from chevalet.core.pieces import Meld, Table, minus


def pair_untouched(before: Table, after: Table) -> dict[int, int]:
    """Map the index of each meld of `before` that stands in `after`, with the same pieces, to its index there."""
    pairs: dict[int, int] = {}
    free: list[Meld | None] = list(after)
    for old, meld in enumerate(before):
        if meld in free:
            new = pairs[old] = free.index(meld)
            free[new] = None
    if len(pairs) < min(len(before), len(after)):
        unordered = [meld and sorted(meld) for meld in free]
        for old, meld in enumerate(before):
            if old not in pairs and (pieces := sorted(meld)) in unordered:
                new = pairs[old] = unordered.index(pieces)
                unordered[new] = None
    return pairs


def count_untouched(before: Table, after: Table) -> int:
    return len(pair_untouched(before, after))


def overlap(old: Meld, new: Meld) -> int:
    return len(old) - len(minus(old, new))


def pair_melds(before: Table, after: Table) -> dict[int, int]:
    """Extend `pair_untouched` to changed melds, each paired with the new meld that has most of its pieces."""
    pairs = pair_untouched(before, after)
    if len(pairs) == len(before):
        return pairs
    news, shares = set(range(len(after))).difference(pairs.values()), []
    for old, meld in enumerate(before):
        if old not in pairs:
            pieces = set(meld)
            has_twins = len(pieces) < len(meld)
            for new in news:
                if shared := pieces.intersection(after[new]):
                    shares.append((-overlap(meld, after[new]) if has_twins else -len(shared), old, new))
    for _, old, new in sorted(shares):
        if old not in pairs and new in news:
            pairs[old] = new
            news.remove(new)
    return pairs


def keep_places(before: Table, after: Table) -> Table:
    """Order `after` so that each meld stands where it stood. New melds fill the gaps, then follow."""
    pairs = pair_melds(before, after)
    placed = set(pairs.values())
    spare = [meld for new, meld in enumerate(after) if new not in placed]
    places = [after[pairs[old]] if old in pairs else spare.pop(0) if spare else None for old in range(len(before))]
    # Where melds were joined, the last one closes the gap so that all the others stay put.
    while None in places:
        last = places.pop()
        if last is not None:
            places[places.index(None)] = last
    return Table([*filter(None, places), *spare])
