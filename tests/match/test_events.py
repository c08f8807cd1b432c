import sqlite3
from contextlib import closing
from pathlib import Path

import orjson
import pytest

from chevalet import ChevaletError
from chevalet.match.events import read_event
from tests.match.played import started

SAMPLE = Path(__file__).parents[1] / "formats" / "database-0001.sqlite3"
DRAW = {"type": "action", "seat": 0, "action": {"type": "draw"}, "at": 1.5}


def test_stored_events_are_read_as_they_were_written():
    with closing(sqlite3.connect(f"file:{SAMPLE}?immutable=1", uri=True)) as database:
        stored = [orjson.loads(body) for (body,) in database.execute("SELECT body FROM game_events")]
    assert len(stored) > 100
    assert [read_event(event, 1) for event in stored] == stored


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (DRAW | {"type": "acton"}, "type acton"),
        (DRAW | {"seat": "0"}, "action.seat"),
        ({"type": "deal", "at": 1.5}, "deal.seed"),
        ({"type": "hint", "seat": 0}, "at"),
        ([], "type None"),
    ],
)
def test_what_is_not_an_event_is_refused_with_its_place(event, cause):
    with pytest.raises(ChevaletError, match=f"Event 7 .*: {cause}$"):
        read_event(event, 7)


def test_a_match_applies_no_event_of_an_unknown_type():
    with pytest.raises(ChevaletError, match="type acton"):
        started().after(DRAW | {"type": "acton"})
