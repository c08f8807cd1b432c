"""Tournaments, through a real server on each kind of database."""

import secrets
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import insert, update

from chevalet.match.seating.tokens import new_match_id
from chevalet.server.db.club import stages
from chevalet.server.db.schema import EVENTS, MATCHES
from harness.servers.server import Server, until
from tests.helpers import repeats
from tests.server.clubs import Club, Person
from tests.server.people import connected
from tests.server.sockets import watch


def seated(stage):
    return sorted([*stage["byes"], *(player for table in stage["tables"] for player in table["players"])])


def lines(club, tournament):
    return {it["player"]: it for it in club.organiser.ask("GET", tournament)["standings"]}


def test_sixteen_play_three_stages_without_meeting_twice(server):
    club = Club(server, 16)
    tournament = club.tournament(table_size=4, stages=3, name="Spring")
    tables, wins, points, statuses = [], Counter(), Counter(), [club.organiser.ask("GET", tournament)["status"]]
    for _ in range(3):
        stage = club.play_stage(tournament)
        assert seated(stage) == sorted(it.id for it in club.members)
        tables += stage["tables"]
        statuses.append(club.organiser.ask("GET", tournament)["status"])
    for table in tables:
        for line in club.everybody[table["players"][0]].at(table["id"]).view()["standings"]:
            wins[table["players"][line["seat"]]] += line["place"] == 1
            points[table["players"][line["seat"]]] += line["total"]
    assert statuses == ["waiting", "stage_over", "stage_over", "finished"]
    assert repeats(it["players"] for it in tables) == 0
    standings = club.members[0].ask("GET", tournament)["standings"]
    assert {it["player"]: (it["wins"], it["points"]) for it in standings} == {it: (wins[it], points[it]) for it in wins}
    assert standings == sorted(standings, key=lambda it: (-it["wins"], -it["points"]))
    assert {it["player"]: (it["wins"], it["points"]) for it in club.page()["standings"]} == {
        it: (wins[it], points[it]) for it in wins
    }
    assert club.organiser.refusal("POST", f"{tournament}/stages") == (409, "tournament_over")


def test_each_player_is_sent_to_a_table_that_they_can_play(server):
    club = Club(server, 5)
    tournament = club.tournament(game="rami", table_size=3, rounds=2)
    stage = club.organiser.ask("POST", f"{tournament}/stages")
    assert [len(it["players"]) for it in stage["tables"]] == [3, 2]
    for table in stage["tables"]:
        for at, player in enumerate(map(club.everybody.get, table["players"])):
            assert player.ask("GET", tournament)["your_table"] == table["id"]
            assert player.ask("GET", club.path)["tournaments"][0]["your_table"] == table["id"]
            view = player.at(table["id"]).view()
            assert (view["game"], view["you"], view["status"]) == ("rami", at, "playing")
    assert club.organiser.ask("GET", tournament)["your_table"] is None
    club.end_tables(tournament)
    assert club.members[0].ask("GET", tournament)["your_table"] is None


def test_a_stage_starts_once_and_only_after_the_one_before(server):
    club = Club(server, 4)
    key, path = secrets.token_urlsafe(24), f"{club.path}/tournaments"
    created = {club.organiser.ask_once(key, path, club.terms())["id"] for _ in range(2)}
    assert len(created) == len(club.page()["tournaments"]) == 1
    tournament = f"/api/tournaments/{created.pop()}"
    start = f"{tournament}/stages"
    assert club.organiser.refusal("POST", start, {"stage": 2}) == (409, "stage_not_over")
    with ThreadPoolExecutor(3) as threads:
        first, *others = threads.map(lambda _: club.organiser.ask("POST", start, {"stage": 1}), range(3))
    assert others == [first, first]
    for _ in range(2):
        club.organiser.ask("POST", f"{tournament}/tables/{first['tables'][0]['id']}/end")
    assert sorted(it["played"] for it in lines(club, tournament).values()) == [0, 0, 1, 1]
    assert club.organiser.refusal("POST", start) == (409, "stage_not_over")
    assert club.organiser.refusal("POST", f"{tournament}/end") == (409, "stage_not_over")
    club.end_tables(tournament)
    assert club.organiser.ask("POST", start, {"stage": 1})["stage"] == 1
    for _ in range(2):
        club.organiser.ask("POST", f"{tournament}/end")
    state = club.organiser.ask("GET", tournament)
    assert (state["status"], state["stage"], state["stages"]) == ("finished", 1, 1)


