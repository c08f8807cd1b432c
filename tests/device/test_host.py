import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from chevalet import records
from chevalet.games import KITS
from chevalet.study import puzzles
from harness.servers.devices import Memory, Tab, saved_match
from harness.servers.server import best_action

EVERYTHING = "/api/me/everything"
SAMPLE = Path(__file__).parents[1] / "formats" / "device-1.json"
DRAW = {"type": "draw"}


def dealt(tab, game="tiles", seats=("human", "bot:level2"), seed="short2951", **options):
    saved = saved_match(game, seats, seed, **options)
    [events] = saved["matches"].values()
    events[0]["at"] = tab.now
    tab.ask("POST", EVERYTHING, saved)
    return f"/api/tables/{next(iter(saved['matches']))}"


def settled(tab, path, since=0):
    """Ask as a page does, until nothing is due at once. Return the view, and the seconds until something is."""
    live = {"version": 0, "seconds": 0}
    while live["seconds"] == 0:
        live = tab.ask("POST", f"{path}/live", {"since": since, "version": live["version"]})
    return tab.ask("GET", path), live["seconds"]


def act(tab, path, action=None):
    view, _ = settled(tab, path)
    return tab.ask("POST", f"{path}/actions", {"version": view["version"], "action": action or best_action(view)})


def finish(tab, path):
    while (view := settled(tab, path)[0])["turn"] is not None:
        act(tab, path)
    return view


def new_sheet(tab, sheet_id="a" * 32):
    tab.ask("PUT", f"/api/sheets/{sheet_id}", {"players": [{"name": "Al"}, {"name": "Bo"}]})
    return f"/api/sheets/{sheet_id}"


def round_edit(name, total):
    return {"id": name * 8, "type": "round", "round": name * 8, "hands": [{"left": []}, {"total": total}]}


def test_a_finished_match_is_rated_counted_recorded_and_played_again():
    tab = Tab()
    path = dealt(tab)
    view = finish(tab, path)
    me, has_won = Tab(tab.memory).ask("GET", "/api/me"), view["result"]["places"][0] == 1
    [table] = me["tables"]
    assert (table["rating"], table["rating_change"] > 0) == (me["ratings"]["tiles"]["rating"], has_won)
    assert table["rating"] == 1000 + table["rating_change"] != 1000
    assert tab.ask("GET", "/api/me/statistics")["games"]["tiles"]["wins"] == has_won
    assert [it["rating"] for it in tab.ask("GET", "/api/me/ratings/tiles")["points"]] == [table["rating"]]
    [played] = records.loads(json.dumps(tab.ask("GET", f"{path}/record"))).rounds
    assert list(played.result.scores) == view["result"]["scores"]
    again = tab.ask("POST", f"{path}/rematch")
    assert tab.ask("POST", f"{path}/rematch") == again
    assert tab.ask("GET", "/api/me")["tables"][1:] == [table]


def test_a_creation_that_is_sent_again_makes_one_match_and_none_waits_for_a_stranger():
    tab, body = Tab(), {"seats": ["human", "bot:level1"]}
    assert tab.ask("POST", "/api/tables", body, "key") == tab.ask("POST", "/api/tables", body, "key")
    assert tab.ask("POST", "/api/tables", {"seats": ["human", "human"]})["reason"] == "bad_seats"
    assert len(tab.ask("GET", "/api/me")["tables"]) == 1


def test_to_leave_is_to_lose_at_once():
    tab = Tab()
    path = dealt(tab)
    act(tab, path)
    assert tab.ask("DELETE", f"{path}/seats/0") == tab.ask("DELETE", f"{path}/seats/0") == {}
    [table] = tab.ask("GET", "/api/me")["tables"]
    assert (table["status"], table["rating_change"] < 0) == ("finished", True)


def test_a_bot_keeps_its_pause_and_a_timer_runs_only_while_the_match_is_shown():
    tab = Tab()
    path, began = dealt(tab, bot_seconds=2, turn_seconds=30), tab.now
    while (shown := settled(tab, path, began))[0]["turn"] != 0:
        assert shown[1] >= 2
        tab.now += shown[1]
    tab.ask("POST", f"{path}/ready", {"round": 1})
    tab.now += 3600
    view, seconds = settled(tab, path, since=tab.now)
    assert (seconds, len(view["rack"])) == (30, 14)
    began, tab.now = tab.now, tab.now + 30
    view, seconds = settled(tab, path, began)
    assert (view["turn"], len(view["rack"]) > 14, seconds >= 2) == (1, True, True)


