"""Which matches are rated, and what one does to the ratings of those who played it."""

import math
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from chevalet.club.bot_ratings import BOT_RATINGS
from chevalet.club.shapes import MatchSummary, SeatSummary

PROVISIONAL_GAMES = 10
# OpenSkill's own starting values. A rating is shown on a scale where they come to 1000.
_MU, _SIGMA, _POINTS_PER_MU = 25.0, 25 / 3, 40
# How much of a result is luck: three times OpenSkill's default, which ordered bots worse at tiles and at rami.
_BETA = 12.5
# Between two ratings that are certain, the difference at which the odds of winning are e to 1.
POINTS_PER_LOG_ODDS = _POINTS_PER_MU * _BETA * math.sqrt(2)
Unrated = Literal["no_player", "no_opponent", "hint", "absent", "cut_short"]


class Skill(NamedTuple):
    """What is believed of a player at one game: a mean and its uncertainty, after so many rated matches."""

    mu: float = _MU
    sigma: float = _SIGMA
    games: int = 0

    @classmethod
    def fixed(cls, rating: int) -> "Skill":
        """Return the skill of a bot, about which there is no doubt."""
        return cls(rating / _POINTS_PER_MU, 0.0)

    @property
    def rating(self) -> int:
        return max(0, round(self.mu * _POINTS_PER_MU))

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def finishing_order(seat: SeatSummary) -> tuple[bool, int]:
    """Whoever left comes after all who stayed, however well the bot that took over did."""
    return seat["left"], seat["place"]


def seats_of_players(summary: MatchSummary) -> dict[str, int]:
    """Return each player's seat. One who left a seat and was handed another answers for the worse of them."""
    best_first = sorted(enumerate(summary["seats"]), key=lambda it: finishing_order(it[1]))
    return {seat["player"]: at for at, seat in best_first if seat["player"]}


def contestants(summary: MatchSummary) -> dict[str, int]:
    """Return the seats of the players for whom a match counts: all but those who sat a rematch out."""
    return {player: at for player, at in seats_of_players(summary).items() if not summary["seats"][at].get("sat_out")}


def _levels(summary: MatchSummary) -> dict[int, Skill]:
    """Return the fixed skill of each seat that one level of bot has played since the deal."""
    ratings = {f"bot:{level}": rating for level, rating in BOT_RATINGS.get(summary["game"], {}).items()}
    seats = {at: seat for at, seat in enumerate(summary["seats"]) if not seat.get("swapped")}
    return {at: Skill.fixed(ratings[seat["kind"]]) for at, seat in seats.items() if seat["kind"] in ratings}


def _has_absentee(summary: MatchSummary) -> bool:
    return any(summary["seats"][at].get("absent") for at in contestants(summary).values())


def why_unrated(summary: MatchSummary) -> Unrated | None:
    """Say why a match does not count, or if it has not ended, why it would not as things stand."""
    seats = contestants(summary).values()
    if not seats:
        return "no_player"
    if len(seats) == 1 and not _levels(summary):
        return "no_opponent"
    if summary["hinted"]:
        return "hint"
    if len(seats) == 1 and _has_absentee(summary):
        return "absent"
    was_cut_short = summary["finished_at"] is not None and not summary["complete"]
    if was_cut_short and not any(summary["seats"][at]["left"] for at in seats):
        return "cut_short"
    return None


def is_rated(summary: MatchSummary) -> bool:
    return "sheet" not in summary and why_unrated(summary) is None


def after_match(summary: MatchSummary, skills: Mapping[str, Skill]) -> dict[str, Skill]:
    """Rate the players of a match against each other and against the levels of bot. A newcomer needs no entry.

    Guests and other bots are left out. So are the levels if a player was absent: bots then mostly played bots.
    """
    players = contestants(summary)
    rated = {at: skills.get(player, Skill()) for player, at in players.items()}
    if not _has_absentee(summary):
        rated |= _levels(summary)
    orders = [finishing_order(summary["seats"][at]) for at in rated]
    places = [sum(other < order for other in orders) for order in orders]
    after = dict(zip(rated, rate(list(rated.values()), places), strict=True))
    # Nobody goes into debt, so the first win after a long run of losses shows.
    return {player: after[at]._replace(mu=max(0.0, after[at].mu)) for player, at in players.items()}


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """Return the skills after a match in which a lower place is better, and equal places are a tie."""
    from openskill.models import BradleyTerryFull  # Only a server that rates a match pays for the import.

    # Each player is compared with each other one, which treats ties and tables of any size alike.
    model = BradleyTerryFull(mu=_MU, sigma=_SIGMA, beta=_BETA)
    teams = model.rate([[model.rating(it.mu, it.sigma)] for it in skills], ranks=[float(it) for it in places])
    return [Skill(new.mu, new.sigma, old.games + 1) for (new,), old in zip(teams, skills, strict=True)]
