"""Rounds of the league, written down from each seat.

Most seats are only glanced at now and then, which is quick, and teaches who wins. In some rounds the first seat is the
*pupil*, and all its choices are written down. At many of them another action is also *tried*, for one turn, on the same
hidden pieces. The two lines share nearly all their luck, so their difference teaches far more about the choice than two
separate rounds would.
"""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import exp
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chevalet import Action, Bot, SeatView, State
from chevalet.engine.evaluator import STYLES, TOP_LEVEL, Evaluator
from chevalet.engine.network import Network
from chevalet.engine.sight import Outlook, Sight
from chevalet.engine.top_level import TopLevel
from chevalet.games import KITS
from training.hoarders import any_hoarder
from training.league import STYLES as SHARES
from training.league import Table, any_styles, any_table

PUPILS = {"tiles": 0.26, "rami": 0.5}  # The share of rounds that have one.
TOP_LEVEL_SHARE = 0.5  # Of the pupils. The others are drawn as their opponents are.
EQUALS = 0.15  # Of the rounds without a pupil: those in which all seats have one style.
GLANCES = 0.25  # Of the actions of the other seats.
TRYING = 0.7  # Of the pupil's choices.
BOLDNESS = 0.05  # How much merit makes the top level e times less likely to try an action.
AS_IT_IS = 0.5  # Of the glances: those at a view, in turn or not, before anything is done in it.
MOST_ACTIONS = 1000
Weights = Mapping[str, NDArray[Any]]
Rows = dict[str, NDArray[Any]]


@dataclass
class Note:
    """An outlook of a `seat`. It `leads_to` a later one of that seat, or with 0 to the `outcome` of the round.

    That counts rows from this one. An action that `was_tried` comes just after the usual one.
    """

    seat: int
    shared: Sequence[float]
    seats: Sequence[Sequence[float]]
    was_played: bool
    was_tried: bool = False
    leads_to: int = 0
    outcome: Sequence[tuple[float, float]] = ()


@dataclass
class Played:
    """Each round's rows, and how the top level did at two seats against each style."""

    rounds: list[Rows] = field(default_factory=list)
    wins: dict[str, list[float]] = field(default_factory=dict)


def play(game: str, seeds: Sequence[str], weights: Sequence[Weights]) -> Played:
    """Play a round for each seed. The last `weights` are the pupil's, and the others its past selves'.

    With none, the top level is played by the fourth level or by a hoarder.
    """
    kit, played = KITS[game], Played()
    top = kit.bots[TOP_LEVEL]()
    assert isinstance(top, TopLevel)
    kit.warm()
    selves = [replace(top, evaluator=replace(top.evaluator, trained=Network(it))) for it in weights]
    for seed in seeds:
        dice = random.Random(f"pupil {seed}")
        stand_ins: list[Bot] = [*selves] or [kit.bots["level4"](), any_hoarder(game, dice)]
        has_pupil = dice.random() < PUPILS[game]
        table = any_table(game, seed, partial(dice.choice, stand_ins), _styles(game, dice, has_pupil))
        if selves and table.styles[0] == TOP_LEVEL:
            table.bots[0] = selves[-1]
        Lesson(top.evaluator, table, dice, has_pupil).play(played)
    return played


def _styles(game: str, dice: random.Random, has_pupil: bool) -> list[str]:
    """The top level is slow, so it sits only in rounds that have a pupil."""
    styles = any_styles(game, dice, SHARES if has_pupil else SHARES | {TOP_LEVEL: 0})
    if has_pupil:
        return [TOP_LEVEL, *styles[1:]] if dice.random() < TOP_LEVEL_SHARE else styles
    return styles[:1] * len(styles) if dice.random() < EQUALS else styles