@pytest.mark.parametrize(("fault", "reason"), [("full", "device_full"), ("", "no_storage")])
def test_a_move_that_cannot_be_stored_is_refused_and_can_be_made_again(fault, reason):
    tab = Tab()
    path = dealt(tab)
    before, _ = settled(tab, path)
    tab.memory.fault = fault
    assert act(tab, path, DRAW)["reason"] == reason
    assert tab.ask("GET", path) == before
    tab.memory.fault = None
    assert len(act(tab, path, DRAW)["rack"]) == len(before["rack"]) + 1


def test_of_two_tabs_that_move_at_once_only_one_does():
    one = Tab()
    path, other = dealt(one), Tab(one.memory)
    view, _ = settled(one, path)
    turn = {"version": view["version"], "action": DRAW}

    async def both():
        return await asyncio.gather(*[it.answer("POST", f"{path}/actions", turn) for it in (one, other)])

    with ThreadPoolExecutor() as thread:
        answers = thread.submit(asyncio.run, both()).result()
    assert [it.get("reason") for it in answers] == [None, "stale_version"]
    assert one.ask("GET", path) == other.ask("GET", path) == answers[0]


def test_a_word_list_that_is_not_on_the_device_is_said_to_be_missing(monkeypatch, tmp_path):
    tab = Tab()
    path = dealt(tab, "letters", ["human", "bot:level1"])
    act(tab, path, DRAW)
    monkeypatch.setattr("chevalet.letters.rules.builtin", lambda it: (tmp_path / f"{it}.gz").read_bytes())
    fresh = Tab(tab.memory)
    version = fresh.ask("GET", path)["version"]
    assert fresh.ask("POST", f"{path}/live", {"since": 0, "version": version})["reason"] == "words_not_here"
    assert fresh.ask("POST", "/api/tables", {"game": "letters", "seats": ["human", "bot:level1"]})["status"] == 503


@pytest.mark.parametrize("game", KITS)
def test_the_days_puzzle_is_everybodys_and_its_first_result_stands(game):
    tab, named = Tab(), {"kind": "daily", "game": game, "key": "2027-01-15"}
    puzzle = tab.ask("GET", f"/api/puzzle?game={game}&day=2027-01-15")
    assert puzzle.items() >= puzzles.daily(KITS[game], "2027-01-15").items()
    assert puzzle["link"].startswith(f"https://site.test/#/puzzle/daily?game={game}&day=2027-01-15")
    assert tab.ask("POST", "/api/me/puzzles", named | {"outcome": "solved"})["reason"] == "not_solved"
    way = tab.ask("GET", f"/api/puzzle/solution?kind=daily&game={game}&key=2027-01-15")
    result = tab.ask("POST", "/api/me/puzzles", named | way | {"outcome": "solved"})
    assert tab.ask("POST", "/api/me/puzzles", named | {"outcome": "given_up"}) == result
    assert (result["on_time"], tab.ask("GET", "/api/me/puzzles")) == (True, {"results": [result]})


def test_pieces_in_words_are_read():
    answer = Tab().ask("POST", "/api/pieces", {"game": "rami", "texts": ["7 8 9 de cœur", ""]})
    assert answer == {"rows": [[["7H", "8H", "9H"]], []]}


def test_a_missed_win_becomes_a_puzzle():
    tab = Tab()
    path, has_missed = dealt(tab, seats=["human", "bot:level1"]), False
    while (view := settled(tab, path)[0])["turn"] is not None:
        action = best_action(view)
        goes_out = sum(map(len, action.get("table", []))) == sum(map(len, view["table"])) + len(view["rack"])
        act(tab, path, DRAW if goes_out and not has_missed else action)
        has_missed |= goes_out
    assert tab.ask("GET", "/api/me/missed-chances") == {"chances": [], "more": True}
    found = tab.ask("POST", "/api/me/missed-chances")
    [chance] = found["chances"]
    assert (found["more"], tab.ask("POST", "/api/me/missed-chances")) == (False, found)
    assert len(tab.ask("GET", f"/api/me/missed-chances/{chance['key']}")["rack"]) == chance["lay"]