def test_the_odd_player_gets_a_bye_which_is_a_win(server):
    club = Club(server, 5)
    tournament = club.tournament()
    (first,) = club.play_stage(tournament)["byes"]
    found = lines(club, tournament)
    worst_win = min(it["points"] for it in found.values() if it["played"] and it["wins"])
    assert [found[first][it] for it in ("played", "wins", "points")] == [0, 1, worst_win]
    assert club.play_stage(tournament)["byes"] not in ([], [first])


def test_late_absent_and_removed_players_change_the_next_stage(server):
    club = Club(server, 6)
    tournament = club.tournament(stages=3)
    first = club.play_stage(tournament)
    late, (absent, removed, *staying) = club.admit(), club.members
    for _ in range(2):
        club.organiser.ask("PUT", f"{tournament}/players/{late.id}", {"present": True})
        club.organiser.ask("PUT", f"{tournament}/players/{absent.id}", {"present": False})
    club.organiser.ask("DELETE", f"{club.path}/members/{removed.id}")
    assert club.organiser.refusal("PUT", f"{tournament}/players/{removed.id}", {"present": True})[0] == 404
    second = club.play_stage(tournament)
    assert seated(second) == sorted(it.id for it in [late, *staying])
    assert repeats(it["players"] for it in first["tables"] + second["tables"]) == 0
    assert [lines(club, tournament)[absent.id][it] for it in ("played", "present")] == [1, False]
    for player in staying:
        club.organiser.ask("PUT", f"{tournament}/players/{player.id}", {"present": False})
    assert club.organiser.refusal("POST", f"{tournament}/stages") == (409, "too_few_present")


def test_a_bot_plays_for_a_player_who_never_came_and_wins_them_nothing(server):
    club = Club(server, 4)
    tournament = club.tournament()
    empty, other = club.organiser.ask("POST", f"{tournament}/stages")["tables"]
    for player in empty["players"]:
        club.organiser.ask("PUT", f"{tournament}/players/{player}", {"present": False})
    until(lambda: club.organiser.ask("GET", tournament)["tables"][0]["status"] == "finished")
    assert [lines(club, tournament)[it]["wins"] for it in empty["players"]] == [0, 0]
    assert max(lines(club, tournament)[it]["points"] for it in empty["players"]) <= 0
    assert [it["wins"] for it in club.page()["standings"]] == [0, 0]

    mover, waiter = (club.everybody[it] for it in other["players"])
    if mover.at(other["id"]).view()["turn"]:
        mover, waiter = waiter, mover
    for present in (False, True):
        club.organiser.ask("PUT", f"{tournament}/players/{waiter.id}", {"present": present})
        view = waiter.at(other["id"]).detailed_view()
        assert bool(view["seats"][view["you"]]["stand_in"]) != present
    with watch(mover.at(other["id"]), detail=True) as messages:
        messages()
        club.organiser.ask("PUT", f"{tournament}/players/{mover.id}", {"present": False})
    assert not any(it["stand_in"] for it in mover.at(other["id"]).detailed_view()["seats"])
    club.end_tables(tournament)
    assert sum(lines(club, tournament)[it]["points"] for it in other["players"]) == sum(
        it["total"] for it in mover.at(other["id"]).view()["standings"]
    )


def test_an_absent_player_who_takes_their_seat_back_can_win_and_is_seated_again(server):
    club = Club(server, 4)
    tournament = club.tournament(bot_seconds=60)
    table = club.organiser.ask("POST", f"{tournament}/stages")["tables"][0]
    for player in table["players"]:
        club.organiser.ask("PUT", f"{tournament}/players/{player}", {"present": False})
    back, removed = table["players"]
    club.organiser.ask("DELETE", f"{club.path}/members/{removed}")
    for at, player in enumerate(table["players"]):
        club.everybody[player].ask("PUT", f"/api/tables/{table['id']}/seats/{at}/stand-in", {"active": False})
    club.end_tables(tournament)
    result, found = club.everybody[back].at(table["id"]).view()["standings"], lines(club, tournament)
    assert [found[table["players"][it["seat"]]]["wins"] for it in result] == [it["place"] == 1 for it in result]
    assert seated(club.play_stage(tournament)) == sorted(it.id for it in club.members if it.id != removed)


