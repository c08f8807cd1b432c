"""Game records: their format (docs/programmers/records.md), and the replay that verifies one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple, NotRequired, TypeVar

from pydantic import FailFast, Field, SkipValidation, StrictBool, StrictInt, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from chevalet.core.deal import seed_hash
from chevalet.core.game import Game
from chevalet.core.rules import BaseRules
from chevalet.core.state import Action, MatchScore, Result, State
from chevalet.games import KITS, Kits, kit_for
from chevalet.support.errors import ChevaletError, MalformedInput, malformed
from chevalet.support.files import decode, read_bytes
from chevalet.support.jsondata import JSON_TYPES, parse_object
from chevalet.support.text import Text

__all__ = ["Record", "Round", "load", "loads"]

T = TypeVar("T")
FORMAT = "chevalet-record"
VERSION = 1
CUT_SHORT_VERSION = 2  # Only a record with a round that was cut short says so, since the first release cannot read it.
MAX_BYTES = 8 << 20
MAX_ROUNDS = 30
MAX_ACTIONS = 5000  # In one round.
MAX_SCORE = 100_000


class Round(NamedTuple):
    """A verified round: its state at the deal and after each action, each with that one move as its history.

    Its `names` and `kinds` say who held each seat when it ended. `actions` has what led from each state to the next,
    `timeouts` the numbers, from 1, of those known to be the timer's, and `by_bots` of those that a bot made in a
    person's place. One that was `cut_short` was scored on the racks as they stood. With `words_unchecked`, the
    word list that it was played with was not at hand. `agreed` has the words that the table accepted besides.
    `match` is how the match stood at the deal, if that is known.
    """

    states: list[State]
    result: Result
    names: Sequence[str] = ()
    kinds: Sequence[str] = ()
    actions: Sequence[Action] = ()
    timeouts: frozenset[int] = frozenset()
    by_bots: frozenset[int] = frozenset()
    cut_short: bool = False
    faces: Sequence[int | None] = ()
    words_unchecked: bool = False
    agreed: Sequence[str] = ()
    match: MatchScore | None = None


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
    face: NotRequired[Annotated[StrictInt, Field(ge=0)]]


# A list is read only as far as its first fault, since a file could hold millions.
Seats = Annotated[list[RecordedSeat], Field(fail_fast=True)]


class RecordedTurn(TypedDict):
    seat: StrictInt
    action: dict[str, Any]
    timeout: NotRequired[SkipValidation[bool]]
    bot: NotRequired[str]


class RecordedRound(TypedDict):
    seed: str
    seed_hash: str
    racks: list[SkipValidation[str]]  # The notation reads them, as text or as arrays.
    turns: Annotated[list[RecordedTurn], Field(max_length=MAX_ACTIONS), FailFast()]
    scores: Annotated[list[StrictInt], FailFast()]
    seats: NotRequired[Seats | None]
    cut_short: NotRequired[StrictBool]


class Scored(TypedDict):
    scores: Annotated[list[StrictInt], FailFast()]


class Length(TypedDict):
    """What the match was set to last, as in its setup."""

    rounds: StrictInt
    target: StrictInt | None


class RecordJson(TypedDict):
    format: str
    version: StrictInt
    game: str
    rules: dict[str, SkipValidation[bool | int | str]]  # The game checks them.
    words: SkipValidation[str | None]  # It names the list.
    agreed: NotRequired[Annotated[list[str], FailFast()]]
    length: NotRequired[Length]
    seats: Seats
    rounds: Annotated[list[SkipValidation[RecordedRound]], Field(max_length=MAX_ROUNDS)]  # Each when it is replayed.


_RECORD, _ROUND, _SCORED = TypeAdapter(RecordJson), TypeAdapter(RecordedRound), TypeAdapter(Scored)


def round_json(dealt: State, turns: list[RecordedTurn], result: Result) -> RecordedRound:
    return {
        "seed": dealt.seed,
        "seed_hash": seed_hash(dealt.seed),
        "racks": [str(rack) for rack in dealt.racks],
        "turns": turns,
        "scores": list(result.scores),
    }


def load(path: str | Path, kits: Kits | None = None) -> Record:
    """Read and verify a record, or raise `MalformedInput` that names the round and the turn at fault.

    Its words are looked up if it names the packaged word list. For another, give `chevalet.games.make_kits(words)`.
    """
    return loads(read_bytes(Path(path), MAX_BYTES), kits)


def loads(data: str | bytes, kits: Kits | None = None) -> Record:
    """Read and verify the text of a record, as `load` does a file."""
    game, rules, record = _unverified(data, kits)
    verified = [_replay(game, rules, record, at) for at in range(1, len(record["rounds"]) + 1)]
    return Record(game.name, *_holders(record["seats"]), verified)


def one_round(data: str | bytes, number: int) -> tuple[str, Round]:
    """Return the name of a record's game, and its round `number`, verified. Of the others, only the scores are read."""
    game, rules, record = _unverified(data, None)
    if not 1 <= number <= len(record["rounds"]):
        raise malformed("bad_record-no_round", round=number)
    return game.name, _replay(game, rules, record, number)


