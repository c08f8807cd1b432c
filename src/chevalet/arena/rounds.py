"""One round between bots."""

from collections.abc import Sequence
from traceback import format_exception
from typing import NamedTuple

from chevalet.arena.entrants import Maker, describe
from chevalet.core.bots.bot import Bot
from chevalet.core.game import Game
from chevalet.core.state import Action, Result, State
from chevalet.support.errors import malformed
from chevalet.support.text import quote

# No round between bots that make progress comes near this. One that keeps taking the discard would never end.
MAX_ACTIONS = 5000


class Forfeit(NamedTuple):
    """How the bot in `seat` failed: the `cause` in one line, and the `position` that it faced, in the notation.

    If it raised an exception, `traceback` is the text that Python prints for it. If its action broke a rule, `action`
    is that action. Otherwise these are empty. `str()` gives all of it.
    """

    seat: int
    cause: str
    position: str
    traceback: str = ""
    action: str = ""

    def __str__(self) -> str:
        action = self.action and f"Action: {self.action}"
        return "\n".join(filter(None, [self.cause, f"Position: {self.position}", action, self.traceback]))


class Outcome(NamedTuple):
    """For each seat, its share of the win and its score. A round has a `result`, or else a `forfeit`."""

    wins: tuple[float, ...]
    scores: tuple[int, ...]
    turns: list[tuple[int, Action]]
    result: Result | None = None
    forfeit: Forfeit | None = None


def play_round(game: Game, state: State, makers: Sequence[Maker]) -> Outcome:
    """Play a dealt round to its end, with a new bot in each seat."""
    bots: dict[int, Bot] = {}
    turns: list[tuple[int, Action]] = []
    while (result := game.result(state)) is None:
        seat = state.turn
        if len(state.history) >= MAX_ACTIONS:
            takes = [move.seat for move in state.history if move.kind == "take"]
            return _forfeit(game, state, turns, max(set(takes), key=takes.count), f"no end after {MAX_ACTIONS} actions")
        try:
            if seat not in bots:
                bots[seat] = makers[seat]()
            action = bots[seat].choose(game.view(state, seat))
        except (Exception, SystemExit) as error:
            return _forfeit(game, state, turns, seat, describe(error), traceback=_traceback(error))
        try:
            if not isinstance(action, Action):
                raise TypeError(f"choose() returned {quote(repr(action))}, not an Action")
            if action.table is None and action.source == "penalty":  # Only a match's timer makes this draw.
                raise malformed("bad_action-source", game=game.name, source=action.source)
            state = game.apply(state, seat, action)
        except Exception as error:
            return _forfeit(game, state, turns, seat, describe(error), action=repr(action))
        turns.append((seat, action))
    return Outcome(result.shares, result.scores, turns, result)


def _traceback(error: BaseException) -> str:
    """Return the frames of the bot's own code, without the arena's."""
    frames = error.__traceback__ and error.__traceback__.tb_next
    return "".join(format_exception(type(error), error, frames)).rstrip()


def _forfeit(
    game: Game, state: State, turns: list[tuple[int, Action]], seat: int, cause: str, **details: str
) -> Outcome:
    """The others share the win, and the seat that failed loses its rack."""
    seats = range(len(state.racks))
    wins = tuple((other != seat) / (len(seats) - 1) for other in seats)
    scores = tuple(-state.rules.penalty(state.racks[seat]) * (other == seat) for other in seats)
    return Outcome(wins, scores, turns, forfeit=Forfeit(seat, cause, _position(game, state, seat), **details))


def _position(game: Game, state: State, seat: int) -> str:
    """Write a seat's position as the arguments of `Position.parse`."""
    position = game.position(state, seat)
    taken = "" if position.taken is None else f', taken="{position.taken}"'
    return f'table="{position.table}", rack="{position.rack}", opened={position.opened}{taken}'