def test_a_player_who_never_came_is_last_and_unranked_on_the_page_and_in_the_spreadsheet(server):
    club = Club(server, 5)
    tournament, never = club.tournament(table_size=4), club.members[0]
    club.organiser.ask("PUT", f"{tournament}/players/{never.id}", {"present": False})
    for _ in range(2):
        club.play_stage(tournament)
    shown = club.organiser.ask("GET", tournament)["standings"]
    assert [(it["place"] is None, it["played"]) for it in shown] == [(False, 2)] * 4 + [(True, 0)]
    assert shown[-1]["points"] <= min(it["points"] for it in shown)
    rows = club.organiser.send("GET", f"{tournament}/standings.csv").text.splitlines()[1:]
    assert rows == [f"{it['place'] or ''},{it['name']},{it['wins']},{it['points']},{it['played']}" for it in shown]


def test_an_organiser_who_plays_cannot_make_their_own_match_vanish_or_their_opponent_forfeit(server):
    club = Club(server, 3)
    organiser, tournament = club.organiser, club.tournament(players=list(club.everybody), bot_seconds=60)
    [table] = [it for it in organiser.ask("POST", f"{tournament}/stages")["tables"] if organiser.id in it["players"]]
    [opponent] = [club.everybody[it] for it in table["players"] if it != organiser.id]
    for _ in range(2):
        mover = club.everybody[table["players"][organiser.at(table["id"]).view()["turn"]]]
        mover.at(table["id"]).act({"type": "draw"}).raise_for_status()
    assert organiser.refusal("POST", f"{tournament}/tables/{table['id']}/sheet") == (409, "table_begun")
    assert organiser.refusal("POST", f"{club.path}/members/{organiser.id}/attach", {"player": opponent.id})[0] == 422
    organiser.ask("PUT", f"{tournament}/players/{opponent.id}", {"present": False})
    club.end_tables(tournament)
    assert (lines(club, tournament)[opponent.id]["played"], opponent.me()["ratings"]) == (1, {})


def test_by_results_the_winners_meet(server):
    club = Club(server, 8)
    tournament = club.tournament(pairing="results")
    club.play_stage(tournament)
    best_first = list(lines(club, tournament))
    first, second = (
        club.organiser.ask(*it)["tables"] for it in (("GET", tournament), ("POST", f"{tournament}/stages"))
    )
    assert repeats(it["players"] for it in first + second) == 0
    assert set(second[0]["players"]) <= set(best_first[:4])


def test_the_same_key_never_starts_a_second_stage(server):
    club, key = Club(server, 4), secrets.token_urlsafe(24)
    tournament = club.tournament()
    start = f"{tournament}/stages"
    with ThreadPoolExecutor(3) as threads:
        first, *others = threads.map(lambda _: club.organiser.ask_once(key, start, None), range(3))
    assert [*others, club.organiser.ask_once(key, start, None)] == [first] * 3
    club.end_tables(tournament)
    assert (club.organiser.ask_once(key, start, None)["stage"], club.organiser.ask("GET", tournament)["stage"]) == (
        1,
        1,
    )
    assert club.organiser.ask_once(secrets.token_urlsafe(24), start, None)["stage"] == 2


def test_two_hundred_are_seated_and_no_more_are_entered(server):
    club = Club(server, 1)
    players = club.fill(200)
    tournament = club.tournament(players=players, table_size=4, stages=20)
    stage = club.organiser.ask("POST", f"{tournament}/stages")
    assert (seated(stage), len(stage["tables"]), len(club.page()["open_tables"])) == (sorted(players), 50, 50)
    late = f"{tournament}/players/{club.members[0].id}"
    assert club.organiser.refusal("PUT", late, {"present": True}) == (409, "tournament_full")


def test_wrong_terms_are_refused_and_make_nothing(server):
    club = Club(server, 4)
    ids, path = [it.id for it in club.members], f"{club.path}/tournaments"
    for wrong, reason in [
        ({"players": ids[:3]}, "malformed_body"),
        ({"players": list(map(str, range(201)))}, "malformed_body"),
        ({"players": [*ids, ids[0]]}, "entered_twice"),
        ({"players": [*ids, Person(server).id]}, "not_all_members"),
        ({"table_size": 1}, "bad_seats"),
        ({"table_size": 10**30}, "bad_seats"),
        ({"stages": 0}, "malformed_body"),
        ({"name": ""}, "bad_name"),
    ]:
        assert club.organiser.refusal("POST", path, club.terms(**wrong)) == (422, reason)
    assert club.page()["tournaments"] == []


