"""The strong bot. docs/programmers/bots.md says why it plays as it does.

A tile that can be laid now can almost always be laid later, and on the table it only helps the others. So `Hard`
opens with as few tiles as it can, keeps its playable tiles and draws, and lays its whole rack in one turn.
"""

from dataclasses import replace

from chevalet.core.bots.bot import fewest_of_others, play_or_draw
from chevalet.core.pieces import Pieces, minus
from chevalet.core.play import Play
from chevalet.core.state import Action, SeatView
from chevalet.tiles.rules import Position
from chevalet.tiles.solver import best_play

LAST_DRAWS = 2


class Hard:
    # With an opponent down to this many tiles, the rack's penalty matters more than the wait.
    DANGER = 2

    def choose(self, view: SeatView[Position]) -> Action:
        position = view.position
        most = best_play(position)
        if not most:
            return Action.draw()
        if len(most.laid) == len(position.rack):
            return Action.play(most.after)
        if view.pool <= LAST_DRAWS or fewest_of_others(view) <= self.DANGER:
            return play_or_draw(best_play(position, "points"))
        return Action.draw() if position.opened else Action.play(thinnest(position, most).after)


def thinnest(position: Position, play: Play) -> Play:
    """Return a play of as few of this one's tiles as is quickly found: one high tile if it can."""
    for tile in sorted(set(play.laid), key=lambda it: (-it.number, it)):
        if not tile.is_joker and (single := best_play(replace(position, rack=Pieces([tile])))):
            return single
    for tile in sorted(play.laid, reverse=True):
        if tile in play.laid:
            play = best_play(replace(position, rack=minus(play.laid, [tile]))) or play
    return play
