"""Score sheets that count in a circle's season or for a table of a tournament."""

from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import update

from chevalet.server.db.schema.sheets import SHEETS
from chevalet.sheet.rights import SECOND_THOUGHTS_SECONDS
from harness.servers.server import Server, until
from tests.server.clubs import Club, Person
from tests.server.pads import Pad, correction, round_of
from tests.server.people import connected, contents, refusal_of, sqlite_only


def lines(standings):
    return {it["player"]: (it["played"], it["wins"], it["points"]) for it in standings if it["played"]}


def season(club):
    return lines(club.page()["standings"])


def staged(server, present=2):
    """Return a club, its tournament, and the first table of the first stage."""
    club = Club(server, 4)
    tournament = club.tournament(preset="official")
    for absent in club.members[present:]:
        club.organiser.ask("PUT", f"{tournament}/players/{absent.id}", {"present": False})
    return club, tournament, club.organiser.ask("POST", f"{tournament}/stages")["tables"][0]


def sheet_for(person, tournament, table):
    return Pad(person.server, person.ask("POST", f"{tournament}/tables/{table['id']}/sheet")["id"], person=person)


def test_a_sheet_counts_once_for_its_members_and_changes_no_rating(server):
    club = Club(server, 2)
    first, second = club.members
    pad = Pad.of(club, first, second, "Guest")
    assert [it["name"] for it in pad.view()["players"]] == [first.name, second.name, "Guest"]
    assert pad.refusal("count") == (409, "sheet_not_finished")
    pad.edit(round_of(0, 7, 5))
    pad.edit("finish")
    assert season(club) == {}
    with ThreadPoolExecutor(3) as threads:
        assert [it["counted"]["by"] for it in threads.map(pad.edit, ["count"] * 3)] == [first.name] * 3
    assert season(club) == {first.id: (1, 1, 12), second.id: (1, 0, -7)}
    assert ([it["sheet"] for it in second.me()["tables"]], second.me()["ratings"]) == ([pad.id], {})
    assert pad.refusal("reopen") == refusal_of(pad.send("DELETE")) == (409, "sheet_counted")
    assert first.id not in pad.held_by(None).send("GET").text


def test_a_count_is_withdrawn_corrected_and_made_again(server):
    club = Club(server, 2)
    first, second = club.members
    Pad.of(club, first, second).play_and_count(0, 100)
    pad = Pad.of(club, first, second)
    pad.edit(wrong := round_of(0, 7))
    for edit in ("finish", "count", "withdraw", "withdraw", "reopen"):
        pad.edit(edit)
    assert (season(club), len(second.me()["tables"])) == ({first.id: (1, 1, 100), second.id: (1, 0, -100)}, 1)
    for edit in (correction(wrong, 7, 0), "finish", "count"):
        pad.edit(edit)
    assert season(club) == {first.id: (2, 1, 93), second.id: (2, 1, -93)}


def test_after_an_hour_only_an_organiser_withdraws_and_has_the_last_word(server):
    club = Club(server, 2)
    pad = Pad.of(club, *club.members)
    at, organisers = pad.play_and_count(0, 7)["counted"]["at"], pad.held_by(club.organiser)
    with connected(server.database) as connection:
        connection.execute(update(SHEETS).filter_by(id=pad.id).values(counted_at=at - SECOND_THOUGHTS_SECONDS))
    assert pad.refusal("withdraw") == (403, "may_not_withdraw")
    organisers.edit("withdraw")
    assert (season(club), pad.refusal("count")) == ({}, (403, "not_organiser"))
    assert (pad.view()["may"]["count"], pad.view()["why_not"]["count"]) == (False, "not_organiser")
    organisers.edit("count")
    club.organiser.ask("POST", f"{club.path}/seasons", {})
    assert organisers.refusal("withdraw") == (409, "too_late_to_withdraw")
    pad.send("DELETE").raise_for_status()
    assert len(lines(club.organiser.ask("GET", f"{club.path}/seasons/1")["standings"])) == 2


def test_who_may_count_what(server):
    club, outsider = Club(server, 3), Person(server, "Outsider")
    first, second, bystander = club.members
    alone = Pad.of(club, first, outsider)
    assert [it["member"] for it in alone.edit(round_of(0, 7))["players"]] == [True, False]
    alone.edit("finish")
    assert alone.refusal("count") == (409, "too_few_members")
    others = Pad.new(server, bystander)
    assert others.refusal("members", circle=club.id, players=[first.id, outsider.id])[1] == "not_all_members"
    assert others.refusal("members", circle=club.id, players=[first.id, first.id])[1] == "entered_twice"
    others.edit("members", circle=club.id, players=[first.id, second.id])
    others.edit("finish")
    assert others.refusal("count") == others.held_by(club.organiser).refusal("count") == (409, "sheet_empty")
    for edit in ("reopen", round_of(0, 7), "finish"):
        others.edit(edit)
    assert others.refusal("count") == (403, "may_not_count")
    assert Pad.new(server, outsider).attempt("members", circle=club.id, players=[None, None]).status_code == 404
    assert season(club) == {}


