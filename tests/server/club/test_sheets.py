"""Keeping a score sheet, through a real server on each kind of database."""

from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import update

from chevalet.server.db.schema.sheets import SHEETS
from chevalet.sheet.sheet import MOST_EDITS, MOST_ROUNDS
from harness.servers.server import Server, until
from tests.server.pads import Pad, correction, round_of
from tests.server.people import Person, connected, contents, refusal_of, sqlite_only


def test_rounds_are_added_corrected_and_deleted(server):
    pad, first, second = Pad.new(server), round_of(0, 12), round_of(30, 0)
    pad.edit(first)
    assert pad.edit(second)["totals"] == [-18, 18]
    corrected = pad.edit(correction(first, 0, 42))
    assert ([it["scores"] for it in corrected["rounds"]], corrected["totals"]) == ([[42, -42], [-30, 30]], [12, -12])
    assert corrected["standings"] == [{"seat": 0, "place": 1, "total": 12}, {"seat": 1, "place": 2, "total": -12}]
    for _ in range(2):
        assert pad.edit("delete_round", round=second["round"], base=second["id"])["totals"] == [42, -42]


def test_whatever_is_sent_again_is_done_once(server):
    pad, first = Pad.new(server), round_of(0, 12)
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(pad.edit, [first] * 4))
    assert [(it["version"], it["totals"]) for it in answers] == [(2, [12, -12])] * 4
    latest = pad.edit(correction(first, 0, 20))
    assert pad.edit(first) == pad.create().json() == latest
    assert refusal_of(Pad(server, pad.id, "another key, long enough").create()) == (409, "sheet_exists")


def test_two_devices_do_not_overwrite_each_other(server):
    pad, first = Pad.new(server), round_of(0, 12, number=1)
    pad.edit(first)
    assert pad.refusal(round_of(0, 13, number=1)) == (409, "round_conflict")
    before = pad.edit(mended := correction(first, 0, 20))
    assert pad.refusal(correction(first, 0, 21)) == (409, "round_conflict")
    assert pad.refusal("delete_round", round=first["round"], base=first["id"]) == (409, "round_conflict")
    assert pad.view() == before
    pad.edit("delete_round", round=first["round"], base=mended["id"])
    assert "deleted on another device" in pad.attempt(correction(mended, 0, 22)).json()["message"]


def test_a_refused_round_changes_nothing_and_can_be_sent_again_mended(server):
    pad, edit = Pad.new(server), round_of(0, 0)
    before, refused = pad.view(), pad.send("POST", "/edits", edit, **{"Accept-Language": "fr"})
    assert (refused.status_code, "Anne ni à Luc" in refused.json()["message"]) == (422, True)
    assert pad.refusal(round_of(0, 1, 2)) == (422, "bad_tally")
    assert pad.view() == before
    assert pad.edit(edit | {"hands": [{"total": 0}, {"left": "k13"}]})["totals"] == [13, -13]


def test_a_sheet_says_when_its_end_is_reached_and_is_finished_only_when_told(server):
    pad = Pad.new(server, game="rami", target=100)
    assert [pad.edit(round_of(0, total))["reached"] for total in (60, 39, 2)] == [False, False, True]
    assert [pad.edit("goal", **goal)["reached"] for goal in ({"target": 200}, {"rounds": 3}, {})] == [
        False,
        True,
        False,
    ]
    assert pad.refusal("goal", rounds=3, target=200) == (422, "bad_rule")
    assert pad.edit("finish")["finished"]
    assert pad.refusal(round_of(0, 5)) == (409, "sheet_finished")
    pad.edit("reopen")
    assert pad.edit(round_of(5, 0))["totals"] == [-5, -101]