class Lesson:
    def __init__(self, evaluator: Evaluator, table: Table, dice: random.Random, has_pupil: bool) -> None:
        self.evaluator, self.game, self.table, self.dice = evaluator, evaluator.game, table, dice
        self.has_pupil = has_pupil
        self.notes: list[Note] = []
        self.waiting: list[list[int]] = [[] for _ in table.styles]  # Each seat's rows that lead to no other yet.

    def play(self, played: Played) -> None:
        state, styles = self.table.state, self.table.styles
        while not state.over:
            if len(state.history) > MOST_ACTIONS:
                return
            if self.dice.random() < GLANCES * AS_IT_IS:
                seat = self.dice.choice([state.turn, self.dice.randrange(len(styles))])
                self._glance(self.game.view(state, seat), None)
            is_pupil = self.has_pupil and state.turn == 0
            action = self._studied(state) if is_pupil else self._usual(state)
            if not is_pupil and self.dice.random() < GLANCES * (1 - AS_IT_IS):
                self._glance(self.game.view(state, state.turn), action)
            state = self.game.apply(state, state.turn, action)
        outcome = self._outcome(state)
        if styles[0] == TOP_LEVEL and len(styles) == 2:
            played.wins.setdefault(styles[1], []).append(outcome[0][0])
        if self.notes:
            played.rounds.append(self._rows(outcome))

    def _rows(self, outcome: Sequence[tuple[float, float]]) -> Rows:
        """In each row, the seats are in the order of play from the one that looks."""
        notes = [vars(it) | {"outcome": it.outcome or outcome} for it in self.notes]
        rows = {name: np.array([it[name] for it in notes]) for name in notes[0]}
        order = (rows.pop("seat")[:, None] + np.arange(len(outcome))) % len(outcome)
        rows["outcome"] = np.take_along_axis(rows["outcome"], order[..., None], axis=1)
        rows |= {name: rows[name].astype(np.float32) for name in ("shared", "seats", "outcome")}
        return rows | {"styles": np.array(list(map(STYLES.index, self.table.styles)))[order]}

    def _glance(self, view: SeatView, action: Action | None) -> None:
        if (outlook := self.evaluator.sight(view).outlook(action)).size:
            self._follow(view, outlook, not self.has_pupil or view.seat > 0)

    def _follow(self, view: SeatView, outlook: Outlook, is_goal: bool) -> None:
        """Write down what really happened. If it `is_goal`, the seat's rows that were waiting lead to it."""
        row, waiting = self._note(view, outlook, True), self.waiting[view.seat]
        while waiting and is_goal:
            earlier = waiting.pop()
            self.notes[earlier].leads_to = row - earlier
        waiting.append(row)

    def _usual(self, state: State) -> Action:
        return self.table.bots[state.turn].choose(self.game.view(state, state.turn))

    def _ends_turn(self, action: Action) -> bool:
        return action.table is not None or not self.game.has_discard

    def _outcome(self, state: State) -> list[tuple[float, float]]:
        """Return each seat's share of the win, and the points that it lost."""
        result = self.game.result(state)
        assert result is not None
        return [(won, 0 if won else -score) for won, score in zip(result.shares, result.scores, strict=True)]

    def _note(self, view: SeatView, outlook: Outlook, was_played: bool) -> int:
        self.notes.append(Note(view.seat, outlook.facts, self.evaluator.seat_facts(view, [outlook])[0], was_played))
        return len(self.notes) - 1

    def _studied(self, state: State) -> Action:
        """Return the pupil's usual action, once it is written down and perhaps another is tried."""
        view = self.game.view(state, 0)
        sight = self.evaluator.sight(view)
        usual, other = self._choices(view, sight)
        outlook = sight.outlook(usual)
        if not outlook.size:
            return usual
        self._follow(view, outlook, self._ends_turn(usual))
        if other:
            self._try(state, other, self._note(view, sight.outlook(other), False))
        return usual

    def _choices(self, view: SeatView, sight: Sight) -> tuple[Action, Action | None]:
        bot, tries = self.table.bots[0], self.dice.random() < TRYING
        actions = sight.options() if tries or isinstance(bot, TopLevel) else []
        if not isinstance(bot, TopLevel):
            return bot.choose(view), self.dice.choice(actions) if len(actions) > 1 else None
        if len(actions) == 1:
            return actions[0], None
        worths = bot.worths(view, sight, actions)
        usual = actions.pop(worths.index(best := max(worths)))
        worths.remove(best)
        return usual, self.dice.choices(actions, [exp((it - best) / BOLDNESS) for it in worths])[0] if tries else None

    def _try(self, state: State, action: Action, row: int) -> None:
        """Follow an action until the pupil next ends a turn."""
        note, state = self.notes[row], self.game.apply(state, 0, action)
        note.was_tried = True
        while not state.over:
            before, action = state, self._usual(state)
            state = self.game.apply(state, state.turn, action)
            if before.turn == 0 and self._ends_turn(action) and state.racks[0]:
                view = self.game.view(before, 0)
                note.leads_to = self._note(view, self.evaluator.sight(view).outlook(action), False) - row
                return
        note.outcome = self._outcome(state)