def test_under_the_ranking_by_wins_the_circle_credits_whoever_won_the_most_rounds(server):
    club = Club(server, 2)
    first, second = club.members
    pad = Pad.of(club, first, second, rules={"ranking": "wins", "joker_penalty": 50})
    for edit in (round_of(0, 3), round_of(hands=[{"left": "J R1"}, {"left": []}])):
        sheet = pad.edit(edit)
    assert [(it["seat"], it["wins"], it["total"]) for it in sheet["standings"]] == [(1, 1, 48), (0, 1, -48)]
    assert [(it["seat"], it["wins"]) for it in pad.play_and_count(0, 2)["standings"]] == [(0, 2), (1, 1)]
    assert season(club) == {first.id: (1, 1, -46), second.id: (1, 0, 46)}
    assert [it["place"] for it in club.page()["results"][0]["seats"]] == [1, 2]
    pad.edit("withdraw")
    assert season(club) == {}


def names(sheet):
    return [it["name"] for it in sheet["players"]]


def test_a_guest_tied_to_the_wrong_member_gets_their_name_back_even_after_a_count(server):
    club = Club(server, 3)
    keeper, second, wrong = club.members
    pad = Pad.of(club, keeper, second, "Mamie")
    for edit in (round_of(7, 5, 0), "finish"):
        pad.edit(edit)

    def tie(*people, by=pad):
        return names(by.edit("members", circle=club.id, players=[it and it.id for it in people]))

    assert tie(keeper, second, wrong)[2] == wrong.name
    assert tie(keeper, second, club.organiser)[2] == "Organiser"
    for edit in ("count", "withdraw"):
        pad.edit(edit)
    assert tie(keeper, second, None, by=pad.held_by(club.organiser)) == [keeper.name, second.name, "Mamie"]
    pad.edit("count")
    [result] = club.page()["results"]
    assert [it["name"] for it in result["seats"] if it["place"] == 1] == ["Mamie"]
    assert season(club).keys() == {keeper.id, second.id}


def test_neither_name_of_a_member_outlives_their_data_whether_they_were_untied_or_had_left(server):
    club = Club(server, 2)
    (keeper, second), person = club.members, club.admit("Forgettable")
    typed, untied, left = (Pad.of(club, keeper, second, it) for it in ("Nickname", person, person))
    everybody = [keeper.id, second.id, person.id]
    typed.edit("members", circle=club.id, players=everybody)
    assert names(untied.edit("members", circle=club.id, players=[*everybody[:2], None]))[2] is None
    person.ask("DELETE", f"{club.path}/members/{person.id}")
    assert names(left.edit("members", circle=club.id, players=everybody))[2] == "Forgettable"
    left.play_and_count(0, 7, 5)
    assert season(club).keys() == {keeper.id, second.id}
    person.ask("DELETE", "/api/me")
    assert [it for it in ("Forgettable", "Nickname", person.id) if it in repr(contents(server.database))] == []


@sqlite_only
def test_what_a_sheet_says_may_be_done_is_what_is_accepted(server):
    club, other = Club(server, 2), Club(server, 0)
    keeper, second = club.members
    for person in (keeper, second, club.organiser):
        person.ask("POST", "/api/circles/join", {"invite": other.invite})
    attempts = {
        "correct": ("reopen", {}),
        "arrange": ("rename", {"seat": 0, "name": "Luc"}),
        "tie": ("members", {"circle": club.id, "players": [keeper.id, second.id]}),
        "move": ("members", {"circle": other.id, "players": [None, None]}),
        "count": ("count", {}),
    }
    allowed = {}
    for person in (keeper, second, club.organiser):
        for right, (edit, fields) in attempts.items():
            pad = Pad.of(club, keeper, second)
            pad.edit(round_of(0, 7))
            pad.edit("finish")
            is_offered = pad.held_by(person).view()["may"][right]
            assert pad.held_by(person).attempt(edit, **fields).is_success == is_offered, (person.name, right)
            allowed.setdefault(person, []).extend([right] * is_offered)
    assert list(allowed.values()) == [list(attempts), [], ["correct", "arrange", "tie", "count"]]


