"""What the first release promised of a `State`, which was then a named tuple with rami's fields in every game."""

from collections.abc import Iterator
from typing import Any, ClassVar, Literal

from chevalet.core.pieces import Piece, Pieces


class ReleasedState:
    _fields: ClassVar[tuple[str, ...]] = (
        *("rules", "seed", "racks", "pool", "turn", "opened", "points", "table", "history", "over", "start_draw"),
        *("dealer", "phase", "discards", "taken", "owners", "reshuffles"),
    )

    # What rami's fields read as in another game.
    dealer: int | None = None
    phase: Literal["draw", "meld"] | None = None
    discards: Pieces = Pieces()
    taken: Piece | None = None
    owners: tuple[int, ...] = ()
    reshuffles: int = 0

    def _asdict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._fields}

    def __iter__(self) -> Iterator[Any]:
        return iter(self._asdict().values())

    def __len__(self) -> int:
        return len(self._fields)

    def __getitem__(self, index: int | slice) -> Any:
        return tuple(self)[index]
