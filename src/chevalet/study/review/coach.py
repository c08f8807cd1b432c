"""The verdicts on a seat's turns in a finished round: the chances that each left, and any clearly better move."""

from collections.abc import Mapping
from math import prod
from typing import Any, Literal, NamedTuple

from typing_extensions import TypedDict

from chevalet.core.pieces import Pieces, holds
from chevalet.core.solver.simpler import MOST_STEPS
from chevalet.core.state import Action, MoveKind, SeatView, notation_of
from chevalet.kit import Kit
from chevalet.study.review.facts import COUNTS, Fact, facts, in_hindsight
from chevalet.study.review.luck import Luck, luck_of, of_the_draw
from chevalet.study.review.reasons import Why, goes_out, play_of, reason
from chevalet.study.review.turns import Decision, Replay
from chevalet.study.review.weighing import LEAST_GAIN, Weighed, is_sure, weigh
from chevalet.study.shapes import Row
from chevalet.study.solve.solutions import Solution, solution_json
from chevalet.support.errors import malformed

Grade = Literal["forced", "timer", "stand_in", "sound", "costly"]
MOST_TURNS = 60  # Of a very long round, only a seat's last turns are judged.
MOST_LESSONS = 3
REARRANGING = 2  # The melds that a play has to take apart to deserve praise for being found.


class Advice(TypedDict):
    """A better move than the action `action`. `chance` is the chance of winning after it, which is higher by `cost`.

    It may be better for its `points` instead: how much higher the seat's expected score is. `gain` weighs the two.
    The sentence `why` names `pieces` and `instead`, and `discard` if the better move also throws another card. Unless
    the move wins at once, a `fact` bears it out. `play` is what it lays and throws. For taking a discard, it is the
    play that can follow at once.
    """

    action: int
    kind: MoveKind
    chance: float
    cost: float
    points: float
    gain: float
    why: Why
    pieces: Row
    instead: Row
    discard: str | None
    fact: Fact | None
    play: Solution | None


class TurnVerdict(TypedDict):
    """The turn made of the actions `first` to `last`. `chance` is the seat's chance of winning as it then saw it.

    The `grade` is `timer` or `stand_in` if the player did not play it, `forced` if there was no choice, `costly` if
    there is `advice`, and otherwise `sound`. A sound turn `is_fine` if it took some finding.
    """

    seat: int
    first: int
    last: int
    chance: float
    grade: Grade
    is_fine: bool
    advice: Advice | None


class SeatReport(TypedDict):
    """`lessons` has the actions that are most worth a second look, and first the simplest of any missed wins.

    `is_partial` says that the round was so long that its first `turns` are left out. `is_cut_short` says that a search
    reached its limit of work, so a better move may have been missed.
    """

    turns: list[TurnVerdict]
    is_partial: bool
    is_cut_short: bool
    lessons: list[int]
    luck: Luck


class Trial(TypedDict):
    """How a move that is tried in the place of one that was played compares with that one, and with the advice."""

    chance: float
    grade: Literal["no_better", "better", "best", "out"]


class Judged(NamedTuple):
    played: Weighed
    had_choice: bool
    is_fine: bool = False
    advice: Advice | None = None


