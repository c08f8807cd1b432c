"""The record of one round of the arena, as a file that the review page opens."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from chevalet.arena.rounds import Outcome
from chevalet.core.bots.cast import animal_name, twins
from chevalet.core.game import Game
from chevalet.core.state import State
from chevalet.records import FORMAT, VERSION, RecordedSeat, RecordedTurn, RecordJson, round_json
from chevalet.support.errors import malformed
from chevalet.support.text import quote


def make_folder(folder: str | Path) -> Path:
    with _writing(path := Path(folder)):
        path.mkdir(parents=True, exist_ok=True)
    return path


def save(path: Path, game: Game, dealt: State, names: Sequence[str], outcome: Outcome) -> Path | None:
    """Write a round, with `names` by seat. A forfeited one has no record, since it would not replay to an end."""
    if outcome.result is None:
        with _writing(path):
            path.unlink(missing_ok=True)  # An earlier run's record would pass for this round's.
        return None
    turns: list[RecordedTurn] = [{"seat": seat, "action": action.to_json()} for seat, action in outcome.turns]
    record: RecordJson = {
        "format": FORMAT,
        "version": VERSION,
        "game": game.name,
        "rules": dealt.rules.to_json(),
        "words": game.word_list(dealt.rules),
        "seats": _seats(names),
        "rounds": [round_json(dealt, turns, outcome.result)],
    }
    with _writing(path):
        path.write_text(json.dumps(record) + "\n", encoding="utf-8")
    return path


def _seats(names: Sequence[str]) -> list[RecordedSeat]:
    kinds = [f"bot:{name}" for name in names]
    return [
        {"name": animal_name(kind, at, at in twins(kinds)) or names[at], "kind": kind} for at, kind in enumerate(kinds)
    ]


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise malformed("bad_file-write", name=quote(path.name or path), cause=error.strerror) from None
