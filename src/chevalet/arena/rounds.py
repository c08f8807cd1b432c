"""One round between bots."""

import importlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

from chevalet.core.bots import Bot
from chevalet.core.game import Game
from chevalet.core.kit import Kit
from chevalet.core.state import Action, State
from chevalet.support.errors import malformed
from chevalet.support.text import quote

# No round between bots that make progress comes near this. One that keeps taking the discard would never end.
MAX_ACTIONS = 5000


class Outcome(NamedTuple):
    """For each seat, its share of the win and its score. `forfeit` is a seat that failed, and how."""

    wins: tuple[float, ...]
    scores: tuple[int, ...]
    forfeit: tuple[int, str] | None = None


def load_bot(kit: Kit, name: str) -> Callable[[], Bot]:
    """Return the class of a built-in bot, or of `module:Class`."""
    module, _, attribute = name.partition(":")
    if not attribute:
        bots = kit.all_bots()
        if name.lower() not in bots:
            raise malformed("unknown_bot", name=quote(name), allowed=", ".join(bots))
        return bots[name.lower()]
    try:
        factory: Callable[[], Bot] = getattr(importlib.import_module(module), attribute)
    except Exception as error:
        raise malformed("unknown_bot-import", name=quote(name), cause=_describe(error)) from None
    return factory


def play_round(game: Game, state: State, factories: Sequence[Callable[[], Bot]]) -> Outcome:
    """Play a dealt round to its end, with a new bot in each seat."""
    bots: dict[int, Bot] = {}
    while (result := game.result(state)) is None:
        seat = state.turn
        if len(state.history) >= MAX_ACTIONS:
            takes = [move.seat for move in state.history if move.kind == "take"]
            return _forfeit(state, max(set(takes), key=takes.count), f"no end after {MAX_ACTIONS} actions")
        try:
            if seat not in bots:
                bots[seat] = factories[seat]()
            action = bots[seat].choose(game.view(state, seat))
            if not isinstance(action, Action):
                raise TypeError(f"choose() returned {quote(repr(action))}, not an Action")
            state = game.apply(state, seat, action)
        except (Exception, SystemExit) as error:
            return _forfeit(state, seat, _describe(error))
    return Outcome(tuple((place == 1) / len(result.winners) for place in result.places), result.scores)


def _describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def _forfeit(state: State, seat: int, cause: str) -> Outcome:
    """The others share the win, and the seat that failed loses its rack."""
    seats = range(len(state.racks))
    wins = tuple((other != seat) / (len(seats) - 1) for other in seats)
    return Outcome(wins, tuple(-state.racks[seat].penalty * (other == seat) for other in seats), (seat, cause))
