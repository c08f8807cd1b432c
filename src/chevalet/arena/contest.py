"""Many rounds between the same bots: each deal is played once for each rotation of the seats."""

import logging
import pickle
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path

from chevalet.arena import recording
from chevalet.arena.entrants import Entrant, maker_of, name_of
from chevalet.arena.results import Results, RoundResult, standing
from chevalet.arena.rounds import play_round
from chevalet.core.rules import BaseRules
from chevalet.games import DEFAULT_GAME, kit_for
from chevalet.support.errors import malformed

ROUNDS_A_CHUNK = 8
MOST_CHUNKS = 10_000  # They are all queued at once.

log = logging.getLogger("chevalet.arena")


@dataclass(frozen=True)
class _Contest:
    """All that a process needs to play any of the rounds."""

    game: str
    rules: BaseRules
    entrants: tuple[Entrant, ...]
    names: tuple[str, ...]
    seed: int
    folder: Path | None

    def play(self, number: int) -> RoundResult:
        kit, count = kit_for(self.game), len(self.entrants)
        deal, shift = divmod(number - 1, count)
        seated = [(seat + shift) % count for seat in range(count)]
        seats = tuple(seated.index(bot) for bot in range(count))
        dealt = kit.game.deal(self.rules, count, f"{self.seed}/{deal}")
        outcome = play_round(kit.game, dealt, [maker_of(kit, self.entrants[bot]) for bot in seated])
        record = None
        if self.folder is not None:
            names = [self.names[bot] for bot in seated]
            record = recording.save(self.folder / f"round-{number:04}.json", kit.game, dealt, names, outcome)
        return RoundResult(
            number,
            dealt.seed,
            seats,
            wins=tuple(outcome.wins[seat] for seat in seats),
            scores=tuple(outcome.scores[seat] for seat in seats),
            actions=len(outcome.turns),
            blocked=outcome.result is not None and outcome.result.blocked,
            forfeit=outcome.forfeit,
            record=record,
        )


def run(
    bots: Sequence[Entrant],
    rounds: int,
    seed: int = 0,
    *,
    game: str = DEFAULT_GAME,
    preset: str | None = None,
    rules: Mapping[str, object] | None = None,
    workers: int | None = None,
    progress: Callable[[], None] = lambda: None,
    records: str | Path | None = None,
) -> Results:
    """Play `rounds` rounds and return each bot's standing, with each round's result. They do not depend on `workers`.

    For each seat, `bots` has a built-in bot's name, a `module:Class`, or a class or any other callable that makes a
    bot. Bots that cannot be sent to other processes play in this one. `records` is a folder to save each round in.
    Each bot's first forfeit is logged as a warning. Raises `MalformedInput` for an unknown bot, an instance in place
    of a class, or a folder that cannot be written to.
    """
    if isinstance(bots, str):
        raise malformed("wrong_type-field", name="bots", expected="list")
    kit = kit_for(game)
    chosen = kit.game.rules(preset, rules, len(bots))
    for bot in bots:
        maker_of(kit, bot)
    if not isinstance(rounds, Integral) or rounds < 1:
        raise malformed("bad_rule-value", name="rounds", value=rounds, allowed="1, 2, 3…")
    names = tuple(name_of(bot, index) for index, bot in enumerate(bots))
    folder = None if records is None else recording.make_folder(records)
    contest = _Contest(game, chosen, tuple(bots), names, seed, folder)
    kit.warm()
    played = []
    for result in _played(contest, rounds, workers):
        played.append(result)
        progress()
    results = Results([standing(name, index, played) for index, name in enumerate(names)], played)
    for it in results:
        if it.forfeits:
            log.warning("%s forfeited %d, first in %s", it.name, it.forfeits, it.first_forfeit)
    return results


def _played(contest: _Contest, rounds: int, workers: int | None) -> Iterator[RoundResult]:
    """A lambda, or a class of the caller's script, may keep what it sees. So it plays here, where the caller is."""
    import loky

    try:
        is_the_callers = b"__main__" in pickle.dumps(contest)
    except Exception:  # Each class refuses in its own way.
        workers = 1
    else:
        workers = workers or (1 if is_the_callers else min(loky.cpu_count(), 1 + rounds // 50))
    numbers = range(1, rounds + 1)
    if workers <= 1:
        yield from map(contest.play, numbers)
    else:
        with loky.ProcessPoolExecutor(workers) as pool:
            yield from pool.map(contest.play, numbers, chunksize=max(ROUNDS_A_CHUNK, rounds // MOST_CHUNKS))
