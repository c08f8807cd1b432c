"""The kept sample of each database format opens whole, on SQLite and on PostgreSQL."""

import itertools
import json
import math
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, insert

from chevalet.server.db.backups.copying import copy_database
from chevalet.server.db.connecting import connect, database_url, format_of, migrate, open_database
from harness.servers.owning import Owner
from harness.servers.push import NOWHERE, SENDING_NOTHING, Inbox
from harness.servers.server import Seat, Server
from harness.servers.welcoming import secret_for
from tests.server.pads import Pad, round_of
from tests.server.people import Person, connected, contents, finish, refusal_of

FORMATS = Path(__file__).parents[2] / "formats"


def restore(version, database):
    """Make `database` what a release of that format left, and return what was noted beside the sample."""
    sample, url = FORMATS / f"database-{version}.sqlite3", database_url(database)
    if url.get_backend_name() == "sqlite":
        shutil.copy(sample, url.database)
    else:
        engine, tables = connect(url), MetaData()
        with engine.begin() as connection, closing(sqlite3.connect(f"file:{sample}?immutable=1", uri=True)) as source:
            source.row_factory = sqlite3.Row
            migrate(connection, version[:4])
            tables.reflect(connection)
            for table in tables.sorted_tables:
                rows = [dict(row) for row in source.execute(f"SELECT * FROM {table.name}")]
                if rows and table.name != "alembic_version":
                    connection.execute(insert(table), rows)
        engine.dispose()
    return json.loads((FORMATS / f"database-{version}.json").read_text(encoding="utf-8"))


def as_far_as(stored, now):
    """Return an answer without the fields that have been added to it since."""
    if isinstance(stored, dict):
        return {name: as_far_as(value, now[name]) for name, value in stored.items()}
    return [as_far_as(*pair) for pair in zip(stored, now, strict=True)] if isinstance(stored, list) else now


def rescaled(rating):
    return round(1000 + (rating - 1000) * 400 / math.log(10) / (500 * math.sqrt(2)))


def comparable(answer, convert=int):
    """Return an answer with its ratings converted, and without the order and places of its standings."""
    if isinstance(answer, list):
        return [comparable(it, convert) for it in answer]
    if not isinstance(answer, dict):
        return answer
    found = {name: comparable(it, convert) for name, it in answer.items()}
    if "rating" in found and "games" in found:
        found["rating"] = convert(found["rating"])
    if found.get("rating_change") is not None:
        found["rating_change"] = found["rating_change"] > 0
    if found.get("standings") and "player" in found["standings"][0]:
        found["standings"] = sorted((it | {"place": None} for it in found["standings"]), key=lambda it: it["player"])
    return found


def assert_still_answers(person, answers):
    for path, stored in answers.items():
        expected = comparable(stored, rescaled)
        assert as_far_as(expected, comparable(person.ask("GET", path))) == expected, path


def test_games_in_progress_in_format_0001_are_migrated_become_a_players_and_finish(database):
    noted = restore("0001", database)
    with Server(database) as server:
        person = Person.new(server)
        for stored in noted.values():
            match_id = stored["view"]["id"]
            assert as_far_as(stored["view"], Seat(server, match_id, stored["token"]).view()) == stored["view"]
            person.ask("POST", f"/api/tables/{match_id}/claim", {"token": stored["token"]})
        assert [it["your_turn"] for it in person.me()["tables"]] == [True] * 3
        assert Seat(server, noted["tiles"]["view"]["id"], person.token).play_round()["status"] == "finished"
        assert len(person.ask("GET", "/api/me/history")["matches"]) == 1
    with connected(database) as connection:
        assert format_of(connection) >= "0002"


def test_players_a_circle_and_a_tournament_under_way_in_format_0002(database):
    noted = restore("0002", database)
    with Server(database) as server:
        player, organiser = Person(server, noted["player"]), Person(server, noted["organiser"])
        assert_still_answers(player, noted["answers"])
        assert server.http.post("/api/sessions", json={"recovery": player.recovery}).json()["id"] == player.id
        Person.new(server).ask("POST", "/api/circles/join", {"invite": noted["invite"]})
        for table in organiser.ask("GET", noted["tournament"])["tables"]:
            organiser.ask("POST", f"{noted['tournament']}/tables/{table['id']}/end")
        assert organiser.ask("GET", noted["tournament"])["status"] == "finished"


