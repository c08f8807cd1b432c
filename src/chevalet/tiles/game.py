"""A round of tiles, from the deal to the score."""

from collections.abc import Mapping, Sequence

from chevalet.core.arrange import arrange
from chevalet.core.deal import deal_racks, draw_for_start
from chevalet.core.pieces import Meld, Piece, Pieces, Table
from chevalet.core.play import Play
from chevalet.core.pool_game import PoolGame
from chevalet.core.state import Action, Result, SeatView, Source, State, places
from chevalet.core.tally import Counting, Tally, is_blocked, penalties_of
from chevalet.support.errors import malformed
from chevalet.tiles import referee
from chevalet.tiles.rules import READER, Position, Rules

RACK_SIZE = 14
SEATS_FOR_TWO_SETS = 4


class Tiles(PoolGame[Position, Rules]):
    """The game of tiles."""

    name = "tiles"
    position_type = Position
    seats = range(2, 7)
    usual_seats = 4
    sources = ("stock", "penalty")

    def rules(self, preset: str | None = None, rules: Mapping[str, object] | None = None, seats: int = 2) -> Rules:
        chosen = super().rules(preset, rules, seats)
        if seats <= SEATS_FOR_TWO_SETS:
            return chosen
        chosen = super().rules(preset, {"sets": 3, "joker_count": 4, **(rules or {})}, seats)
        if chosen.sets < 3:
            raise malformed("bad_seats-sets")
        return chosen

    def _deal(self, rules: Rules, seats: int, seed: str, round_number: int) -> State[Rules]:
        first, drawn = draw_for_start(rules.box, seats, seed, rank=lambda tile: tile.number)
        racks, pool = deal_racks(rules.box, seats, RACK_SIZE, seed)
        return State(rules, seed, racks, pool, first, (False,) * seats, (0,) * seats, start_draw=drawn)

    def check(self, position: Position, after: Table, discard: Piece | None = None) -> Play:
        return referee.check(position, after)

    def idle_action(self, view: SeatView[Position]) -> Action:
        return Action.draw("penalty" if view.position.rules.timeout_draw > 1 else "stock")

    def _draw(self, state: State[Rules], source: Source) -> State[Rules]:
        return self._drawn(state, state.rules.timeout_draw if source == "penalty" else 1)

    def counting(self, rules: Rules) -> Counting:
        return Counting(opened=rules.unopened_penalty > 0)

    def _score(self, rules: Rules, tallies: Sequence[Tally], doubled: bool) -> Result:
        penalties = penalties_of(tallies, rules, rules.unopened_penalty)
        # Going out beats a rack that costs nothing, as jokers may.
        ranks = places([tally.is_out - penalty for tally, penalty in zip(tallies, penalties, strict=True)])
        winners = [seat for seat, place in enumerate(ranks) if place == 1]
        if rules.scoring == "penalty":
            scores = [0 if seat in winners else -penalty for seat, penalty in enumerate(penalties)]
        else:
            scores = [min(penalties) - penalty for penalty in penalties]
            share, odd = divmod(-sum(scores), len(winners))
            for rank, seat in enumerate(winners):
                scores[seat] = share + (rank < odd)
        return Result(tuple(scores), ranks, is_blocked(tallies))

    def arrange(self, meld: Meld, added: Pieces, rules: Rules | None = None) -> list[Meld]:
        return arrange(rules.reader if rules else READER, meld, added, may_split=True)

    def faces(self, meld: Meld, rules: Rules | None = None) -> list[list[Piece]]:
        return (rules.reader if rules else READER).faces(meld)

    def opening_total(self, position: Position, after: Table) -> int:
        return referee.opening_total(position, after)


GAME = Tiles()
