"""Many rounds between the same bots: each deal is played once for each rotation of the seats."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from chevalet.arena.intervals import rate_interval, score_interval
from chevalet.arena.rounds import Outcome, load_bot, play_round
from chevalet.core.rules import BaseRules
from chevalet.games import DEFAULT_GAME, kit_for
from chevalet.support.errors import malformed
from chevalet.support.parallel import cores, parallel_map

ROUNDS_A_CHUNK = 8


class Standing(NamedTuple):
    """One bot's results. `low` and `high` bound its win rate, `score_low` and `score_high` its mean score."""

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


def _play(game: str, rules: BaseRules, names: Sequence[str], seed: int, number: int) -> Outcome:
    """Play round `number`, and return its outcome in the order of `names`."""
    kit, count = kit_for(game), len(names)
    deal, shift = divmod(number, count)
    factories = [load_bot(kit, names[(seat + shift) % count]) for seat in range(count)]
    wins, scores, forfeit = play_round(kit.game, kit.game.deal(rules, count, f"{seed}/{deal}"), factories)
    forfeit = forfeit and ((forfeit[0] + shift) % count, f"round {number + 1}: {forfeit[1]}")
    return Outcome(wins[-shift:] + wins[:-shift], scores[-shift:] + scores[:-shift], forfeit)


def run(
    bots: Sequence[str],
    rounds: int,
    seed: int = 0,
    *,
    game: str = DEFAULT_GAME,
    preset: str | None = None,
    rules: Mapping[str, object] | None = None,
    workers: int | None = None,
    progress: Callable[[], None] = lambda: None,
) -> list[Standing]:
    """Play `rounds` rounds and return each bot's standing. The results do not depend on `workers`.

    `bots` has a built-in bot's name or a `module:Class` for each seat. Raises `MalformedInput` for an unknown one.
    """
    kit, count = kit_for(game), len(bots)
    play = partial(_play, game, kit.game.rules(preset, rules, count), tuple(bots), seed)
    for name in bots:
        load_bot(kit, name)
    if rounds < 1:
        raise malformed("bad_rule-value", name="rounds", value=rounds, allowed="1, 2, 3…")
    kit.warm()
    outcomes = []
    for outcome in parallel_map(play, range(rounds), workers or min(cores(), 1 + rounds // 50), ROUNDS_A_CHUNK):
        outcomes.append(outcome)
        progress()
    deals = [outcomes[start : start + count] for start in range(0, rounds, count)]
    standings = []
    for index, name in enumerate(bots):
        wins = [[outcome.wins[index] for outcome in deal] for deal in deals]
        scores = [[outcome.scores[index] for outcome in deal] for deal in deals]
        failures = [it.forfeit[1] for it in outcomes if it.forfeit and it.forfeit[0] == index]
        rates = (sum(map(sum, wins)), *rate_interval(wins))
        standings.append(Standing(name, *rates, *score_interval(scores), len(failures), next(iter(failures), None)))
    return standings