def test_an_organiser_ends_only_the_tables_of_the_tournament(server):
    club, elsewhere = Club(server, 4), server.create(seats=["human", "bot:easy"])
    assert club.organiser.refusal("POST", f"{club.tournament()}/tables/{elsewhere.id}/end") == (404, "no_such_table")


def test_the_spreadsheet_follows_the_language(server):
    club = Club(server, 3)
    club.members.append(club.admit("=1+1"))
    path = f"{club.tournament()}/standings.csv"
    english, french = (club.organiser.send("GET", path, **{"Accept-Language": it}) for it in ("en-GB", "fr-FR"))
    assert english.headers["content-type"] == "text/csv; charset=utf-8"
    assert english.content.decode().startswith("\ufeffplace,name,wins,points,played\r\n,'=1+1,0,0,0\r\n")
    assert french.content.decode().startswith("\ufeffplace;nom;victoires;points;parties\r\n;'=1+1;0;0;0\r\n")
    assert club.organiser.send("GET", f"{path}?language=fr").content == french.content


def seat_without_dealing(club, tournament, tables):
    """Leave the database as a server does that dies just after it has seated a stage, and return the matches' ids."""
    tournament_id = tournament.rpartition("/")[2]
    with connected(club.server.database) as connection:
        stages.seat(connection, tournament_id, 1, [[[it.id for it in table] for table in tables]], new_match_id)
        return [it["id"] for it in stages.read(connection, tournament_id, 1)["tables"]]


def test_a_stage_that_a_crash_left_undealt_is_dealt_at_the_next_look(server):
    club = Club(server, 4)
    tournament, (first, second, third, gone) = club.tournament(turn_seconds=600), club.members
    ids = seat_without_dealing(club, tournament, [[first, second], [gone, third]])
    gone.ask("DELETE", "/api/me")
    assert first.ask("GET", club.path)["tournaments"][0]["your_table"] is None
    assert [it.ask("GET", tournament)["your_table"] for it in (first, third)] == ids
    assert first.at(ids[0]).view()["status"] == "playing"
    assert [it["kind"] for it in third.at(ids[1]).view()["seats"]] == ["bot:level3", "human"]
    club.end_tables(tournament)
    assert [it["played"] for it in lines(club, tournament).values()] == [1] * 3


def test_a_damaged_table_can_be_ended_and_counts_for_nobody(server):
    club = Club(server, 4)
    tournament = club.tournament(stages=1)
    damaged = club.organiser.ask("POST", f"{tournament}/stages")["tables"][0]
    with connected(server.database) as connection:
        connection.execute(insert(EVENTS).values(table_id=damaged["id"], version=2, body="{}"))
        connection.execute(update(MATCHES).filter_by(id=damaged["id"]).values(version=2))
    club.end_tables(tournament)
    assert club.organiser.ask("GET", tournament)["status"] == "finished"
    assert [lines(club, tournament)[it]["played"] for it in damaged["players"]] == [0, 0]


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_two_servers_seat_a_stage_once_and_count_each_table_once(database):
    with Server(database) as one, Server(database) as other, ThreadPoolExecutor(8) as threads:
        club = Club(one, 8)
        tournament, twin = club.tournament(), club.organiser.on(other)
        for stage in (1, 2):
            starts = [
                threads.submit(it.ask, "POST", f"{tournament}/stages", {"stage": stage})
                for it in (club.organiser, twin)
            ]
            assert starts[0].result() == starts[1].result()
            paths = [f"{tournament}/tables/{it['id']}/end" for it in starts[0].result()["tables"]]
            for end in [threads.submit(it.ask, "POST", path) for path in paths for it in (club.organiser, twin)]:
                end.result()
        assert twin.ask("GET", tournament)["status"] == "finished"
        assert [it["played"] for it in lines(club, tournament).values()] == [2] * 8
        assert [it["played"] for it in club.page()["standings"]] == [2] * 8