def test_house_rules_targets_and_a_card_that_is_owed_in_format_0003(database):
    noted = restore("0003", database)
    with Server(database) as server:
        seats = {name: Seat(server, it["view"]["id"], it["token"]) for name, it in noted.items()}
        for name, stored in noted.items():
            assert as_far_as(stored["view"], seats[name].view()) == stored["view"], name
        for game in ("tiles", "rami"):
            kept = json.loads((FORMATS / f"record-1-house-{game}.json").read_text(encoding="utf-8"))
            written = seats[game].send("GET", "/record").json()
            written.pop("length", None)  # The samples are from before records had it.
            assert written == kept
        assert seats["taken"].act({"type": "draw"}).json()["discard_top"] == noted["taken"]["view"]["taken"]
        assert seats["taken"].play_round()["status"] == "finished"


def test_level_bots_puzzle_results_and_missed_chances_in_format_0004(database):
    noted = restore("0004", database)
    with Server(database) as server:
        player = Person(server, noted["player"])
        assert_still_answers(player, noted["answers"])
        for game, stored in noted["views"].items():
            assert as_far_as(stored, Seat(server, stored["id"], player.token).view()) == stored, game
        seat = Seat(server, noted["views"]["tiles"]["id"], player.token)
        drawn = seat.act({"type": "draw"}).raise_for_status().json()
        assert seat.wait_for_turn()["version"] > drawn["version"]
        found = player.ask("POST", "/api/me/missed-chances")  # One of the two finished matches was still to search.
        assert ([it["game"] for it in found["chances"]], found["more"]) == (["tiles", "rami", "rami"], False)


def test_score_sheets_that_are_open_counted_and_awaited_in_format_0005(database):
    noted = restore("0005", database)
    with Server(database) as server:
        organiser = Person(server, noted["player"])
        assert_still_answers(organiser, noted["answers"])
        pad = Pad(server, noted["open"]["id"], noted["open"]["key"])
        assert pad.edit(noted["open"]["edit"])["version"] == 2  # It had been applied.
        assert pad.edit(round_of(10, 0))["totals"] == [-10, -50]
        Pad(server, noted["counted"], person=organiser).edit("withdraw")
        for edit in ("finish", "count"):
            Pad(server, noted["awaited"], person=organiser).edit(edit)
        assert [it["points"] for it in organiser.ask("GET", noted["circle"])["standings"] if it["played"]] == [9, -9]
        assert organiser.ask("GET", noted["tournament"])["status"] == "stage_over"


@pytest.mark.parametrize("version", ["0005-results", "0007"])
def test_results_ratings_seasons_and_a_tournament_that_the_first_release_stored(database, version):
    noted = restore(version, database)
    answers, circle = noted["answers"], noted["circle"]
    seasons = {path: answers.pop(path) for path in (f"{circle}/seasons/1", f"{circle}/seasons/2")}
    tournament = answers.pop(noted["tournament"])
    with Server(database) as server:
        player, opponent = Person(server, noted["player"]), Person(server, noted["opponent"])
        assert_still_answers(player, answers)
        changes = [
            it["rating_change"] or 0 for it in player.ask("GET", "/api/me/history")["matches"] if it["game"] == "tiles"
        ]
        assert 1000 + sum(changes) == player.me()["ratings"]["tiles"]["rating"]
        for path, stored in seasons.items():
            now = player.ask("GET", path)["standings"]
            for line, total in itertools.product(stored["standings"], ("played", "wins", "points")):
                assert sum(it[total] for it in now if it["player"] == line["player"]) == line[total]
        own = [it for it in player.ask("GET", f"{circle}/seasons/1")["standings"] if it["player"] == player.id]
        assert [(it["game"], it["played"]) for it in own] == [("tiles", 5), ("rami", 1)]
        assert (own[0]["percent"], own[0]["place"]) == (80, 1)
        now = player.ask("GET", noted["tournament"])
        assert now["tables"] == tournament["tables"]
        tallies = [{it["player"]: (it["played"], it["wins"]) for it in each["standings"]} for each in (now, tournament)]
        assert (tallies[0], now["standings"][-1]["place"]) == (tallies[1], None)

        def played():
            return next(it["played"] for it in player.ask("GET", circle)["standings"] if it["player"] == player.id)

        before = played()
        finish(*(Seat(server, noted["under_way"], it.token) for it in (player, opponent)))
        assert (played(), player.me()["tables"][0]["rated"]) == (before + 1, True)