class Coach:
    """Judges one seat. Its view alone decides what is blamed, though the next turn may then show why."""

    def __init__(self, replay: Replay, seat: int, language: str = "en") -> None:
        if not 0 <= seat < len(replay.played.kinds):
            raise malformed("bad_record-no_seat", seat=seat)
        self.replay, self.kit, self.seat, self.language = replay, replay.kit, seat, language
        self.players = replay.players(seat)
        self._judged: dict[int, Judged] = {}
        self._is_cut_short = False

    def report(self) -> SeatReport:
        every = self.replay.turns(self.seat)
        turns = [self._verdict(numbers) for numbers in every[-MOST_TURNS:]]
        advice = sorted([it["advice"] for it in turns if it["advice"]], key=_urgency, reverse=True)
        wins = sorted(filter(_wins, advice), key=lambda it: len(it["play"]["steps"]) if it["play"] else 0)
        draws = sum([self._draw_luck(number) for numbers in every[-MOST_TURNS:] for number in numbers])
        # Each mistake takes a share of the chance that the earlier ones left, so together they cost 1 at most.
        spared = prod([1 - max(0, it["cost"]) for it in advice])
        luck = luck_of(self.replay, self.seat, self.players, draws, 1 - spared, bool(wins))
        lessons = [it["action"] for it in [*wins[:1], *advice[len(wins) :]][:MOST_LESSONS]]
        return {
            "turns": turns,
            "is_partial": len(every) > MOST_TURNS,
            "is_cut_short": self._is_cut_short,
            "lessons": lessons,
            "luck": luck,
        }

    def verdict(self, number: int) -> TurnVerdict:
        """Judge the turn that an action of this seat is part of, by the costliest of the player's own choices."""
        return self._verdict(next(it for it in self.replay.turns(self.seat) if number in it))

    def _verdict(self, numbers: list[int]) -> TurnVerdict:
        decisions = [self.replay.decision(it) for it in numbers]
        judged = [self.judge(it) for it in decisions]
        # A turn that wins the round has cost nothing, however it began.
        advice = [it.advice for it in judged if it.advice and judged[-1].played.outlook.size]
        by = decisions[-1].by
        grade: Grade = "sound" if any(it.had_choice for it in judged) else "forced"
        return {
            "seat": self.seat,
            "first": numbers[0],
            "last": numbers[-1],
            "chance": round(judged[-1].played.value.chance, 3),
            "grade": "costly" if advice else grade if by == "player" else by,
            "is_fine": not advice and judged[-1].is_fine,
            "advice": max(advice, key=_urgency, default=None),
        }

    def trial(self, number: int, tried: Mapping[str, Any]) -> Trial:
        """Judge another action in the place of one, or raise `IllegalTurn`."""
        decision, action = self.replay.decision(number), self.kit.game.parse_action(tried)
        view, evaluator, judged = decision.view, self.replay.evaluator, self.judge(decision)
        if action.source == "penalty":  # Only a match's timer makes this draw.
            raise malformed("bad_action-source", game=self.kit.game.name, source=action.source)
        self.kit.game.apply(self.replay.state(number - 1), self.seat, action)
        if goes_out(self.kit, view, action):
            return {"chance": 1.0, "grade": "out"}
        (weighed,) = weigh(evaluator, view, evaluator.sight(view), self.players, [action])
        gain, advice, chance = weighed.gain_over(judged.played), judged.advice, round(weighed.value.chance, 3)
        if gain < LEAST_GAIN / 2:
            return {"chance": chance, "grade": "no_better"}
        falls_short = advice and (_wins(advice) or gain < advice["gain"] - LEAST_GAIN / 2)
        return {"chance": chance, "grade": "better" if falls_short else "best"}

    def judge(self, decision: Decision) -> Judged:
        if decision.number not in self._judged:
            self._judged[decision.number] = self._judge(decision)
        return self._judged[decision.number]

    def _judge(self, decision: Decision) -> Judged:
        kit, view, evaluator = self.kit, decision.view, self.replay.evaluator
        sight = evaluator.sight(view)
        is_own_choice = decision.by == "player" and not self._was_put_back(decision)
        options = sight.options() if is_own_choice else []
        played, *rivals = weigh(evaluator, view, sight, self.players, [decision.action, *options])
        if not is_own_choice:
            return Judged(played, False)
        self._is_cut_short |= sight.is_cut_short()
        rivals = [it for it in rivals if _effect(it) != _effect(played)]
        if len(options) == 1 and rivals and played.outlook.size and goes_out(kit, view, options[0]):
            return Judged(played, True, advice=self._advice(decision, played, rivals[0], None))
        rivals.sort(key=lambda it: -it.value.merit)
        for rival in [it for it in rivals if it.gain_over(played) >= LEAST_GAIN]:
            fact = next(facts(self.replay, decision, played, rival), None)
            is_worth_saying = fact and is_sure(evaluator, view, self.players, played, rival)
            if is_worth_saying and (advice := self._advice(decision, played, rival, fact)):
                return Judged(played, True, advice=advice)
        is_best = not rivals or rivals[0].gain_over(played) < LEAST_GAIN / 2
        had_choice = bool(rivals) or not played.outlook.size
        return Judged(played, had_choice, is_best and self._took_finding(decision))

    def _was_put_back(self, decision: Decision) -> bool:
        """Say whether a card was taken only to be returned, which comes to the same as drawing."""
        following = self.replay.moves[decision.number : decision.number + 1]
        return decision.action.source == "discard" and any(move.kind == "draw" for move in following)

    def _took_finding(self, decision: Decision) -> bool:
        """Say whether a play needed several melds of the table to be taken apart, or at rami a joker exchanged."""
        before, after = decision.view.position.table, decision.action.table
        if after is None or after == before:
            return False
        if self.kit.game.has_discard:
            return any(new.jokers < old.jokers for old, new in zip(before, after, strict=False))
        tidy = _tidied(self.kit, decision.view, decision.action).table or after
        return sum([not any(holds(new, old) for new in tidy) for old in before]) >= REARRANGING

    def _advice(self, decision: Decision, played: Weighed, better: Weighed, fact: Fact | None) -> Advice | None:
        """Word a better move. Unless it wins at once, which needs no `fact`, it has to take few steps."""
        view, action = decision.view, _tidied(self.kit, decision.view, better.value.action)
        why, pieces, instead = reason(self.kit, view, decision.action, action)
        play, chance = play_of(self.kit, view, action), better.value.chance if fact else 1.0
        if fact and play and len(play.steps) > MOST_STEPS:
            return None
        if fact and fact["kind"] in COUNTS:
            fact = next(in_hindsight(self.replay, decision, played, better), fact)
        names_discard = why not in ("out", "discard") and action.discard != decision.action.discard
        return {
            "action": decision.number,
            "kind": "play" if action.table is not None else _kind_of_draw(view, action),
            "chance": round(chance, 3),
            "cost": round(chance - played.value.chance, 3),
            "points": round(better.value.score - played.value.score, 1),
            "gain": round(better.gain_over(played), 3),
            "why": why,
            "pieces": pieces.to_json(),
            "instead": instead.to_json(),
            "discard": notation_of(action.discard) if names_discard else None,
            "fact": fact,
            "play": None if play is None else solution_json(play, self.language),
        }

    def _draw_luck(self, number: int) -> float:
        """Return what the piece that an action drew, if any, added to the chance that was expected of it."""
        if self.replay.moves[number - 1].kind != "draw":
            return 0.0
        if not self.kit.game.has_discard:
            return of_the_draw(self.replay, number, self.players)
        # The turn goes on, and its ending says what the card was worth, unless that was a mistake.
        ending = self._judged.get(number + 1, self._judged[number])
        after = ending.advice["chance"] if ending.advice else ending.played.value.chance
        return after - self._judged[number].played.value.chance


def _effect(weighed: Weighed) -> object:
    move = weighed.outlook.move
    return move and move._replace(laid=Pieces(sorted(move.laid)))


def _wins(advice: Advice) -> bool:
    return advice["fact"] is None


def _urgency(advice: Advice) -> tuple[bool, float]:
    return _wins(advice), advice["gain"]


def _kind_of_draw(view: SeatView, action: Action) -> MoveKind:
    return "take" if action.source == "discard" else "draw" if view.pool else "pass"


def _tidied(kit: Kit, view: SeatView, action: Action) -> Action:
    """Return the same pieces laid with the fewest melds moved. A search that is cut short may lay fewer: not that."""
    tidy = kit.solver.tidied(view.position, action)
    if action.table is None or tidy.table is None:
        return action
    return tidy if len(tidy.table.pieces) == len(action.table.pieces) else action
