"""What a finished match proves. Each seat has met each other one, and has won, tied or lost, or nothing was proved."""

from collections.abc import Callable, Iterable

from chevalet.club.shapes import SeatSummary

LOST, TIED, WON = 0.0, 0.5, 1.0


def finishing_order(seat: SeatSummary) -> tuple[bool, int, int]:
    """Whoever left comes after all who stayed longer, however well the bot that took over did."""
    return seat["left"], -seat.get("outstayed", 0), seat["place"]


def was_absent(seat: SeatSummary) -> bool:
    return seat.get("absent", False)


def was_helped(seat: SeatSummary) -> bool:
    return was_absent(seat) or seat.get("helped", False)


def outcome(
    seats: list[SeatSummary], at: int, against: int, is_discounted: Callable[[SeatSummary], bool]
) -> float | None:
    """Return how a seat did against another, or None if that proves nothing about it.

    A discounted seat cannot win, and a displaced one cannot lose. But to leave is a loss whatever the other did, and so
    is to finish behind a seat that one has meddled with.
    """
    own, other = seats[at], seats[against]
    mine, theirs = finishing_order(own), finishing_order(other)

    def could_beat(winner: SeatSummary, loser: SeatSummary) -> bool:
        return not is_discounted(winner) and (loser["left"] or not loser.get("displaced"))

    if mine < theirs and could_beat(own, other):
        return WON
    if own["left"] or (mine > theirs and (could_beat(other, own) or other.get("intruder") == at)):
        return LOST
    return TIED if mine == theirs and could_beat(own, other) and could_beat(other, own) else None


def duels(
    seats: list[SeatSummary], at: int, among: Iterable[int], is_discounted: Callable[[SeatSummary], bool]
) -> dict[int, float]:
    """Return how a seat did against each of some others. Whoever sat a rematch out has met nobody."""
    met = [it for it in among if it != at and not (seats[it].get("sat_out") or seats[at].get("sat_out"))]
    return {it: found for it in met if (found := outcome(seats, at, it, is_discounted)) is not None}
