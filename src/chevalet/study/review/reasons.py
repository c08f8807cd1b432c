"""What really differs between a better action and the one that was played."""

from typing import Literal, NamedTuple

from chevalet.core.pieces import Pieces, minus
from chevalet.core.play import Play, nothing_laid
from chevalet.core.state import NO_PIECES, Action, SeatView
from chevalet.kit import Kit

Why = Literal[
    "out",
    "take_out",
    "take_to_lay",
    "take",
    "leave",
    "keep_joker",
    "open",
    "lay",
    "lay_too",
    "lay_other",
    "wait",
    "wait_joker",
    "hold",
    "discard",
]


class Reason(NamedTuple):
    """`pieces` are those that the better action lays, takes or throws, and `instead` those that it does not."""

    why: Why
    pieces: Pieces = NO_PIECES
    instead: Pieces = NO_PIECES


def play_of(kit: Kit, view: SeatView, action: Action) -> Play | None:
    """Return the play that an action makes. For taking a discard, it is the one that lays that card at once, if any."""
    if action.table is not None:
        return kit.game.check(view.position, action.table, action.discard)
    if action.source != "discard":
        return None
    # The card taken is face up, so any deal of the hidden ones leads to the same hand.
    taken = kit.game.apply(kit.game.sample(view), view.seat, action)
    play = kit.solver.quick_play(kit.game.position(taken, view.seat))
    held, card = view.position.rack, view.discards[-1]
    is_needed = play.laid.count(card) > held.count(card)
    return play if is_needed or len(_shed(play)) > len(held) else None


def goes_out(kit: Kit, view: SeatView, action: Action) -> bool:
    """Say whether an action empties the rack, or takes the discard that lets it be emptied."""
    play, held = play_of(kit, view, action), len(view.position.rack) + (action.source == "discard")
    return play is not None and len(_shed(play)) == held


def reason(kit: Kit, view: SeatView, played: Action, better: Action) -> Reason:
    """Name the difference between two actions that do not lay, take and throw the same pieces."""
    theirs, ours = play_of(kit, view, played), play_of(kit, view, better)
    if better.source == "discard":
        why: Why = "take_out" if goes_out(kit, view, better) else "take_to_lay" if ours else "take"
        return Reason(why, Pieces(view.discards[-1:]))
    if played.source == "discard":
        return Reason("leave", instead=Pieces(view.discards[-1:]))
    if goes_out(kit, view, better):
        return Reason("out")
    nothing = nothing_laid(view.position.table)
    return _between_plays(view.position.opened, theirs or nothing, ours or nothing)


def _between_plays(opened: bool, played: Play, better: Play) -> Reason:
    extra, kept = minus(better.laid, played.laid), minus(played.laid, better.laid)
    extra, kept = Pieces(sorted(extra)), Pieces(sorted(kept))
    if not extra and not kept:
        return Reason("discard", _thrown(better), _thrown(played))
    if kept.jokers and _shed(better).jokers < _shed(played).jokers:
        return Reason("keep_joker" if better.laid else "wait_joker")
    if not played.laid:
        return Reason("lay" if opened else "open", extra)
    if not better.laid:
        return Reason("wait", instead=kept)
    if not kept:
        return Reason("lay_too", extra)
    if not extra:
        return Reason("hold", instead=kept)
    return Reason("lay_other", extra, kept)


def _thrown(play: Play) -> Pieces:
    return NO_PIECES if play.discard is None else Pieces([play.discard])


def _shed(play: Play) -> Pieces:
    return Pieces([*play.laid, *_thrown(play)])
