"""How a guided round stands after the learner's actions, and what to advise.

Any legal action is played. Where the cues do not lead, the solver advises.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from typing_extensions import TypedDict

from chevalet.core.play import Play
from chevalet.core.state import Action, ActionType, MoveJson, State, notation_of
from chevalet.kit import GuidedRound, Kit
from chevalet.study.lessons.playing import LEARNER, OPPONENT, Playing
from chevalet.study.shapes import Melds, Row, RulesJson
from chevalet.study.solve.solutions import Solution, solution_json
from chevalet.support.errors import malformed
from chevalet.support.text import quote

AdviceKind = Literal["lay", "discard", "draw", "take", "pass"]


class Moment(TypedDict):
    """What the learner sees after `move`. `top` is the top discard, and `opponent` the size of the other rack."""

    move: MoveJson | None
    table: Melds
    rack: Row
    opened: bool
    taken: str | None
    pool: int
    top: str | None
    opponent: int | None


class Guidance(TypedDict):
    """What to do now. `line` names the lesson's sentence for it, if it has one, and `play` is a turn's answer."""

    kind: AdviceKind
    line: str | None
    play: Solution | None


class FinalScore(TypedDict):
    """The learner's score and the opponent's, the seats in first place, and what each was left with."""

    scores: list[int]
    winners: list[int]
    left: list[Row]


class GuidedJson(TypedDict):
    """`moments` follow the learner's last action and the opponent's answer. The last is the present.

    The round was last as the cues have it after `followed` actions. At its end there is no `guidance`, and there is a
    `score` unless it was of a single turn.
    """

    rules: RulesJson
    moments: list[Moment]
    actions: list[ActionType]
    followed: int
    guidance: Guidance | None
    score: FinalScore | None


def guided_json(kit: Kit, name: str, actions: Sequence[Mapping[str, Any]], language: str) -> GuidedJson:
    """Play the learner's actions from the deal. Raises `IllegalTurn`, or `MalformedInput` for what cannot be read."""
    playing = Playing(kit, _named(kit, name, language), language)
    states, followed = [playing.start], 0
    for count, action in enumerate(actions, 1):
        states = playing.after(states[-1], kit.game.parse_action(action))
        if playing.is_as_told(states[-1]):
            followed = count
    now = states[-1]
    is_over = playing.is_over(now)
    return {
        "rules": now.rules.to_json(),
        "moments": [_moment(playing, state) for state in states],
        "actions": [] if is_over else list(kit.game.action_types(now)),
        "followed": followed,
        "guidance": None if is_over else _guidance(kit, playing, now, language),
        "score": _final_score(kit, now),
    }


def _named(kit: Kit, name: str, language: str) -> GuidedRound:
    rounds = {it.name: it for it in kit.courses[language] if isinstance(it, GuidedRound)}
    if name not in rounds:
        raise malformed("bad_rule-value", name="name", value=quote(name), allowed=", ".join(rounds))
    return rounds[name]


def _moment(playing: Playing, state: State) -> Moment:
    position = playing.game.position(state, LEARNER)
    return {
        "move": state.history[-1].to_json() if state.history else None,
        "table": position.table.to_json(),
        "rack": position.rack.to_json(),
        "opened": position.opened,
        "taken": notation_of(position.taken),
        "pool": len(state.pool),
        "top": notation_of(playing.game.extras(state).discard_top),
        "opponent": len(state.racks[OPPONENT]) if playing.guided.opponent else None,
    }


def _guidance(kit: Kit, playing: Playing, state: State, language: str) -> Guidance:
    cue = playing.cue(state)
    action, line = (playing.action(state, cue), cue.line) if cue else (_advised(kit, state), None)
    if action.table is None:
        kind: AdviceKind = "take" if action.source == "discard" else "draw" if state.pool else "pass"
        return {"kind": kind, "line": line, "play": None}
    play = kit.game.check(kit.game.position(state, LEARNER), action.table, action.discard)
    return {"kind": "lay" if play.laid else "discard", "line": line, "play": solution_json(play, language)}


def _advised(kit: Kit, state: State) -> Action:
    """Lay what can be laid, and at rami take the discard if it can be laid at once."""
    game = kit.game

    def hint(state: State) -> Play:
        return kit.solver.hint(game.position(state, LEARNER))

    if "play" not in game.action_types(state):
        take = Action.draw("discard")
        return take if game.extras(state).discard_top in hint(game.apply(state, LEARNER, take)).laid else Action.draw()
    play = hint(state)
    return Action.play(play.after, play.discard) if play.laid or play.discard else Action.draw()


def _final_score(kit: Kit, state: State) -> FinalScore | None:
    result = kit.game.result(state)
    if result is None:
        return None
    left = [rack.to_json() for rack in state.racks]
    return {"scores": list(result.scores), "winners": list(result.winners), "left": left}
