"""Which meld of one table became which meld of the next, so that melds keep their places."""

from chevalet.core.pieces import Meld, Table, difference, minus


def pair_untouched(before: Table, after: Table) -> dict[int, int]:
    """Map the index of each meld of `before` that stands in `after`, with the same pieces, to its index there."""
    pairs: dict[int, int] = {}
    for key in (tuple, sorted):
        waiting: dict[bytes, list[int]] = {}
        placed = set(pairs.values())
        for new, meld in enumerate(after):
            if new not in placed:
                waiting.setdefault(bytes(key(meld)), []).append(new)
        for old, meld in enumerate(before):
            if old not in pairs and (twins := waiting.get(bytes(key(meld)))):
                pairs[old] = twins.pop(0)
    return pairs


def count_untouched(before: Table, after: Table) -> int:
    gone, fresh = difference(before, after)
    return len(before) - len(gone) + len(pair_untouched(gone, fresh))


def overlap(old: Meld, new: Meld) -> int:
    return len(old) - len(minus(old, new))


def pair_melds(before: Table, after: Table) -> dict[int, int]:
    """Extend `pair_untouched` to changed melds, each paired with the new meld that has most of its pieces."""
    pairs = pair_untouched(before, after)
    olds = [old for old in range(len(before)) if old not in pairs]
    news = set(range(len(after))) - set(pairs.values())
    for shared, old, new in sorted((-overlap(before[old], after[new]), old, new) for old in olds for new in news):
        if shared and old not in pairs and new in news:
            pairs[old] = new
            news.remove(new)
    return pairs


def keep_places(before: Table, after: Table) -> Table:
    """Order `after` so that each meld stands where it stood. New melds fill the gaps, then follow."""
    pairs = pair_melds(before, after)
    spare = [meld for new, meld in enumerate(after) if new not in pairs.values()]
    places = [after[pairs[old]] if old in pairs else spare.pop(0) if spare else None for old in range(len(before))]
    # Where melds were joined, the last one closes the gap so that all the others stay put.
    while None in places:
        last = places.pop()
        if last is not None:
            places[places.index(None)] = last
    return Table([*filter(None, places), *spare])
