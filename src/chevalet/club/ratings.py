"""Which matches are rated, and what one does to the ratings of those who played it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chevalet.club.shapes import MatchSummary, SeatSummary

PROVISIONAL_GAMES = 10
# OpenSkill's own starting values. A rating is shown on a scale where they come to 1000.
_MU, _SIGMA, _POINTS_PER_MU = 25.0, 25 / 3, 40
# How much of a result is luck: three times OpenSkill's default, which ordered bots worse at tiles and at rami.
_BETA = 12.5


class Skill(NamedTuple):
    """What is believed of a player at one game: a mean and its uncertainty, after so many rated matches."""

    mu: float = _MU
    sigma: float = _SIGMA
    games: int = 0

    @property
    def rating(self) -> int:
        return round(self.mu * _POINTS_PER_MU)

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def _order(seat: SeatSummary) -> tuple[bool, int]:
    """Whoever left comes after all who stayed, however well the bot that took over did."""
    return seat["left"], seat["place"]


def seats_of_players(summary: MatchSummary) -> dict[str, int]:
    """Return each player's seat. One who left a seat and was handed another answers for the worse of them."""
    best_first = sorted(enumerate(summary["seats"]), key=lambda it: _order(it[1]))
    return {seat["player"]: at for at, seat in best_first if seat["player"]}


def contestants(summary: MatchSummary) -> dict[str, int]:
    """Return the seats of the players for whom a match counts: all but those who sat a rematch out."""
    return {player: at for player, at in seats_of_players(summary).items() if not summary["seats"][at].get("sat_out")}


def is_rated(summary: MatchSummary) -> bool:
    """Say whether a match counts, or if it has not ended, whether it would as things stand."""
    was_cut_short = summary["finished_at"] is not None and not summary["complete"]
    seats = contestants(summary).values()
    if was_cut_short and not any(summary["seats"][at]["left"] for at in seats):
        return False
    return not summary["hinted"] and len(seats) >= 2


def after_match(summary: MatchSummary, skills: Mapping[str, Skill]) -> dict[str, Skill]:
    """Rate the players of a match against each other. Bots and guests are left out. A newcomer needs no entry."""
    orders = {player: _order(summary["seats"][at]) for player, at in contestants(summary).items()}
    places = [sum(other < order for other in orders.values()) for order in orders.values()]
    return dict(zip(orders, rate([skills.get(player, Skill()) for player in orders], places), strict=True))


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """Return the skills after a match in which a lower place is better, and equal places are a tie."""
    from openskill.models import BradleyTerryFull  # Only a server that rates a match pays for the import.

    # Each player is compared with each other one, which treats ties and tables of any size alike.
    model = BradleyTerryFull(mu=_MU, sigma=_SIGMA, beta=_BETA)
    teams = model.rate([[model.rating(it.mu, it.sigma)] for it in skills], ranks=[float(it) for it in places])
    return [Skill(new.mu, new.sigma, old.games + 1) for (new,), old in zip(teams, skills, strict=True)]
