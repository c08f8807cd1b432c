"""Fair deals that replay the same in any release: Fisher–Yates on a SHA-256 stream."""

import hashlib
import secrets
import struct
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import TypeVar

from chevalet.core.pieces import Piece, Pieces

T = TypeVar("T")
_WORD = 1 << 32


def new_seed() -> str:
    return secrets.token_hex(32)


def seed_hash(seed: str) -> str:
    """Return the commitment that is shown while a round's seed is secret."""
    return hashlib.sha256(seed.encode()).hexdigest()


def _stream(seed: str, purpose: str) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", hashlib.sha256(f"{seed}:{purpose}:{block}".encode()).digest())


def shuffled(items: Sequence[T], seed: str, purpose: str) -> list[T]:
    """Return `items` in an order that depends only on `seed` and `purpose`."""
    result, stream = list(items), _stream(seed, purpose)
    for last in range(len(result) - 1, 0, -1):
        # Words of the last, incomplete cycle are skipped: they would favour the low places.
        limit = _WORD - _WORD % (last + 1)
        while (word := next(stream)) >= limit:
            pass
        other = word % (last + 1)
        result[last], result[other] = result[other], result[last]
    return result


def unbox(box: Mapping[Piece, int]) -> list[Piece]:
    return [piece for piece, copies in sorted(box.items()) for _ in range(copies)]


def unseen(box: Mapping[Piece, int], *seen: Iterable[Piece]) -> list[Piece]:
    """Return, in order, the pieces of a box that are in none of the rows `seen`."""
    return unbox(Counter(box) - Counter([piece.loose for row in seen for piece in row]))


def deal_racks(box: Mapping[Piece, int], seats: int, size: int, seed: str) -> tuple[tuple[Pieces, ...], Pieces]:
    """Return the racks and the pool, whose first piece is the next one drawn."""
    pieces = shuffled(unbox(box), seed, "deal")
    racks = tuple(Pieces(pieces[seat * size : (seat + 1) * size]) for seat in range(seats))
    return racks, Pieces(pieces[seats * size :])


def draw_for_start(
    box: Mapping[Piece, int], seats: int, seed: str, rank: Callable[[Piece], int]
) -> tuple[int, tuple[Piece, ...]]:
    """Return who starts, and the last piece that each seat drew. The highest `rank` wins; ties and jokers redraw."""
    drawn: dict[int, Piece] = {}
    tied = list(range(seats))
    for attempt in count():
        pieces = (piece for piece in shuffled(unbox(box), seed, f"start{attempt}") if not piece.is_joker)
        drawn.update(zip(tied, pieces, strict=False))
        best = max(rank(drawn[seat]) for seat in tied)
        tied = [seat for seat in tied if rank(drawn[seat]) == best]
        if len(tied) == 1:
            break
    return tied[0], tuple(drawn.values())
