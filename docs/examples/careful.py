"""A bot for tiles: `chevalet arena --bots careful:Careful,greedy`, from this folder."""

from dataclasses import replace

from chevalet import Action, Pieces, SeatView, tiles


class Careful:
    """Lays the most that it can, but keeps its jokers until they take it out."""

    def choose(self, view: SeatView) -> Action:
        position = view.position
        play = tiles.best_play(position)
        goes_out = play is not None and len(play.laid) == len(position.rack)
        if not goes_out and view.pool > 0:
            naturals = Pieces(tile for tile in position.rack if not tile.is_joker)
            play = tiles.best_play(replace(position, rack=naturals))
        return Action.play(play.after) if play else Action.draw()
