"""What a player is told of the stakes, and how one person stays one player."""

from playwright.sync_api import expect

from tests.server.clubs import Club, Person
from tests.server.people import play_out

RACK = '.piece[data-row="rack"]'


def as_person(player, person, screen="small phone"):
    one = player(screen)
    one.become(person.token)
    return one


def test_the_lobby_says_what_counts_and_that_the_host_has_changed_it(player, server):
    host, guest = Person(server, "Host"), Person(server, "Guest")
    guest.join(table := host.create(manual_start=True))
    one = as_person(player, guest)
    one.open(f"/t/{table.id}")
    expect(one.page.locator(".what-counts")).to_contain_text("This match is rated for Host and Guest.")
    table.send("PUT", "/setup", {"rated": False}).raise_for_status()
    expect(one.page.locator(".notice")).to_contain_text("The host has changed the rules")
    expect(one.page.locator(".what-counts")).to_contain_text("This is a friendly match.")


def test_a_word_that_nobody_else_is_there_to_judge_comes_with_its_cost(player, server):
    people = [Person(server, "Host"), Person(server, "Guest")]
    table = people[0].create(game="letters", rules={"opening": 3})
    seats = [table, people[1].join(table)]
    turn = table.view()["turn"]
    seats[1 - turn].send("PUT", f"/seats/{1 - turn}/stand-in", {"active": True}).raise_for_status()
    one = as_person(player, people[turn], "phone")
    one.open(f"/t/{table.id}")
    for at, letter in enumerate(sorted({it for it in seats[turn].view()["rack"] if it not in "AEIOUY?"})[:4]):
        one.move(one.piece(letter), "0" if at else None)
    expect(one.page.locator(".status.bad")).to_be_visible()
    one.press(one.main)
    expect(one.page.locator(".notice")).to_contain_text("A win would then not raise your rating")
    one.press("Accept the word")
    expect(one.page.locator(".notice")).to_contain_text("is accepted")
    assert table.detailed_view()["stakes"][turn] == "helped"


def test_the_result_sheet_shows_the_new_rating_and_names_a_deleted_player(player, server):
    winner, loser = Person(server, "Winner"), Person(server, "Loser")
    table = play_out(winner, loser)
    loser.ask("DELETE", "/api/me")
    one = as_person(player, winner)
    one.open(f"/t/{table.id}")
    expect(one.page.locator(".new-rating")).to_have_text("Your rating: 1098 (+98)")
    expect(one.page.locator(".ranking li").last).to_contain_text("Former player")
    face = one.page.locator(".ranking li .avatar").first.inner_html()
    one.press("Review")
    expect(one.page.locator(".player", has_text="Winner").first).to_be_visible()
    assert one.page.locator(".player", has_text="Winner").first.locator(".avatar").inner_html() == face


def relinked(server):
    host, guest = Person(server, "Host"), Person(server, "Odile")
    guest.join(table := host.create())
    return guest, table, f"/t/{table.id}#seat={table.send('POST', '/seats/1/link').json()['token']}"


def test_a_new_link_asks_whether_one_has_played_here(player, server):
    (guest, _, link), one = relinked(server), player("small phone")
    one.open(link)
    expect(one.page.get_by_role("dialog")).to_contain_text("Have you played here before?")
    one.page.get_by_role("textbox", name="Phrase or code").fill(guest.recovery)
    one.press("Sign in")
    expect(one.page.locator(RACK)).to_have_count(14)
    assert (one.me()["id"], one.me()["others"], one.seat().detailed_view()["stakes"]) == (guest.id, [], ["rated"] * 2)


def test_somebody_who_finds_their_phrase_later_becomes_one_player_again(player, server):
    (guest, table, link), one = relinked(server), player("small phone")
    one.open(link)
    one.press("Go on without signing in")
    expect(one.page.locator(RACK)).to_have_count(14)
    one.open("/me")
    one.press("Sign in with a phrase or code")
    one.page.get_by_role("textbox", name="Phrase or code").fill(guest.recovery)
    one.press("Sign in")
    one.press("Make them one")
    expect(one.page.locator(".my-tables li")).to_have_count(1)
    assert (one.me()["id"], one.me()["others"], guest.at(table.id).view()["you"]) == (guest.id, [], 1)


def test_a_player_who_was_away_is_told_of_the_link_and_takes_their_seat_back(player, server):
    one = as_person(player, relinked(server)[0])
    one.open()
    expect(one.page.locator(".my-tables")).to_contain_text("A new link has been made for your seat")
    one.press(one.page.locator(".my-tables a"))
    one.press("Take my seat back")
    expect(one.page.locator(RACK)).to_have_count(14)


def test_one_who_was_removed_is_told_until_they_have_read_it(player, server):
    host, guest = Person(server), Person(server)
    guest.join(table := host.create(["human"] * 3))
    table.send("PUT", "/seats/1", {"kind": "human"}).raise_for_status()
    one = as_person(player, guest)
    one.open(f"/t/{table.id}")
    expect(one.page.locator(".notice")).to_contain_text("The host has removed you")
    one.open()
    expect(one.page.locator(".my-tables")).to_contain_text("The host has removed you")
    one.press("Forget this table")
    with one.page.expect_response("**/api/me"):
        one.page.reload()
    expect(one.page.locator(".account .avatar")).to_be_visible()
    expect(one.page.locator(".my-tables li")).to_have_count(0)


def test_the_phone_and_the_projector_agree_on_places_and_matches_played(player, server):
    club = Club(server, 5)
    tournament = club.tournament(table_size=4)
    club.organiser.ask("PUT", f"{tournament}/players/{club.members[0].id}", {"present": False})
    club.play_stage(tournament)
    places = [str(it["place"] or "–") for it in club.organiser.ask("GET", tournament)["standings"]]
    one, address = as_person(player, club.organiser, "laptop"), tournament.replace("/api/tournaments", "/tournament")
    for path, lines in ((address, ".rankings li"), (f"{address}/board", ".wall-lines li")):
        one.open(path)
        expect(one.page.locator(f"{lines} .rank")).to_have_text(places)
        expect(one.page.locator(lines).first).to_contain_text("1 match")
    assert places[-1] == "–"
