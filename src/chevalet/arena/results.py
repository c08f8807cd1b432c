"""What the arena answers: each round's result, and the standings that follow from them."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from chevalet.arena.intervals import rate_interval, score_interval
from chevalet.arena.rounds import Forfeit


class Standing(NamedTuple):
    """One bot's results. `low` and `high` bound its win rate, `score_low` and `score_high` its mean score.

    `first_forfeit` has the round and the cause on its first line, and then the position and any traceback.
    """

    name: str
    wins: float
    win_rate: float
    low: float
    high: float
    mean_score: float
    score_low: float | None
    score_high: float | None
    forfeits: int
    first_forfeit: str | None


class RoundResult(NamedTuple):
    """One round. Its `number` counts from 1, `seed` is that of its deal, and `actions` is how many were made.

    `seats`, `wins` and `scores` are in the order of the bots: where each sat, its share of the win, and its score.
    `blocked` is true if the round ended with nobody out, and `record` is the file that it was saved in, if any.
    """

    number: int
    seed: str
    seats: tuple[int, ...]
    wins: tuple[float, ...]
    scores: tuple[int, ...]
    actions: int
    blocked: bool
    forfeit: Forfeit | None
    record: Path | None


class Results(list[Standing]):
    """A list with each bot's `Standing`. Its attribute `rounds` is a list with each round's `RoundResult`."""

    def __init__(self, standings: Iterable[Standing] = (), rounds: Iterable[RoundResult] = ()) -> None:
        super().__init__(standings)
        self.rounds = list(rounds)


def standing(name: str, index: int, rounds: Sequence[RoundResult]) -> Standing:
    count = len(rounds[0].seats)
    deals = [rounds[start : start + count] for start in range(0, len(rounds), count)]
    wins = [[it.wins[index] for it in deal] for deal in deals]
    scores = [[it.scores[index] for it in deal] for deal in deals]
    failed = [it for it in rounds if it.forfeit and it.forfeit.seat == it.seats[index]]
    first = f"round {failed[0].number}: {failed[0].forfeit}" if failed else None
    return Standing(name, sum(map(sum, wins)), *rate_interval(wins), *score_interval(scores), len(failed), first)
