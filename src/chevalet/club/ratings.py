"""What a match does to the ratings of those who played it."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chevalet.club.bot_ratings import rating_of_kind
from chevalet.club.duels import duels, finishing_order, was_helped
from chevalet.club.shapes import MatchSummary

PROVISIONAL_GAMES = 10
POINTS_PER_LOG_ODDS = 400 / math.log(10)  # The Elo scale: 400 points are odds of ten to one.
_DRIFT = 6  # How much a player's strength may have changed since their last match.


class Skill(NamedTuple):
    """What is believed of a player at one game: a rating and its uncertainty, after so many rated matches."""

    mu: float = 1000.0
    sigma: float = 300.0
    games: int = 0

    @classmethod
    def fixed(cls, rating: int) -> "Skill":
        """Return the skill of a bot, about which there is no doubt."""
        return cls(rating, 0.0)

    @property
    def rating(self) -> int:
        return round(self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES

    def joined(self, other: "Skill") -> "Skill":
        """Return what two players of one person come to. The surer rating weighs more."""
        weight = other.sigma**2 / (self.sigma**2 + other.sigma**2)
        mu = weight * self.mu + (1 - weight) * other.mu
        return Skill(mu, min(self.sigma, other.sigma), self.games + other.games)


def seats_of_players(summary: MatchSummary) -> dict[str, int]:
    """Return each player's seat. In an older result, one who had two answers for the worse of them."""
    best_first = sorted(enumerate(summary["seats"]), key=lambda it: finishing_order(it[1]))
    return {seat["player"]: at for at, seat in best_first if seat["player"]}


def _skills(summary: MatchSummary, known: Mapping[str, Skill]) -> dict[int, Skill]:
    """Return the skill of each seat that is rated. A newcomer needs no entry, nor a player who has been deleted."""
    skills = {}
    for at, seat in enumerate(summary["seats"]):
        if "sheet" in summary or seat.get("unrated") or seat.get("sat_out"):
            continue
        if seat["player"]:
            skills[at] = known.get(seat["player"], Skill())
        elif level := rating_of_kind(summary["game"], seat["kind"]):
            skills[at] = Skill.fixed(level)
    return skills


def is_rated(summary: MatchSummary) -> bool:
    seats = _skills(summary, {})
    return len(seats) > 1 and any(summary["seats"][at]["player"] for at in seats)


def after_match(summary: MatchSummary, known: Mapping[str, Skill]) -> dict[str, Skill]:
    """Return the new skill of each player about whom a finished match proves something."""
    seats, skills, after = summary["seats"], _skills(summary, known), {}
    for at, skill in skills.items():
        if (player := seats[at]["player"]) and (met := duels(seats, at, skills, was_helped)):
            after[player] = rate(skill, [(skills[other], outcome) for other, outcome in met.items()])
    return after


def rate(skill: Skill, met: Sequence[tuple[Skill, float]]) -> Skill:
    """Return a skill after one match against these opponents, each with 1 for a win, 0.5 for a tie or 0."""
    from openskill.models import BradleyTerryFull  # Only a server that rates a match pays for the import.

    model = BradleyTerryFull(beta=POINTS_PER_LOG_ODDS / math.sqrt(2), tau=_DRIFT)
    teams = [[model.rating(it.mu, it.sigma)] for it in (skill, *(other for other, _ in met))]
    [new] = model.rate(teams, ranks=[1.0, *(2 * outcome for _, outcome in met)])[0]
    # The model takes the duels for separate games, but one lucky rack wins them all. This is what they are worth.
    worth = 3 / (len(met) + 2)
    mu, sigma = skill.mu + worth * (new.mu - skill.mu), skill.sigma + worth * (new.sigma - skill.sigma)
    return Skill(max(0.0, mu), sigma, skill.games + 1)  # Nobody goes into debt, so the next win shows.