def test_a_sheet_takes_the_place_of_a_tournaments_table(server):
    club, tournament, table = staged(server, 4)
    first, second = map(club.everybody.get, table["players"])
    elsewhere = next(it for it in club.members if it.id not in table["players"])
    assert elsewhere.refusal("POST", f"{tournament}/tables/{table['id']}/sheet") == (403, "not_organiser")
    with ThreadPoolExecutor(2) as threads:
        pad, seconds = threads.map(lambda person: sheet_for(person, tournament, table), [first, second])
    assert pad.id == seconds.id == first.ask("GET", tournament)["your_sheet"]
    assert (first.at(table["id"]).view()["status"], season(club)) == ("finished", {})
    assert pad.refusal("goal", rounds=5) == (409, "sheet_fixed")
    seconds.play_and_count(9, 0)
    expected = {first.id: (1, 0, -9), second.id: (1, 1, 9)}
    assert lines(first.ask("GET", tournament)["standings"]) == season(club) == expected
    assert pad.refusal("withdraw") == (403, "may_not_withdraw")
    seconds.edit("withdraw")
    assert lines(first.ask("GET", tournament)["standings"]) == season(club) == {}
    pad.edit("count")
    club.end_tables(tournament)
    club.organiser.ask("POST", f"{tournament}/stages")
    assert pad.held_by(club.organiser).refusal("withdraw") == (409, "too_late_to_withdraw")


def test_a_table_that_has_begun_is_moved_by_an_organiser_who_can_also_end_it(server):
    club, tournament, table = staged(server)
    first, second = map(club.everybody.get, table["players"])
    on_turn = (first, second)[first.at(table["id"]).view()["turn"]]
    on_turn.at(table["id"]).act({"type": "draw"}).raise_for_status()
    assert first.refusal("POST", f"{tournament}/tables/{table['id']}/sheet") == (409, "table_begun")
    pad = sheet_for(club.organiser, tournament, table)
    pad.held_by(first).edit(round_of(0, 4))
    for _ in range(2):
        club.end_tables(tournament)
    assert (pad.view()["finished"], season(club)) == (True, {first.id: (1, 1, 4), second.id: (1, 0, -4)})
    assert first.ask("GET", tournament)["status"] == "stage_over"


def test_a_table_whose_sheet_is_deleted_is_dealt_again(server):
    club, tournament, table = staged(server)
    pad = sheet_for(player := club.members[0], tournament, table)
    assert refusal_of(pad.send("DELETE")) == (403, "not_organiser")
    pad.held_by(club.organiser).send("DELETE").raise_for_status()
    again = player.ask("GET", tournament)["your_table"]
    assert (again != table["id"], player.at(again).view()["status"]) == (True, "playing")
    club.end_tables(tournament)
    assert player.refusal("POST", f"{tournament}/tables/{again}/sheet") == (409, "table_closed")


def test_a_deleted_player_leaves_no_trace_and_the_others_keep_their_result(server):
    club = Club(server, 1)
    (other,), person = club.members, club.admit("Forgettable")
    counted, own, others = Pad.of(club, person, other), Pad.of(club, person, other), Pad.of(club, other, person)
    counted.play_and_count(7, 0)
    assert {it["id"] for it in person.ask("GET", "/api/me/export")["sheets"]} == {counted.id, own.id, others.id}
    person.ask("DELETE", "/api/me")
    assert [it for it in ("Forgettable", person.id) if it in repr(contents(server.database))] == []
    assert [it["name"] for it in counted.held_by(other).view()["players"]] == [None, other.name]
    assert (season(club), own.held_by(other).send("GET").status_code) == ({other.id: (1, 1, 7)}, 404)
    assert others.edit(round_of(0, 3))["totals"] == [3, -3]
    counted.held_by(club.organiser).edit("withdraw")
    assert season(club) == {}


def test_sheets_that_a_season_or_a_stage_needs_outlive_keep_days(database):
    with Server(database) as server:
        club, tournament, table = staged(server)
        counted, idle = (Pad.of(club, *club.members[:2]) for _ in range(2))
        counted.play_and_count(0, 7)
        awaited = sheet_for(club.organiser, tournament, table)
    with Server(database, "--keep-days", "0.000000001") as server:
        until(lambda: Pad(server, idle.id).send("GET").status_code == 404)
        assert [Pad(server, it.id).send("GET").status_code for it in (counted, awaited)] == [200, 200]
