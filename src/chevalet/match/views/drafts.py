"""A turn in the making, as the others may see it: what was on the table is named, and the rest lies face down."""

from collections import Counter
from collections.abc import Mapping

from chevalet.core.pieces import Piece
from chevalet.match.match import Match
from chevalet.match.permissions import actions
from chevalet.match.views.shapes import DraftMessage


def moment_of(match: Match) -> tuple[int, int]:
    """Return the round, and the number of moves that have been made in it. A draft is for one such moment."""
    return match.round, len(match.state.history) if match.state else 0


def is_current(draft: DraftMessage, match: Match) -> bool:
    return (draft["round"], draft["move"]) == moment_of(match) and "play" in actions(match, draft["seat"])


def read_draft(match: Match, seat: int, sent: Mapping[str, object]) -> DraftMessage | None:
    """Return what the others may be shown of a seat's message, or nothing if it is not a draft of the present turn.

    No part of the message is passed on as it came.
    """
    number, move = moment_of(match)
    if (sent.get("round"), sent.get("move")) != (number, move) or "play" not in actions(match, seat):
        return None
    draft: DraftMessage = {"type": "draft", "seat": seat, "round": number, "move": move, "rows": None}
    if "rows" in sent and sent["rows"] is None:
        return draft
    rows = _read_rows(sent.get("rows"), match.game.position_type.NOTATION.spellings)
    if rows is None or not _could_be_laid(match, seat, [piece for row in rows for piece in row]):
        return None
    draft["rows"] = [[None if piece is None else piece.notation for piece in row] for row in rows if row]
    return draft


def _read_rows(rows: object, spellings: Mapping[str, Piece]) -> list[list[Piece | None]] | None:
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        return None
    if not all(name is None or (isinstance(name, str) and name in spellings) for row in rows for name in row):
        return None
    return [[None if name is None else spellings[name] for name in row] for row in rows]


def _could_be_laid(match: Match, seat: int, pieces: list[Piece | None]) -> bool:
    assert match.state is not None
    named = Counter(piece.loose for piece in pieces if piece is not None)
    on_table = Counter(piece.loose for piece in match.state.table.pieces)
    return named <= on_table and pieces.count(None) <= len(match.state.racks[seat])
