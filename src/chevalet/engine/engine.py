"""A game's way of looking ahead: each seat's chance of winning, and what each action is worth."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from chevalet.core.game import P
from chevalet.core.state import Action, SeatView
from chevalet.engine.evaluator import STYLES, Evaluator, Players, Value, as_top_level
from chevalet.support.errors import malformed
from chevalet.support.text import quote


@dataclass(frozen=True)
class Engine(Generic[P]):
    """`candidates` gives a view's actions by their kinds, in the order of `kinds`. There are none out of turn."""

    kinds: Sequence[str]
    candidates: Callable[[SeatView[P]], dict[str, Action]]
    evaluator: Evaluator[P] | None = None

    def chances(self, view: SeatView[P], *, players: Players | None = None) -> tuple[float, ...]:
        """Return each seat's chance of winning the round.

        `players` may name the bot that each seat plays like, with None for a seat that is known only by its moves.
        Raises `MalformedInput` for a view of another game, one whose `counts` cannot be, or `players` that do not fit.
        """
        evaluator = self._checked(view, players)
        return evaluator.chances(view, players or [None] * len(view.counts))

    def values(
        self, view: SeatView[P], actions: Sequence[Action] | None = None, *, players: Players | None = None
    ) -> list[Value]:
        """Return what each action is worth. By default the actions are the `candidates`.

        Unless `players` says otherwise, the seat is taken to go on as the top level would.
        Raises `IllegalTurn` for an action that this seat may not make now, and `MalformedInput` as `chances` does.
        """
        evaluator = self._checked(view, players)
        actions = list(self.candidates(view).values()) if actions is None else actions
        if not actions:
            return []
        state, sight = evaluator.game.sample(view), evaluator.sight(view)
        for action in actions:
            evaluator.game.apply(state, view.seat, action)
        estimate = evaluator.estimate(view, [sight.outlook(it) for it in actions], players or as_top_level(view))
        return evaluator.values(view, actions, estimate)

    def _checked(self, view: SeatView[P], players: Players | None) -> Evaluator[P]:
        assert self.evaluator is not None
        self.evaluator.game.turn_in(view)  # It refuses what is no view of this game.
        counts = view.counts
        is_whole = len(counts) == len(view.opened) and counts[view.seat] == len(view.position.rack)
        if not is_whole or min(counts) < 0 or sum(counts) > sum(view.position.rules.box.values()):
            raise malformed("bad_seats-counts", counts=quote(counts))
        if players is not None and (isinstance(players, str) or len(players) != len(view.counts)):
            raise malformed("wrong_type-field", name="players", expected=f"list[{len(view.counts)}]")
        for name in players or ():
            if name is not None and name not in STYLES:
                raise malformed("unknown_bot", name=quote(name), allowed=", ".join(STYLES))
        return self.evaluator
