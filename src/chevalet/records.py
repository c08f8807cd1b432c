"""Game records: their format (docs/records.md), and the replay that verifies one."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, NotRequired

from typing_extensions import TypedDict

from chevalet.core.deal import seed_hash
from chevalet.core.game import Game
from chevalet.core.rules import BaseRules
from chevalet.core.state import Action, Result, State
from chevalet.games import kit_for
from chevalet.support.errors import ChevaletError, MalformedInput, malformed
from chevalet.support.files import decode, read_bytes
from chevalet.support.jsondata import as_object, parse_object, typed
from chevalet.support.text import Text

__all__ = ["Record", "Round", "load", "loads"]

FORMAT = "chevalet-record"
VERSION = 1
MAX_BYTES = 8 << 20
MAX_ROUNDS = 30
MAX_ACTIONS = 5000  # In one round.


class Round(NamedTuple):
    """A verified round: its state at the deal and after each action, each with that one move as its history.

    Its `names` and `kinds` say who held each seat when it ended. `actions` has what led from each state to the next,
    and `timeouts` the numbers, from 1, of those known to be the timer's.
    """

    states: list[State]
    result: Result
    names: Sequence[str] = ()
    kinds: Sequence[str] = ()
    actions: Sequence[Action] = ()
    timeouts: frozenset[int] = frozenset()


class Record(NamedTuple):
    """A verified record: the game's name, each seat's name and kind (`human` or `bot:…`), and the rounds.

    The names and kinds are the latest. Each round has its own, which differ if a seat changed hands after it.
    """

    game: str
    names: list[str]
    kinds: list[str]
    rounds: list[Round]


class RecordedSeat(TypedDict):
    name: str
    kind: str


class RecordedTurn(TypedDict):
    seat: int
    action: dict[str, Any]
    timeout: NotRequired[bool]


class RecordedRound(TypedDict):
    seed: str
    seed_hash: str
    racks: list[str]
    turns: list[RecordedTurn]
    scores: list[int]
    seats: NotRequired[list[RecordedSeat]]


class RecordJson(TypedDict):
    format: str
    version: int
    game: str
    rules: dict[str, bool | int | str]
    words: str | None
    seats: list[RecordedSeat]
    rounds: list[RecordedRound]


def round_json(dealt: State, turns: list[RecordedTurn], result: Result) -> RecordedRound:
    return {
        "seed": dealt.seed,
        "seed_hash": seed_hash(dealt.seed),
        "racks": [str(rack) for rack in dealt.racks],
        "turns": turns,
        "scores": list(result.scores),
    }


def load(path: str | Path) -> Record:
    """Read and verify a record, or raise `MalformedInput` that names the round and the turn at fault."""
    return loads(read_bytes(Path(path), MAX_BYTES))


def loads(data: str | bytes) -> Record:
    """Read and verify the text of a record, as `load` does a file."""
    game, rules, seats, rounds = _unverified(data)
    verified = [_replay(game, rules, seats, it, at) for at, it in enumerate(rounds, 1)]
    return Record(game.name, *_holders(seats), verified)


def one_round(data: str | bytes, number: int) -> tuple[str, Round]:
    """Return the name of a record's game, and its round `number`, verified. The other rounds are not looked at."""
    game, rules, seats, rounds = _unverified(data)
    if not 1 <= number <= len(rounds):
        raise malformed("bad_record-no_round", round=number)
    return game.name, _replay(game, rules, seats, rounds[number - 1], number)


def _unverified(data: str | bytes) -> tuple[Game, BaseRules, list[Any], list[Any]]:
    """Return a record's game, rules, seats and rounds."""
    record = parse_object(data if isinstance(data, str) else decode(data))
    if record.get("format") != FORMAT:
        raise malformed("bad_record-format")
    with _damage_in(Text("where.record")):
        version = typed(record, "version", int)
    if not 1 <= version <= VERSION:
        raise malformed("bad_record-version", version=version, known=VERSION)
    with _damage_in(Text("where.record")):
        game = kit_for(typed(record, "game", str)).game
        names, _ = _holders(seats := typed(record, "seats", list))
        rules = game.rules(None, typed(record, "rules", dict), len(names))
        rounds = typed(record, "rounds", list)
    if len(rounds) > MAX_ROUNDS:
        raise malformed("too_large-text", where=Text("where.record"), limit=MAX_ROUNDS)
    return game, rules, seats, rounds


def _holders(seats: list[Any]) -> tuple[list[str], list[str]]:
    return [typed(as_object(seat), "name", str) for seat in seats], [typed(seat, "kind", str) for seat in seats]


def _replay(game: Game, rules: BaseRules, seats: list[Any], data: Any, number: int) -> Round:
    this_round = Text("where.round", round=number)
    with _damage_in(this_round):
        states = [state := _deal(game, rules, len(seats), as_object(data), number)]
        names, kinds = _holders(typed(data, "seats", list, seats))
        if len(names) != len(seats):
            raise malformed("wrong_type-field", name="seats", expected=f"array[{len(seats)}]")
        turns = typed(data, "turns", list)
        if len(turns) > MAX_ACTIONS:
            raise malformed("too_large-text", where=this_round, limit=MAX_ACTIONS)
    actions = []
    for at, turn in enumerate(turns, 1):
        with _damage_in(Text("where.turn", round=number, turn=at)):
            action = game.parse_action(typed(as_object(turn), "action", dict))
            state = game.replay(state, typed(turn, "seat", int), action)
        states.append(replace(state, history=state.history[-1:]))
        actions.append(action)
    result = game.result(state)
    if result is None:
        last = Text("where.turn", round=number, turn=len(turns) + 1)
        raise malformed("bad_record", where=last, cause=Text("record.unfinished"))
    if data.get("scores") != list(result.scores):
        raise malformed("bad_record", where=this_round, cause=Text("record.scores"))
    timeouts = frozenset(at for at, turn in enumerate(turns, 1) if _is_timeout(turn, actions[at - 1]))
    return Round(states, result, names, kinds, actions, timeouts)


def _is_timeout(turn: Mapping[str, Any], action: Action) -> bool:
    return turn.get("timeout") is True or action.source == "penalty"


def _deal(game: Game, rules: BaseRules, seats: int, data: Mapping[str, Any], number: int) -> State:
    seed = typed(data, "seed", str)
    if seed_hash(seed) != typed(data, "seed_hash", str).lower():
        raise MalformedInput("bad_record", Text("record.seed"))
    state: State = game.deal(rules, seats, seed, number)
    if tuple(map(game.position_type.NOTATION.rack, typed(data, "racks", list))) != state.racks:
        raise MalformedInput("bad_record", Text("record.deal"))
    return state


@contextmanager
def _damage_in(where: Text) -> Iterator[None]:
    try:
        yield
    except ChevaletError as error:
        raise malformed("bad_record", where=where, cause=error.text) from None
