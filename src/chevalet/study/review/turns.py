"""A finished round as each seat lived it: its turns, what it knew in each, and how the others play."""

from dataclasses import replace
from itertools import groupby
from typing import Literal, NamedTuple

from chevalet.core.state import Action, SeatView, State
from chevalet.engine.evaluator import STYLES, Evaluator, Players
from chevalet.kit import Kit
from chevalet.records import Round
from chevalet.support.errors import malformed


class Decision(NamedTuple):
    """The action `number` of a round, counted from 1, all that its seat knew, and who made it."""

    number: int
    view: SeatView
    action: Action
    by: Literal["player", "timer", "stand_in"] = "player"


class Replay:
    def __init__(self, kit: Kit, played: Round) -> None:
        if kit.engine.evaluator is None:
            raise malformed("bad_record-no_coach", game=kit.game.name)
        self.kit, self.played = kit, played
        self.evaluator: Evaluator = kit.engine.evaluator
        self.moves = tuple(state.history[-1] for state in played.states[1:])

    def state(self, number: int) -> State:
        """Return the round after so many actions, with its whole history."""
        return replace(self.played.states[number], history=self.moves[:number])

    def view(self, number: int, seat: int) -> SeatView:
        return self.kit.game.view(self.state(number), seat)._replace(match=self.played.match)

    def turns(self, seat: int) -> list[list[int]]:
        """Return the numbers of the actions of each of a seat's turns: one at tiles, and two or three at rami."""
        runs = groupby(range(1, len(self.moves) + 1), key=lambda number: self.moves[number - 1].seat)
        return [list(numbers) for mover, numbers in runs if mover == seat]

    def decision(self, number: int) -> Decision:
        played = self.played
        if not 1 <= number <= len(self.moves):
            raise malformed("bad_record-no_action", action=number, count=len(self.moves))
        decision = Decision(number, self.view(number - 1, self.moves[number - 1].seat), played.actions[number - 1])
        if number in played.by_bots:
            return decision._replace(by="stand_in")
        return decision._replace(by="timer") if number in played.timeouts else decision

    def players(self, seat: int) -> Players:
        """Name the bots. The seat's own style is read from its whole round, so that advice suits how it goes on."""
        names = [kind.removeprefix("bot:") for kind in self.played.kinds]
        players = [name if name in STYLES else None for name in names]
        players[seat] = players[seat] or self.evaluator.style_of(self.view(max(0, len(self.moves) - 1), seat), players)
        return players