def test_the_first_releases_format_keeps_every_row_and_gains_notices_challenges_and_an_owner(database):
    noted = restore("0005-results", database)
    with closing(sqlite3.connect(f"file:{FORMATS / 'database-0005-results.sqlite3'}?immutable=1", uri=True)) as sample:
        names = [it for [it] in sample.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        counts = {it: sample.execute(f"SELECT count(*) FROM {it}").fetchone()[0] for it in names}
    migrated = {name: len(rows) for name, rows in contents(database).items()}
    del counts["alembic_version"], counts["season_scores"]  # A season now has a line for each game.
    assert {name: migrated[name] for name in counts} == counts
    with Server(database, prelude=SENDING_NOTHING) as server:
        player, opponent, owner = Person(server, noted["player"]), Person(server, noted["opponent"]), Owner(server)
        assert player.ask("PUT", "/api/me/notices", Inbox(NOWHERE).subscription())["on"]
        table = player.ask("POST", f"{noted['circle']}/challenges", {"player": opponent.id})["id"]
        assert opponent.ask("POST", f"/api/tables/{table}/challenge/accept")["status"] == "playing"
        assert len(owner.ask("GET", "/players")["players"]) == counts["players"]
        assert owner.ask("GET")["tables"]["count"] == len(contents(database)["open_matches"])
        assert server.http.post("/api/sessions", json={"link": secret_for(owner, player.id)}).json()["id"] == player.id


def test_challenges_notices_reports_and_what_the_owner_did_in_format_0008(database):
    noted = restore("0008", database)
    assert [it.evening_at for it in contents(database)["circles"]] == [noted["evening_at"]]
    with Server(database, prelude=SENDING_NOTHING) as server:
        player, owner = Person(server, noted["player"]), Owner(server)
        for path, stored in noted["answers"].items():
            assert as_far_as(stored, player.ask("GET", path)) == stored, path
        assert player.ask("GET", f"/api/tables/{noted['declined']}?detail=1")["challenge"]["declined_by"] == "Player C"
        assert (owner.ask("GET", "/reports"), owner.ask("GET")["deeds"]) == (noted["reports"], noted["deeds"])
        assert refusal_of(Person(server, noted["barred"]).send("POST", "/api/tables", {})) == (403, "barred")


def assert_opens_at_51(database, noted):
    """The circle saved the preset alone, and its tournament the preset with rules of its own."""
    with Server(database) as server:
        organiser = Person(server, noted["player"])
        setup = organiser.ask("GET", noted["circle"])["setup"]
        assert (setup["preset"], setup["rules"], setup["hints"]) == (None, {"opening": 51}, False)
        organiser.ask("POST", f"{noted['tournament']}/stages", {"stage": 1})
        [table] = organiser.me()["tables"]
        rules = organiser.ask("GET", f"/api/tables/{table['id']}")["rules"]
        assert (rules["opening"], rules["joker_count"], rules["pure_run"]) == (51, 2, False)


@pytest.mark.parametrize("version", ["0005-rami51", "0006"])
def test_setups_that_were_saved_with_the_preset_rami51(database, version):
    assert_opens_at_51(database, restore(version, database))


def test_a_backup_migrates_them_too_even_into_a_database_that_a_server_has_set_up(postgres, tmp_path):
    noted, destination = restore("0005-rami51", str(tmp_path / "old")), postgres.new_database()
    open_database(destination).dispose()
    copy_database(str(tmp_path / "old"), destination)
    assert_opens_at_51(destination, noted)
