"""Players who keep what they could lay, in many ways. The league has them so that no such trick beats the top level."""

import random
from dataclasses import dataclass
from typing import Literal

from chevalet import Action, SeatView
from chevalet.core.bots.bot import fewest_of_others
from chevalet.engine.habits import habits_in
from chevalet.games import KITS
from chevalet.rami.referee import discardable, must_lay_taken


@dataclass(frozen=True)
class Hoarder:
    """Sees what the bot `eyes` would lay, and keeps it until it can go out.

    Its `opening` is as `thin` as can be, `full`, or put off (`late`). It plays openly for its first `open_turns`, and
    lays a little at every `decoy` turn. It lays all that it sees when an opponent is down to `danger` pieces, when the
    pool is down to `last_draws`, when it would be left with `near` pieces at most, or when it could lay over `cap`.
    """

    game: str
    eyes: str = "greedy"
    opening: Literal["thin", "full", "late"] = "thin"
    open_turns: int = 0
    decoy: int = 0
    danger: int = 0
    last_draws: int = 2
    near: int = 0
    cap: int = 99

    def choose(self, view: SeatView) -> Action:
        kit, position = KITS[self.game], view.position
        action = kit.bots[self.eyes]().choose(view)
        if action.table is None or not (laid := len(action.table.pieces) - len(position.table.pieces)):
            return action
        left = len(position.rack) - laid - kit.game.has_discard
        is_pressed = fewest_of_others(view) <= self.danger or view.pool <= self.last_draws
        turn = habits_in(view, kit.game.has_discard)[view.seat].turns
        if left <= self.near or is_pressed or laid > self.cap or turn < self.open_turns:
            return action
        if not position.opened and self.opening != "late":
            return action if self.opening == "full" else self.little(view, action)
        return self.meanwhile(view, action, turn)

    def meanwhile(self, view: SeatView, action: Action, turn: int) -> Action:
        """Return what it does in a turn when it could make `action`, and nothing presses."""
        return self.little(view, action) if self.decoy and turn % self.decoy == 0 else self.nothing(view, action)

    def little(self, view: SeatView, action: Action) -> Action:
        kinds = KITS[self.game].engine.candidates(view)
        return kinds.get("one") or kinds.get("one_meld") or action

    def nothing(self, view: SeatView, action: Action) -> Action:
        position = view.position
        if action.discard is None:
            return Action.draw()
        may_hold = not must_lay_taken(position) and action.discard in discardable(position, position.rack)
        return Action.play(position.table, action.discard) if may_hold else action


def any_hoarder(game: str, dice: random.Random) -> Hoarder:
    return Hoarder(
        game,
        eyes=dice.choice(["greedy", "greedy", "level4", "level3"]),
        opening=dice.choice(["thin", "full", "full", "late"] if game == "tiles" else ["thin", "full", "late", "late"]),
        open_turns=dice.choice([0, 0, 0, dice.randint(2, 16 if game == "tiles" else 3)]),
        decoy=dice.choice([0, 0, 0, dice.randint(2, 6)]),
        danger=dice.choice([0, 0, 1, 2, 3, 5]),
        last_draws=dice.choice([1, 2, 2, 6]),
        near=dice.choice([0, 0, 0, 1, 2]),
        cap=dice.choice([99, 99, 99, 20, 12]),
    )
