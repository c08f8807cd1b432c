"""What a player's results add up to, game by game. No other player's id is in it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from chevalet.club.duels import finishing_order
from chevalet.club.shapes import MatchSummary, SeatSummary
from chevalet.club.standings import scores

BEST_ROUNDS = 3
MOST_OPPONENTS = 30
MOST_COUNTED = 5000


class Seated(NamedTuple):
    """A finished match, and the player's seat in it."""

    summary: MatchSummary
    seat: int


class BestRound(TypedDict):
    """A round of the match that ended `at`, in which you scored `lead` more than anybody else."""

    table: str
    at: float
    score: int
    lead: int


class Opponent(TypedDict):
    """How often you finished ahead of somebody, behind them, and level with them.

    A bot has only its `kind`. The people who have deleted their data share one line, which has no name.
    """

    name: str | None
    kind: str
    face: int | None
    ahead: int
    behind: int
    tied: int


class GameStatistics(TypedDict):
    """A streak is of matches won in a row. `opponents` has those whom you have met most often, in that order."""

    games: int
    wins: int
    streak: int
    best_streak: int
    best_rounds: list[BestRound]
    opponents: list[Opponent]


class Statistics(TypedDict):
    """`games` has those of which you have finished a match. `since` is set if older matches were too many to count."""

    games: dict[str, GameStatistics]
    since: float | None


def of_latest(results: Sequence[Seated]) -> Statistics:
    """Add up as many results as are counted. They come newest first."""
    counted = results[:MOST_COUNTED][::-1]
    since = counted[0].summary["finished_at"] if len(results) > MOST_COUNTED else None
    return {"games": by_game(counted), "since": since}


def by_game(results: Iterable[Seated]) -> dict[str, GameStatistics]:
    """Add up results, which come oldest first. A match that another played for them is left out, unless they left.

    So is a real table's result, which somebody else may have entered, and that of a shared screen.
    """
    played: dict[str, list[Seated]] = {}
    for result in results:
        mine = result.summary["seats"][result.seat]
        is_unproven = mine.get("absent") or mine.get("displaced")
        is_anybodys = "sheet" in result.summary or "together" in result.summary
        if not (mine.get("sat_out") or is_anybodys or (is_unproven and not mine["left"])):
            played.setdefault(result.summary["game"], []).append(result)
    return {game: _statistics(its_results) for game, its_results in played.items()}


def _statistics(results: Sequence[Seated]) -> GameStatistics:
    wins = streak = best_streak = 0
    for summary, seat in results:
        won = scores(summary["seats"])[seat].won
        wins += won
        streak = streak + 1 if won else 0
        best_streak = max(best_streak, streak)
    rounds = [it for result in results for it in _rounds_won(*result)]
    return {
        "games": len(results),
        "wins": wins,
        "streak": streak,
        "best_streak": best_streak,
        "best_rounds": sorted(rounds, key=lambda it: -it["lead"])[:BEST_ROUNDS],
        "opponents": _opponents(results),
    }


def _round_scores(summary: MatchSummary) -> list[list[int]]:
    """An older result has only totals, which are a round's scores if it was the only one."""
    if "scores" in summary:
        return summary["scores"]
    is_one_round = summary["rounds"] == 1 and summary["complete"]
    return [[seat["total"] for seat in summary["seats"]]] if is_one_round else []


def _rounds_won(summary: MatchSummary, seat: int) -> list[BestRound]:
    """Rounds are compared by the lead, since under some rules every winner scores 0."""
    if summary["seats"][seat]["left"]:  # A bot may have played them.
        return []
    won: list[BestRound] = []
    for row in _round_scores(summary):
        lead = row[seat] - max(score for at, score in enumerate(row) if at != seat)
        if lead > 0:
            won.append({"table": summary["id"], "at": summary["finished_at"] or 0, "score": row[seat], "lead": lead})
    return won


def _identity(seat: SeatSummary) -> tuple[str, str | None]:
    """A player is known by their id, a guest by their name, and a bot by its kind."""
    if seat["player"]:
        return "player", seat["player"]
    return seat["kind"], seat["name"] if seat["kind"] == "human" else None


def _opponents(results: Sequence[Seated]) -> list[Opponent]:
    met: dict[tuple[str, str | None], Opponent] = {}
    for summary, seat in results:
        mine = summary["seats"][seat]
        for other in summary["seats"]:
            if other["player"] == mine["player"] or other.get("sat_out") or other.get("swapped"):
                continue
            first_time = Opponent(name=None, kind=other["kind"], face=None, ahead=0, behind=0, tied=0)
            record = met.setdefault(_identity(other), first_time)
            if other["kind"] == "human":
                record["name"], record["face"] = other["name"], other["face"]
            record["ahead"] += finishing_order(mine) < finishing_order(other)
            record["behind"] += finishing_order(mine) > finishing_order(other)
            record["tied"] += finishing_order(mine) == finishing_order(other)
    return sorted(met.values(), key=lambda it: -(it["ahead"] + it["behind"] + it["tied"]))[:MOST_OPPONENTS]
