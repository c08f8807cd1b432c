"""Plays that change little, from which a simpler play is put together."""

from collections.abc import Iterator
from dataclasses import replace

from chevalet.core.pieces import minus
from chevalet.core.play import Play
from chevalet.letters.rules import Position
from chevalet.letters.solver.best import BUDGET
from chevalet.letters.wordlist import ORDINARY
from chevalet.support.ration import allowed


def small_plays(position: Position) -> Iterator[Play]:
    """Yield the moves that lay the most from the rack alone and with each table word, then from what they leave."""
    from chevalet.letters.solver.remake import Remaker

    choices = [(), *[(at,) for at in range(len(position.table) if position.opened else 0)]]
    waiting, work = [position], 0
    for now in waiting:
        plays = []
        for taken in choices:
            remaker = Remaker(now, ORDINARY, by_score=False)
            remaker.consider(taken)
            work += remaker.work
            if play := remaker.play():
                plays.append(play)
                yield play
            if work >= allowed(2 * BUDGET):
                return
        if plays and (rack := minus(now.rack, max(plays, key=lambda it: len(it.laid)).laid)):
            waiting.append(replace(position, rack=rack, opened=True))
