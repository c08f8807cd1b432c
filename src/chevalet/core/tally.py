"""What is counted at the end of a round. It is all that scoring needs, and all that a real table knows."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chevalet.core.deal import unbox
from chevalet.core.pieces import Piece, Pieces
from chevalet.core.rules import BaseRules
from chevalet.core.state import State
from chevalet.support.errors import malformed

MOST_POINTS = 9999


class Tally(NamedTuple):
    """One player's count. `left` is the pieces that they still hold, or what those are worth, or None if not counted.

    `opened` says whether they made their opening, and `points` is what their words scored at letters.
    """

    left: Pieces | int | None = None
    opened: bool = True
    points: int = 0

    @property
    def worth(self) -> int | None:
        """What the pieces left are worth under the usual rules, if they were counted."""
        return self.worth_under(BaseRules())

    def worth_under(self, rules: BaseRules) -> int | None:
        """Return what the pieces left are worth under some rules, if they were counted."""
        return rules.penalty(self.left) if isinstance(self.left, Pieces) else self.left

    @property
    def is_out(self) -> bool:
        """Whether the player has nothing left."""
        return self.left is not None and not self.left


class Counting(NamedTuple):
    """What a score rests on under some rules: the pieces `left`, who `opened`, the `points`, and a `doubled` round."""

    left: bool = True
    opened: bool = False
    points: bool = False
    doubled: bool = False


def tallies_of(state: State) -> list[Tally]:
    return [Tally(*seat) for seat in zip(state.racks, state.opened, state.points, strict=True)]


def penalties_of(tallies: Sequence[Tally], rules: BaseRules, unopened_penalty: int = 0) -> list[int]:
    """Return what each rack costs. A player who never opened pays `unopened_penalty` instead, unless it is 0."""
    return [it.worth_under(rules) or 0 if it.opened or not unopened_penalty else unopened_penalty for it in tallies]


def is_blocked(tallies: Sequence[Tally]) -> bool:
    return not any(it.is_out for it in tallies)


def require_possible(
    tallies: Sequence[Tally],
    names: Sequence[object],
    doubled: bool,
    counting: Counting,
    rules: BaseRules,
    most_left: int | None,
) -> None:
    """Refuse a count that no round can end with, naming the player. Nobody can hold more than `most_left` pieces."""
    dearest = sorted((rules.penalty([piece]) for piece in unbox(rules.box)), reverse=True)
    cheapest = min(filter(None, dearest))
    seen: Counter[Piece] = Counter()
    for tally, name in zip(tallies, names, strict=True):
        _require_counted(tally, name, counting)
        if isinstance(tally.left, Pieces):
            _require_in_box(tally.left, name, seen, rules.box)
            if most_left is not None and len(tally.left) > most_left:
                raise malformed("bad_tally-size", name=name, limit=most_left)
        elif tally.left and not cheapest <= tally.left <= sum(dearest[:most_left]):
            raise malformed("bad_tally-worth", name=name, low=cheapest, high=sum(dearest[:most_left]))
    if sum(it.worth_under(rules) or 0 for it in tallies) > sum(dearest):
        raise malformed("bad_tally-box", limit=sum(dearest))
    out = [name for tally, name in zip(tallies, names, strict=True) if tally.is_out]
    if len(out) > 1:
        raise malformed("bad_tally-two_out", name=out[0], other=out[1])
    if doubled and not counting.doubled:
        raise malformed("bad_tally-no_doubling")
    if doubled and not out:
        raise malformed("bad_tally-doubled")


def _require_counted(tally: Tally, name: object, counting: Counting) -> None:
    if not isinstance(tally.left, Pieces | int | None):
        raise malformed("wrong_type-field", name="left", expected="Pieces | int")
    if (tally.worth or 0) < 0 or tally.points < 0:
        raise malformed("bad_tally-negative", name=name)
    if tally.left is None and counting.left and (tally.opened or not counting.opened):
        raise malformed("bad_tally-missing", name=name)
    if tally.points > MOST_POINTS:
        raise malformed("bad_tally-points", name=name, limit=MOST_POINTS)
    if not tally.opened and (tally.is_out or tally.points):
        raise malformed("bad_tally-unopened", name=name)


def _require_in_box(left: Pieces, name: object, seen: Counter[Piece], box: Mapping[Piece, int]) -> None:
    for piece in left:
        seen[piece.loose] += 1
        if seen[piece.loose] > (copies := box.get(piece.loose, 0)):
            raise malformed("too_many_copies-left", piece=piece.loose, name=name, count=copies)