def test_a_follower_reads_and_only_the_keeper_writes(server):
    keeper, other = Person.new(server), Person.new(server)
    pad = Pad.new(server, keeper)
    for follower in (pad.held_by(None), pad.held_by(other), Pad(server, pad.id, "another key, long enough")):
        assert not any(follower.view()["may"].values())
        assert follower.refusal(round_of(0, 5)) == refusal_of(follower.send("DELETE")) == (403, "not_keeper")
    assert pad.held_by(keeper).edit("rename", seat=1, name=" <b>Zoé</b> ")["players"][1]["name"] == "<b>Zoé</b>"
    assert pad.held_by(None).send("GET", "/version").json() == {"version": 2}
    assert [[it["id"] for it in who.ask("GET", "/api/me/sheets")["sheets"]] for who in (keeper, other)] == [
        [pad.id],
        [],
    ]
    assert pad.key not in repr(contents(server.database)) + server.output


def test_playing_again_leads_every_device_to_one_sheet_and_nobody_away_from_a_game(server):
    keeper = Person.new(server)
    first = Pad.new(server, keeper)

    def play_again(person=keeper):
        return Pad.new(server, person, follows=first.id)

    def followed(pad):
        return pad.held_by(None).view()["next"]

    first.edit(round_of(0, 5))
    version = first.edit("finish")["version"]
    play_again(Person.new(server))
    assert followed(first) is None
    with ThreadPoolExecutor(2) as threads:
        both = {it.id: it for it in threads.map(play_again, [keeper] * 2)}
    second = both.pop(followed(first))
    [third] = both.values()
    for pad in (second, third):
        pad.create(follows=first.id).raise_for_status()
    assert (first.view()["version"], followed(second), followed(third)) == (version + 1, third.id, None)
    third.edit(round_of(0, 5))
    play_again()
    assert followed(third) is None
    second.send("DELETE").raise_for_status()
    assert followed(first) is None
    assert play_again().id == followed(first)


def test_a_deleted_sheet_is_not_brought_back_by_a_late_request(server):
    pad = Pad.new(server, players=[{"name": "Erased"}, {"name": "Luc"}])
    assert [pad.send("DELETE").status_code for _ in range(2)] == [200, 200]
    assert refusal_of(pad.create()) == pad.refusal(round_of(0, 5)) == (404, "sheet_deleted")
    assert refusal_of(Pad.unsent(server).send("GET")) == (404, "no_such_sheet")
    assert "Erased" not in repr(contents(server.database))


def test_a_sheet_that_cannot_be_played_is_not_stored(server):
    pad = Pad.unsent(server)
    for setup in ({"players": [{"name": "Anne"}]}, {"game": "chess"}, {"rules": {"opening": -1}}, {"rounds": 0}):
        assert pad.create(**setup).status_code == 422, setup
    assert refusal_of(Pad(server, pad.id, "short").create()) == (422, "bad_key")
    assert pad.send("GET").status_code == 404


@sqlite_only
def test_the_limits_of_rounds_and_of_edits(server):
    pad = Pad.new(server)
    for _ in range(MOST_ROUNDS):
        pad.edit(last := round_of(0, 1))
    assert pad.refusal(round_of(0, 1)) == (409, "sheet_full")
    with connected(server.database) as connection:
        connection.execute(update(SHEETS).filter_by(id=pad.id).values(version=MOST_EDITS))
    assert pad.edit(correction(last, 0, 2))["totals"] == [101, -101]
    assert pad.refusal("finish") == (409, "sheet_full")
    assert (pad.view()["may"]["write"], pad.view()["why_not"]["write"]) == (False, "sheet_full")


def test_a_sheet_survives_a_crash_and_is_kept_as_long_as_a_match(database):
    with Server(database) as server:
        pad = Pad.new(server)
        acknowledged = pad.edit(edit := round_of(0, 12))
        server.restart()
        assert pad.edit(edit) == acknowledged
    with Server(database, "--keep-days", "0.000000001", "--tables-per-hour", "1") as server:
        until(lambda: Pad(server, pad.id).send("GET").status_code == 404)
        assert [Pad.unsent(server).create().status_code for _ in range(2)] == [200, 429]
