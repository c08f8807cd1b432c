"""The turns of a finished round on which a seat could have gone out, and did not."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from chevalet.core.pieces import Pieces
from chevalet.core.play import Play
from chevalet.core.puzzles.making import WayOut
from chevalet.core.state import Action, State
from chevalet.kit import Kit
from chevalet.records import Round
from chevalet.support.errors import malformed

# Only a seat's last turns are searched. Rounds between people are shorter than this.
MOST_TURNS = 60


def missed(kit: Kit, played: Round, seat: int) -> Iterator[tuple[int, WayOut]]:
    """Yield the first chance of each stretch of turns that had one, with the number of the action that let it go."""
    if not 0 <= seat < len(played.states[0].racks):
        raise malformed("bad_record-no_seat", seat=seat)
    if played.kinds and played.kinds[seat] != "human":
        return
    had_chance = False
    for turn in _turns(played, seat)[-MOST_TURNS:]:
        went_out = not played.states[turn[-1]].racks[seat]
        if went_out or any(number in played.timeouts or number in played.by_bots for number in turn):
            continue
        # A chance with the card that they held comes before one with the discard that they left.
        chances = ((at, way) for at in reversed(turn) if (way := _way_out(kit, played.states[at - 1])))
        chance = next(chances, None)
        if chance and not had_chance:
            yield chance
        had_chance = chance is not None


def _turns(played: Round, seat: int) -> list[list[int]]:
    """Return the numbers, from 1, of the actions of each of a seat's turns."""
    by_seat = groupby(range(1, len(played.states)), key=lambda number: played.states[number - 1].turn)
    return [list(numbers) for whose, numbers in by_seat if whose == seat]


def _way_out(kit: Kit, state: State) -> WayOut | None:
    game = kit.game
    # The same options again, but with the word list that `kit` has.
    state = replace(state, rules=game.rules(None, state.rules.to_json(), len(state.racks)))
    if "play" not in game.action_types(state):
        if game.extras(state).discard_top is None:
            return None
        state = game.apply(state, state.turn, Action.draw("discard"))
    if not game.goes_out(state, Play(Pieces(state.racks[state.turn]), state.table, state.table)):
        return None  # At letters, the rack would be refilled.
    return kit.puzzles.way_out(game.position(state, state.turn))