def _unverified(data: str | bytes, kits: Kits | None) -> tuple[Game, BaseRules, RecordJson]:
    fields = parse_object(data if isinstance(data, str) else decode(data))
    if fields.get("format") != FORMAT:
        raise malformed("bad_record-format")
    if isinstance(version := fields.get("version"), int) and not 1 <= version <= CUT_SHORT_VERSION:
        raise malformed("bad_record-version", version=version, known=CUT_SHORT_VERSION)
    record = _shaped(_RECORD, {"words": None} | fields)
    with _damage_in(Text("where.record")):
        game = kit_for(record["game"], kits or KITS).game
        rules = game.rules(None, record["rules"], len(record["seats"]))
        return game, game.accepting(rules, record.get("agreed", [])), record


def _shaped(shape: TypeAdapter[T], data: object, number: int = 0) -> T:
    """Return a record, or its round `number`, or else word the first fault in its shape."""
    try:
        return shape.validate_python(data)
    except ValidationError as error:
        fault = error.errors()[0]
    match fault["loc"]:
        case ("turns", int(turn), *_):
            where = Text("where.turn", round=number, turn=turn + 1)
        case _:
            where = Text("where.round", round=number) if number else Text("where.record")
    if fault["type"] == "too_long":
        raise malformed("too_large-text", where=where, limit=fault["ctx"]["max_length"])
    *_, field, last = ("rounds", number - 1, *fault["loc"])
    name, kind = last if isinstance(last, str) else f"{field}[{last}]", fault["type"].partition("_")[0]
    key = "missing_field" if fault["type"] == "missing" else "wrong_type-field"
    cause = malformed(key, name=name, expected=JSON_TYPES.get(kind, kind))
    raise malformed("bad_record", where=where, cause=cause.text)


def _holders(seats: list[RecordedSeat]) -> tuple[list[str], list[str]]:
    return [seat["name"] for seat in seats], [seat["kind"] for seat in seats]


def _replay(game: Game, rules: BaseRules, record: RecordJson, number: int) -> Round:
    data, seats = _shaped(_ROUND, record["rounds"][number - 1], number), record["seats"]
    words_unchecked = game.word_list(rules) not in (None, record["words"])
    this_round, turns = Text("where.round", round=number), data["turns"]
    with _damage_in(this_round):
        states = [state := _deal(game, rules, len(seats), data, number)]
        holders = seats if (own := data.get("seats")) is None else own
        names, kinds = _holders(holders)
        if len(names) != len(seats):
            raise malformed("wrong_type-field", name="seats", expected=f"array[{len(seats)}]")
    actions = []
    for at, turn in enumerate(turns, 1):
        with _damage_in(Text("where.turn", round=number, turn=at)):
            action = game.parse_action(turn["action"])
            state = (game.replay if words_unchecked else game.apply)(state, turn["seat"], action)
        states.append(replace(state, history=state.history[-1:]))
        actions.append(action)
    cut_short = data.get("cut_short", False) and not state.over and number == len(record["rounds"])
    result = game.result(replace(state, over=True) if cut_short else state)
    if result is None:
        last = Text("where.turn", round=number, turn=len(turns) + 1)
        raise malformed("bad_record", where=last, cause=Text("record.unfinished"))
    if data["scores"] != list(result.scores):
        raise malformed("bad_record", where=this_round, cause=Text("record.scores"))
    timeouts = frozenset(at for at, turn in enumerate(turns, 1) if _is_timeout(turn, actions[at - 1]))
    by_bots = frozenset(at for at, turn in enumerate(turns, 1) if "bot" in turn)
    faces = [seat.get("face") for seat in holders]
    return Round(
        states,
        result,
        names,
        kinds,
        actions,
        timeouts,
        by_bots,
        cut_short,
        faces,
        words_unchecked,
        record.get("agreed", []),
        _match_before(record, number),
    )


def _match_before(record: RecordJson, number: int) -> MatchScore | None:
    """A record that does not say how long its match was to be has all of it. With a round missing, it is unknown."""
    earlier = enumerate(record["rounds"][: number - 1], 1)
    scores, seats = [_shaped(_SCORED, it, at)["scores"] for at, it in earlier if it is not None], len(record["seats"])
    if len(scores) < number - 1 or any(len(it) != seats or max(map(abs, it)) > MAX_SCORE for it in scores):
        return None
    length = record.get("length") or Length(rounds=len(record["rounds"]), target=None)
    return MatchScore.after(scores, seats, min(length["rounds"], MAX_ROUNDS), length["target"])


def _is_timeout(turn: RecordedTurn, action: Action) -> bool:
    return turn.get("timeout") is True or action.source == "penalty"


def _deal(game: Game, rules: BaseRules, seats: int, data: RecordedRound, number: int) -> State:
    if seed_hash(data["seed"]) != data["seed_hash"].lower():
        raise MalformedInput("bad_record", Text("record.seed"))
    state: State = game.deal(rules, seats, data["seed"], number)
    if tuple(map(game.position_type.NOTATION.rack, data["racks"])) != state.racks:
        raise MalformedInput("bad_record", Text("record.deal"))
    return state


@contextmanager
def _damage_in(where: Text) -> Iterator[None]:
    try:
        yield
    except ChevaletError as error:
        raise malformed("bad_record", where=where, cause=error.text) from None
