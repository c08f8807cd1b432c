"""Whether ratings put in order 24 players whose strengths are known, after 30 matches each at tables drawn by lot.

python -m benchmarks.ratings [modelled] [played] [placed]

`modelled` draws the results from strengths that are evenly spread over the bots' measured ladder. `played` plays
real rounds, in which each player is a blend of two neighbours on that ladder. `placed` asks instead how near
a newcomer who always meets the level of bot nearest to their rating comes to their true strength.
"""

import math
import random
import sys
from collections.abc import Callable, Sequence
from functools import partial
from statistics import correlation, mean, median

from benchmarks.timing import against
from chevalet.arena.rounds import play_round
from chevalet.club.bot_ratings import BOT_RATINGS
from chevalet.club.ratings import POINTS_PER_LOG_ODDS, Skill, rate
from chevalet.core.state import places
from chevalet.games import KITS

PLAYERS, MATCHES_EACH, TARGET = 24, 30, 0.9
PLACING_MATCHES = 15
LADDER = ("easy", "medium", "greedy", "hard")
# The share of rounds that each bot wins against the one below it, from docs/programmers/bots.md.
# For its 100%, the low bound.
RUNGS = {"tiles": (0.958, 0.862, 0.984), "rami": (0.578, 0.655, 0.681), "letters": (0.999, 0.996, 0.815)}
# Takes the players of a table, numbered from the weakest, and returns their places.
Play = Callable[[Sequence[int], random.Random], Sequence[int]]


def rated(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    """Return the skills after a match in which a lower rank is better."""
    seats = range(len(skills))
    outcomes = [[(ranks[at] < it) + (ranks[at] == it) / 2 for it in ranks] for at in seats]
    return [rate(skills[at], [(skills[it], outcomes[at][it]) for it in seats if it != at]) for at in seats]


def rank_correlation(play: Play, table_size: int, seed: int, matches_each: int = MATCHES_EACH) -> float:
    """Return Spearman's correlation between the players' true order and their ratings."""
    chance, skills = random.Random(seed), [Skill()] * PLAYERS
    for _ in range(matches_each):
        order = chance.sample(range(PLAYERS), PLAYERS)
        for start in range(0, PLAYERS, table_size):
            table = order[start : start + table_size]
            for player, skill in zip(table, rated([skills[it] for it in table], play(table, chance)), strict=True):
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


def placing_error(game: str, opponents: int, seed: int, matches: int = PLACING_MATCHES) -> float:
    """Return how far a newcomer's rating is from their strength, which is anywhere on the ladder or just off it."""
    chance, skill, levels = random.Random(seed), Skill(), BOT_RATINGS[game].values()
    truth = chance.uniform(min(levels) - 100, max(levels) + 100)
    for _ in range(matches):
        level = min((abs(it - skill.rating), it) for it in levels)[1]
        strengths = (truth, *[level] * opponents)
        own, *others = [it / POINTS_PER_LOG_ODDS - math.log(chance.expovariate(1)) for it in strengths]
        skill = rate(skill, [(Skill.fixed(level), float(own > it)) for it in others])
    return abs(skill.rating - truth)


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


def placed() -> None:
    for game in BOT_RATINGS:
        for opponents in (1, 2, 3):
            error = median(placing_error(game, opponents, seed) for seed in range(2000))
            print(
                f"{game}, {opponents} bot(s), {PLACING_MATCHES} matches: median error {error:.0f}, target 100",
                flush=True,
            )


if __name__ == "__main__":
    for part in (modelled, played, placed):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
