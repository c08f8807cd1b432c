"""Rounds on the arena's deals, with a watch on how each bot behaves."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean, median
from typing import Any, NamedTuple

from loky import get_reusable_executor

from benchmarks.timing import percentile
from chevalet import Action, SeatView
from chevalet.arena.entrants import Entrant, Maker, maker_of, name_of
from chevalet.arena.results import RoundResult, Standing, standing
from chevalet.arena.rounds import play_round
from chevalet.core.rules import BaseRules
from chevalet.games import KITS
from chevalet.kit import Kit
from chevalet.letters.solver.best import near
from chevalet.letters.wordlist import Tier


@dataclass
class Manners:
    """The turns on which a bot `laid`, and those on which it `held` pieces that the solver could lay.

    `last_plays` has the pieces laid each time that it went out, and `seconds` the CPU time of each of its actions.
    """

    laid: int = 0
    held: int = 0
    last_plays: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def add(self, other: "Manners") -> None:
        self.laid += other.laid
        self.held += other.held
        self.last_plays += other.last_plays
        self.seconds += other.seconds

    @property
    def laying_share(self) -> float:
        return self.laid / max(1, self.laid + self.held)

    @property
    def last_play(self) -> float:
        return median(self.last_plays or [0])

    @property
    def slow_ms(self) -> float:
        return 1e3 * percentile(self.seconds or [0], 0.99)

    def __str__(self) -> str:
        return (
            f"lays on {self.laying_share:.1%} of {self.laid + self.held} chances, "
            f"median last play {self.last_play:g} of {len(self.last_plays)}, "
            f"move {1e3 * fmean(self.seconds or [0]):.2f} ms on average and {self.slow_ms:.1f} at p99"
        )


class Measure(NamedTuple):
    """For each bot its standing and its manners, and the share of rounds that ended with nobody out."""

    standings: list[Standing]
    manners: list[Manners]
    rounds: int
    blocked: float

    @property
    def others_score(self) -> float:
        return fmean(it.mean_score for it in self.standings[1:])

    def __str__(self) -> str:
        first = self.standings[0]
        return (
            f"wins {first.win_rate:.1%} ({first.low:.1%} to {first.high:.1%}) of {self.rounds} rounds, "
            f"mean score {first.mean_score:.1f} against {self.others_score:.1f}, nobody out {self.blocked:.1%}"
        )


def _could_lay(kit: Kit, position: Any) -> bool:
    """Ask the exact solver. At letters that is its first stage, which may stop at the first play that it finds."""
    if kit.game.name != "letters":
        return bool(kit.solver.quick_play(position).laid)
    for vocabulary in (Tier.COMMON, Tier.RARE):
        search = near(position, vocabulary, by_score=False, table=False)
        for at in range(len(position.table) if position.opened else 0):
            if not search.found:
                search.consider((at,))
        if search.found:
            return True
    return False


class _Watched:
    """A bot whose actions are timed and counted."""

    def __init__(self, kit: Kit, maker: Maker) -> None:
        self.kit, self.bot, self.manners, self.just_laid = kit, maker(), Manners(), 0

    def choose(self, view: SeatView) -> Action:
        started = time.process_time()
        action = self.bot.choose(view)
        self.manners.seconds.append(time.process_time() - started)
        if action.table is None and self.kit.game.has_discard:  # The turn goes on.
            return action
        self.just_laid = 0 if action.table is None else len(action.table.pieces) - len(view.position.table.pieces)
        if self.just_laid:
            self.manners.laid += 1
        elif _could_lay(self.kit, view.position):
            self.manners.held += 1
        return action

    def itself(self) -> "_Watched":
        return self


def _play(
    game: str, rules: BaseRules, bots: Sequence[Entrant], seed: int, number: int
) -> tuple[RoundResult, list[Manners]]:
    kit, count = KITS[game], len(bots)
    # Copies of one bot would play the same round in each rotation of the seats, so they get a new deal each time.
    deal, shift = (number, 0) if all(bot == bots[0] for bot in bots) else divmod(number, count)
    watched = [_Watched(kit, maker_of(kit, bot)) for bot in bots]
    seated = watched[shift:] + watched[:shift]
    dealt = kit.game.deal(rules, count, f"{seed}/{deal}")
    outcome = play_round(kit.game, dealt, [it.itself for it in seated])
    if outcome.result is None:
        raise RuntimeError(f"A bot forfeited the deal {dealt.seed}: {outcome.forfeit}")
    if not outcome.result.blocked:
        out = seated[outcome.turns[-1][0]]
        out.manners.last_plays.append(out.just_laid)
    seats = tuple(seated.index(it) for it in watched)
    wins, scores = tuple(outcome.wins[seat] for seat in seats), tuple(outcome.scores[seat] for seat in seats)
    played = RoundResult(
        number + 1, dealt.seed, seats, wins, scores, len(outcome.turns), outcome.result.blocked, None, None
    )
    return played, [it.manners for it in watched]


def measure(
    game: str,
    bots: Sequence[Entrant],
    rounds: int,
    seed: int,
    *,
    preset: str | None = None,
    rules: Mapping[str, object] | None = None,
    processes: int = 1,
) -> Measure:
    """Play the rounds that `arena.run` would, rounded up to whole deals. A bot is a name, or what makes one."""
    kit, count = KITS[game], len(bots)
    play = partial(_play, game, kit.game.rules(preset, rules, count), tuple(bots), seed)
    kit.warm()
    play(-count)  # A round that is not counted loads whatever else the bots need.
    played, manners = [], [Manners() for _ in bots]
    for result, watched in get_reusable_executor(processes).map(play, range(rounds + -rounds % count), chunksize=8):
        played.append(result)
        for total, more in zip(manners, watched, strict=True):
            total.add(more)
    standings = [standing(name_of(bot, index), index, played) for index, bot in enumerate(bots)]
    return Measure(standings, manners, len(played), fmean(it.blocked for it in played))
