"""Whether ratings put in order 24 players whose strengths are known, after 30 matches each at tables drawn by lot.

python -m benchmarks.ratings [modelled] [played] [alone]

`modelled` draws the results from strengths that are evenly spread over the bots' measured ladder. `played` plays
real rounds, in which each player is a blend of two neighbours on that ladder. `alone` asks instead how near
a player who only meets bots comes to their true rating.
"""

import math
import random
import sys
from collections.abc import Callable, Sequence
from functools import partial
from statistics import correlation, mean, stdev

from benchmarks.timing import against
from chevalet.arena.rounds import play_round
from chevalet.club.ratings import POINTS_PER_LOG_ODDS, Skill, rate
from chevalet.core.state import places
from chevalet.games import KITS

PLAYERS, MATCHES_EACH, TARGET = 24, 30, 0.9
LADDER = ("easy", "medium", "greedy", "hard")
# The share of rounds that each bot wins against the one below it, from docs/programmers/bots.md.
# For its 100%, the low bound.
RUNGS = {"tiles": (0.958, 0.862, 0.984), "rami": (0.578, 0.655, 0.681), "letters": (0.999, 0.996, 0.815)}
# Takes the players of a table, numbered from the weakest, and returns their places.
Play = Callable[[Sequence[int], random.Random], Sequence[int]]


def rank_correlation(play: Play, table_size: int, seed: int, matches_each: int = MATCHES_EACH) -> float:
    """Return Spearman's correlation between the players' true order and their ratings."""
    chance, skills = random.Random(seed), [Skill()] * PLAYERS
    for _ in range(matches_each):
        order = chance.sample(range(PLAYERS), PLAYERS)
        for start in range(0, PLAYERS, table_size):
            table = order[start : start + table_size]
            for player, skill in zip(table, rate([skills[it] for it in table], play(table, chance)), strict=True):
                skills[player] = skill
    ratings = [skill.rating for skill in skills]
    ranks = [sum(other < it for other in ratings) + ratings.count(it) / 2 for it in ratings]
    return correlation(range(PLAYERS), ranks)


def modelled_match(game: str, table: Sequence[int], chance: random.Random) -> Sequence[int]:
    """Add Gumbel noise to each strength, so that a difference in strength is the log of the odds of winning."""
    span = sum(math.log(share / (1 - share)) for share in RUNGS[game])
    showings = [span * player / (PLAYERS - 1) - math.log(chance.expovariate(1)) for player in table]
    return [sum(other > it for other in showings) for it in showings]


def played_match(name: str, rounds: int, table: Sequence[int], chance: random.Random) -> Sequence[int]:
    """A player a third of the way from one bot to the next plays a third of their rounds as the stronger one."""
    kit, totals = KITS[name], [0] * len(table)
    for _ in range(rounds):
        levels = [int(player * (len(LADDER) - 1) / (PLAYERS - 1) + chance.random()) for player in table]
        state = kit.game.deal(kit.game.rules(), len(table), str(chance.random()))
        outcome = play_round(kit.game, state, [kit.bots[LADDER[level]] for level in levels])
        assert outcome.forfeit is None
        totals = [total + score for total, score in zip(totals, outcome.scores, strict=True)]
    return places(totals)


def win_share(lead: int) -> float:
    """Return how often the model expects a player to beat a bot whose rating is `lead` below their own."""
    return 1 / (1 + math.exp(-lead / POINTS_PER_LOG_ODDS))


def rating_alone(truth: int, bots: Sequence[int], matches: int, seed: int) -> int:
    """Return the rating of a newcomer who is worth `truth`, after so many matches against bots of these ratings."""
    chance, skill = random.Random(seed), Skill()
    for _ in range(matches):
        showings = [it / POINTS_PER_LOG_ODDS - math.log(chance.expovariate(1)) for it in (truth, *bots)]
        skill = rate([skill, *map(Skill.fixed, bots)], [sum(other > it for other in showings) for it in showings])[0]
    return skill.rating


def report(label: str, play: Play, table_size: int, trials: int, matches_each: int = MATCHES_EACH) -> None:
    found = [rank_correlation(play, table_size, seed, matches_each) for seed in range(trials)]
    figures = f"mean {mean(found):.3f}, lowest {min(found):.3f} of {trials} trials"
    print(f"{label}, tables of {table_size}, {matches_each} each: {figures}", against(mean(found), TARGET), flush=True)


def modelled() -> None:
    for game in RUNGS:
        for table_size in (2, 3, 4):
            report(f"{game}, modelled", partial(modelled_match, game), table_size, 100)
    for table_size, matches_each in ((2, 90), (4, 60)):
        report("rami, modelled", partial(modelled_match, "rami"), table_size, 100, matches_each)


def played() -> None:
    for game, rounds, table_size in (("tiles", 1, 2), ("tiles", 1, 4), ("rami", 1, 4), ("rami", 4, 4)):
        report(f"{game}, played, {rounds} round(s) a match", partial(played_match, game, rounds), table_size, 5)


def alone() -> None:
    for truth in (500, 1600):
        for opponents in (1, 3):
            for matches in (10, 30, 100):
                found = [rating_alone(truth, [1000] * opponents, matches, seed) for seed in range(200)]
                label = f"worth {truth} (wins {win_share(truth - 1000):.0%}), {opponents} bot(s), {matches} matches"
                print(f"{label}: mean {mean(found):.0f}, deviation {stdev(found):.0f}", flush=True)


if __name__ == "__main__":
    for part in (modelled, played, alone):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
