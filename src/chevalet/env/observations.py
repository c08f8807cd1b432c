"""A seat's view and its candidates, as arrays of numbers."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from chevalet.core.bots.bot import taken_and_kept
from chevalet.core.checks import pieces_laid
from chevalet.core.pieces import Piece, minus
from chevalet.core.state import NO_PIECES, Action, SeatView
from chevalet.games import KITS
from chevalet.kit import Kit
from chevalet.support.errors import malformed
from chevalet.support.text import quote

Floats = NDArray[np.float32]

GAMES = {name: KITS[name] for name in ("tiles", "rami")}
# Sizes are divided by 10 and penalties by 100, so that most numbers are near 1. None can reach HIGHEST.
SIZE, PENALTY, HIGHEST = 10, 100, 20
FEATURES = (
    *("draws", "takes", "laid", "laid_penalty", "laid_jokers", "opens", "goes_out"),
    *("left", "left_penalty", "left_paired", "card_penalty", "card_is_joker", "card_partners"),
)


class Observation(TypedDict):
    """What an agent is given, made from its seat's view alone.

    `action_mask` has a 1 for each action that is allowed, and `candidates` has a row of `FEATURES` for each action.
    `observation` is one flat array with the position, and then those rows.
    """

    observation: Floats
    candidates: Floats
    action_mask: NDArray[np.int8]


def kit_of(view: SeatView) -> Kit:
    for kit in GAMES.values():
        if isinstance(view.position, kit.game.position_type):
            return kit
    raise malformed("unknown_game", name=quote(type(view.position).__module__), allowed=", ".join(GAMES))


def numbered_candidates(kit: Kit, view: SeatView) -> dict[int, Action]:
    return {kit.engine.kinds.index(kind): action for kind, action in kit.engine.candidates(view).items()}


def chosen(candidates: Mapping[int, Action], number: object) -> Action:
    """Return the candidate with this number, or raise `MalformedInput`."""
    value = number.item() if isinstance(number, np.ndarray | np.integer) and number.size == 1 else number
    if type(value) is not int or value not in candidates:
        raise malformed("bad_action-masked", action=quote(repr(value)), allowed=", ".join(map(str, candidates)))
    return candidates[value]


def observe(kit: Kit, view: SeatView, candidates: Mapping[int, Action]) -> Observation:
    named = parts(kit, view, candidates)
    mask = np.array([number in candidates for number in range(len(kit.engine.kinds))], np.int8)
    flat = np.concatenate([part.ravel() for part in named.values()])
    return {"observation": flat, "candidates": named["candidates"], "action_mask": mask}


def parts(kit: Kit, view: SeatView, candidates: Mapping[int, Action]) -> dict[str, Floats]:
    """Return the parts of the flat array, in order. Seats start with the view's own, and go round in order of play."""
    position, box = view.position, view.position.rules.box
    seats = [(view.seat + step) % len(view.counts) for step in range(len(view.counts))]

    def copies(pieces: Iterable[Piece]) -> list[int]:
        counts = Counter(pieces)
        return [counts[piece] for piece in box]

    seen = copies([*position.rack, *position.table.pieces, *view.discards])
    named: dict[str, object] = {
        "rack": copies(position.rack),
        "table": copies(position.table.pieces),
        "unseen": np.subtract(list(box.values()), seen),
        "counts": [view.counts[seat] / SIZE for seat in seats],
        "opened": [view.opened[seat] for seat in seats],
        "pool": [view.pool / SIZE],
    }
    if kit.game.has_discard:
        named["phase"] = [view.phase == "draw", view.phase == "meld"]
        named["discards"] = copies(view.discards)
        named["top"] = copies(view.discards[-1:])
        named["known"] = [copies(taken_and_kept(view, seat)) for seat in seats[1:]]
    rows = np.zeros((len(kit.engine.kinds), len(FEATURES)))
    for number, action in candidates.items():
        features = _features(view, action)
        rows[number] = [features[name] for name in FEATURES]
    named["candidates"] = rows
    return {name: np.array(part, np.float32) for name, part in named.items()}


def _features(view: SeatView, action: Action) -> dict[str, float]:
    position = view.position
    takes = action.source == "discard"
    laid = NO_PIECES if action.table is None else pieces_laid(position, action.table)
    card = view.discards[-1] if takes else action.discard
    left = minus(position.rack, laid if action.discard is None else [*laid, action.discard])
    return {
        "draws": action.table is None and not takes,
        "takes": takes,
        "laid": len(laid) / SIZE,
        "laid_penalty": position.rules.penalty(laid) / PENALTY,
        "laid_jokers": laid.jokers,
        "opens": bool(laid) and not position.opened,
        "goes_out": not left,
        "left": len(left) / SIZE,
        "left_penalty": position.rules.penalty(left) / PENALTY,
        "left_paired": sum([_partners(piece, left) > 0 for piece in left]) / SIZE,
        "card_penalty": 0 if card is None else card.penalty / PENALTY,
        "card_is_joker": card is not None and card.is_joker,
        "card_partners": 0 if card is None else _partners(card, left),
    }


def _partners(piece: Piece, rack: Iterable[Piece]) -> int:
    """Count the different pieces of a rack that could share a group with this one, or a run of three."""
    if piece.is_joker:
        return 0
    others = [other for other in set(rack) if other != piece and not other.is_joker]
    near = [other for other in others if abs(other.number - piece.number) <= 2]
    return sum([other.number == piece.number or other.suit == piece.suit for other in near])