def test_a_sheet_adds_up_and_takes_an_edit_once():
    tab = Tab()
    path = new_sheet(tab)
    for _ in range(2):
        assert tab.ask("POST", f"{path}/edits", round_edit("r", 12))["totals"] == [0, -12]
    new_sheet(tab)
    assert [it["totals"] for it in Tab(tab.memory).ask("GET", "/api/me/sheets")["sheets"]] == [[0, -12]]
    assert tab.ask("DELETE", path) == {}
    assert tab.ask("GET", path)["reason"] == "no_such_sheet"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_saved_file_gives_another_device_the_same_and_adds_nothing_twice(encoding):
    one, other = Tab(), Tab()
    one.ask("PUT", "/api/me", {"name": "Élise", "face": 3})
    finish(one, dealt(one))
    act(one, dealt(one, "rami"))
    one.ask("POST", f"{new_sheet(one)}/edits", round_edit("r", 12))
    one.ask("POST", "/api/me/puzzles", {"kind": "series", "key": "1-a", "outcome": "given_up"})
    file = json.dumps(one.ask("GET", EVERYTHING), indent=1).replace("\n", "\r\n").encode(encoding)
    assert other.ask("POST", EVERYTHING, file)["added"] == {"matches": 2, "sheets": 1, "puzzles": 1}
    assert other.ask("POST", EVERYTHING, file)["added"] == {"matches": 0, "sheets": 0, "puzzles": 0}
    assert other.memory.texts == one.memory.texts
    other.ask("DELETE", EVERYTHING)
    assert other.memory.texts == {}


def test_loading_takes_a_game_that_went_further_and_keeps_both_of_two_that_parted():
    one, other = Tab(), Tab()
    path, sheet = dealt(one), new_sheet(one)
    other.ask("POST", EVERYTHING, older := one.ask("GET", EVERYTHING))
    act(other, path, DRAW)
    one.ask("POST", EVERYTHING, other.ask("GET", EVERYTHING))
    one.ask("POST", EVERYTHING, older)
    assert one.ask("GET", path) == other.ask("GET", path)
    for tab, name, total in ((one, "r", 5), (other, "s", 7)):
        tab.now += total
        act(tab, path, DRAW)
        tab.ask("POST", f"{sheet}/edits", round_edit(name, total))
    for _ in range(2):
        one.ask("POST", EVERYTHING, other.ask("GET", EVERYTHING))
        assert len(one.ask("GET", "/api/me")["tables"]) == 2
        assert sorted(-it["totals"][1] for it in one.ask("GET", "/api/me/sheets")["sheets"]) == [5, 7]


@pytest.mark.parametrize(
    ("file", "said"),
    [
        (b"", "not a file"),
        (b"[" * 100_000, "not a file"),
        (b'{"format": "chevalet-record", "version": 1}', "not a file"),
        (b'{"format": "chevalet-device", "version": 1, "matches": 3}', "not a file"),
        (b'{"format": "chevalet-device", "version": 2}', "newer Chevalet"),
    ],
    ids=["empty", "deep", "record", "damaged", "newer"],
)
def test_a_file_that_cannot_be_loaded_says_why_and_changes_nothing(file, said):
    tab = Tab()
    assert said in tab.ask("POST", EVERYTHING, file)["message"]
    assert tab.memory.texts == {}


def test_a_damaged_match_in_a_file_does_not_cost_the_others():
    tab, saved = Tab(), saved_match("tiles", ["human", "bot:level1"], "seed")
    saved["matches"] |= {"0" * 20: [], "1" * 20: [{"type": "deal"}], "2" * 20: [7]}
    loaded = tab.ask("POST", EVERYTHING, saved)
    assert (loaded["added"]["matches"], loaded["damaged"]) == (1, 3)


def test_what_a_release_stored_and_saved_opens_whole():
    sample, stored, loaded = json.loads(SAMPLE.read_bytes()), Tab(Memory()), Tab()
    stored.memory.texts = sample["stored"]
    assert loaded.ask("POST", EVERYTHING, sample["file"])["damaged"] == 0
    for tab in (stored, loaded):
        me = tab.ask("GET", "/api/me")
        assert (me["name"], me["ratings"]["tiles"]["games"], len(me["tables"])) == ("Élise", 1, 4)
        assert [tab.ask("GET", f"/api/tables/{it['id']}")["rack"] for it in me["tables"]] == sample["racks"]
        assert [it["totals"] for it in tab.ask("GET", "/api/me/sheets")["sheets"]] == [[0, -12]]
        assert [it["key"] for it in tab.ask("GET", "/api/me/puzzles")["results"]] == ["1-a"]
