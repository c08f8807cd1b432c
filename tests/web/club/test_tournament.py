from playwright.sync_api import expect

from harness.browser.axe import violations
from harness.browser.layout import settle
from harness.scenes.gallery import each_size
from harness.servers.club import Club, person_of, play_on
from harness.servers.for_pages import deal_next_from
from tests.web.club.steps import look_again, member, shown_link


def enter(one, link, name):
    one.page.goto(link)
    one.page.get_by_label("Your name").fill(name)
    one.press("Enter the circle")
    expect(member(one, "you")).to_contain_text(name)
    return person_of(one)


def lose_everything(one):
    one.open("/healthz")
    one.page.evaluate("localStorage.clear()")
    one.context.clear_cookies()


def start(organiser, stage):
    organiser.press(organiser.page.get_by_role("button", name=f"Start stage {stage}"))
    organiser.press("Start")
    expect(organiser.page.locator(".progress h2")).to_contain_text(f"Stage {stage} of")


def expect_at_table(one, person, tables):
    table = next(it for it in tables if person.id in it["players"])
    with one.hurried():
        expect(one.page).to_have_url(f"{one.server.url}/t/{table['id']}")
    expect(one.page.locator('.piece[data-row="rack"]').first).to_be_visible()
    return table


def test_an_evening_of_eight_in_which_a_player_loses_their_storage(player, server):
    deal_next_from(server, "four11", "four150", "four239", "four249")  # With no opening, each takes nine turns.
    organiser = player()
    organiser.open("/c")
    organiser.page.get_by_label("The circle’s name").fill("Tuesdays")
    organiser.page.get_by_label("Your name").fill("Organiser")
    organiser.press("Create the circle")
    organiser.press(organiser.page.get_by_role("button", name="Invite"))
    link, circle_url = shown_link(organiser), organiser.page.url
    organiser.press("Close")
    phones = [player("phone") for _ in range(8)]
    names = [*(f"Player {number}" for number in range(1, 8)), "=1+1"]
    people = [enter(one, link, name) for one, name in zip(phones, names, strict=True)]

    organiser.press("A new tournament")
    organiser.page.get_by_role("checkbox", name="Organiser").uncheck()
    organiser.page.locator("[name=stages]").select_option("2")
    organiser.press(organiser.page.locator("summary"))
    organiser.page.locator("[name=opening]").fill("0")  # The games are shorter.
    expect(organiser.page.locator(".outlook p")).to_have_text("8 players: 2 tables of 4.")
    organiser.press("Create the tournament")
    expect(organiser.page.locator(".progress p")).to_have_text("You organise, and do not play.")
    tournament_url = organiser.page.url
    path, host = f"/tournaments/{tournament_url.rpartition('/')[2]}", person_of(organiser)

    # Half of them wait on the circle's page, and half on the tournament's.
    for one in phones[4:]:
        one.press(one.page.locator(".tournament a"))
        expect(one.page.locator(".progress p")).to_contain_text("it will take you to your table")
    start(organiser, 1)
    tables = host.send("GET", path)["tables"]
    seated = [expect_at_table(one, person, tables) for one, person in zip(phones, people, strict=True)]

    # In the middle of the game, one of them is left with nothing but the circle's link.
    unlucky, table = phones[0], seated[0]
    before = play_on(table, people, until_turn_of=people[0])
    lose_everything(unlucky)
    unlucky.page.goto(tournament_url)
    expect(unlucky.page.locator("h1")).to_have_text("For members only")
    lost, people[0] = people[0], enter(unlucky, link, names[0])
    organiser.page.goto(circle_url)
    organiser.press(organiser.page.get_by_role("button", name="Show all 10"))
    organiser.press(member(organiser, "an older one of this name").locator(".choice"))
    organiser.press("Lost phone or player")
    organiser.press(organiser.page.locator(".successors button").first)
    organiser.press("Give the place back")
    expect(organiser.page.locator(".toast")).to_have_text("Player 1 has their place back.")
    tables = host.send("GET", path)["tables"]
    assert expect_at_table(unlucky, people[0], tables)["id"] == table["id"]
    view = people[0].seat_at(table["id"]).view()
    assert (view["you"], view["rack"]) == (before["you"], before["rack"])
    assert lost.seat_at(table["id"]).view()["you"] is None
    unlucky.take_turn(view)
    for table in tables:
        play_on(table, people)

    # They are all still looking at their scores when the second stage starts.
    for one in phones:
        with one.hurried():
            expect(one.page.locator("dialog.scores")).to_be_visible()
    organiser.page.goto(tournament_url)
    start(organiser, 2)
    tables = host.send("GET", path)["tables"]
    for one, person in zip(phones, people, strict=True):
        expect_at_table(one, person, tables)
    for one in phones[1:]:
        one.page.close()
    for table in tables:
        play_on(table, people)

    with organiser.hurried():
        expect(organiser.page.locator(".progress h2")).to_have_text("The tournament is over")
    standings = host.send("GET", path)["standings"]
    assert {it["player"]: it["played"] for it in standings} == {it.id: 2 for it in people}
    expect(organiser.page.locator(".rankings bdi")).to_have_text([it["name"] for it in standings])
    expect(organiser.page.locator(".progress p")).to_contain_text(standings[0]["name"])
    with organiser.page.expect_download() as saved:
        organiser.press("Download for a spreadsheet")
    text = saved.value.path().read_bytes()
    assert (
        text
        == host.server.http.get(f"/api{path}/standings.csv", headers={"Authorization": f"Bearer {host.token}"}).content
    )
    assert saved.value.suggested_filename.endswith(".csv")
    unlucky.press(unlucky.page.locator("dialog.scores footer > :last-child"))
    expect(unlucky.page.locator(".rankings .you")).to_contain_text("Player 1")


def test_a_recovery_phrase_brings_a_player_back_to_their_table(player, server):
    club = Club(server, [f"Player {number}" for number in range(4)])
    tournament, person, one = club.tournament(club.people, 2, 1), club.people[1], player("phone")
    phrase = person.send("POST", "/me/recovery")["recovery"]
    tables = tournament.start_stage()
    one.open(f"/c#join={club.invite}")
    one.press(one.page.get_by_role("link", name="Get my player back"))
    one.page.get_by_label("Phrase or code").fill(phrase.upper())
    one.page.keyboard.press("Enter")
    expect(one.page.get_by_text(f"You are playing as {person.name}")).to_be_visible()
    one.press("Enter the circle")
    table = expect_at_table(one, person, tables)

    # They may go back to look at the standings, and are not sent to the table a second time.
    one.open(f"/tournament/{tournament.id}")
    expect(one.page.locator(".progress p")).to_have_text(f"You play at table {table['number']}.")
    one.press("Go to my table")
    expect_at_table(one, person, tables)


def test_a_phone_on_the_home_page_is_taken_to_its_table(player, server):
    club, one = Club(server, [f"Player {number}" for number in range(4)]), player("phone")
    club.people[1].use(one, "/")
    expect(one.page.get_by_role("link", name="Test club")).to_be_visible()
    expect_at_table(one, club.people[1], club.tournament(club.people, 2, 1).start_stage())
    one.open("/")
    expect(one.page.locator(".my-tables li")).to_contain_text("Tournament")


def test_a_late_arrival_an_absence_a_bye_and_a_table_that_never_ends(player, server):
    club = Club(server, ["Organiser", *(f"Player {number}" for number in range(1, 6)), "Latecomer"])
    tournament, organiser, phone = club.tournament(club.people[1:6], 2, 3), player("phone"), player("phone")
    club.organiser.use(organiser, f"/tournament/{tournament.id}")
    organiser.page.route("**/stages", lambda route: (route.fetch(), route.abort()), times=1)
    start(organiser, 1)
    resting = next(it for it in club.people if it.id in tournament.read()["byes"])
    resting.use(phone, f"/tournament/{tournament.id}")
    expect(phone.page.locator(".progress p")).to_have_text("You sit this stage out, which counts as a win.")
    expect(phone.page.get_by_role("button")).to_have_text(["Download for a spreadsheet"])
    expect(organiser.page.locator(".organiser p")).to_have_text("2 tables are still playing")
    assert violations(organiser.page) == []

    organiser.press("Arrivals and absences")
    organiser.press(organiser.page.get_by_role("button", name="Mark present, Latecomer"))
    organiser.press(organiser.page.get_by_role("button", name=f"Mark absent, {resting.name}"))
    expect(organiser.page.locator(".attendance .absent bdi")).to_have_text([resting.name])
    organiser.press("Close")
    look_again(phone)
    expect(phone.page.locator(".progress p")).to_contain_text("You are marked absent")
    for left in (1, 0):
        organiser.press("End it")
        organiser.press("End the table")
        expect(organiser.page.get_by_role("button", name="End it")).to_have_count(left)
    start(organiser, 2)
    state = tournament.read()
    placed = [*state["byes"], *(it for table in state["tables"] for it in table["players"])]
    assert set(placed) == {it.id for it in club.people[1:]} - {resting.id}

    tournament.end_tables(state["tables"])
    look_again(organiser)
    organiser.press(organiser.page.get_by_role("button", name="End the tournament"))
    organiser.press("End the tournament")
    with organiser.hurried():
        expect(organiser.page.locator(".progress h2")).to_have_text("The tournament is over")


def test_the_form_says_how_the_players_will_sit(player, server):
    club, one = Club(server, [f"Player {number}" for number in range(7)]), player("phone")
    club.organiser.use(one, f"/c/{club.id}/tournament")
    outlook = one.page.locator(".outlook p")
    expect(outlook).to_have_text("7 players: 1 table of 4 and 1 table of 3.")
    one.page.locator("[name=table-size]").select_option("2")
    expect(outlook).to_have_text("7 players: 3 tables of 2 and one player who sits out.")
    one.press("None")
    one.press("Create the tournament")
    expect(outlook).to_have_text("Tick from 4 to 200 players. You have ticked 0.")
    assert club.read()["tournaments"] == []
    club.admit("Latecomer")
    look_again(one)
    expect(one.page.locator(".picker li").last).to_contain_text("Latecomer")
    expect(outlook).to_have_text("Tick from 4 to 200 players. You have ticked 1.")
    one.press("All")
    expect(outlook).to_have_text("8 players: 4 tables of 2.")


def test_the_wall_shows_everybody_by_turns_and_stays_where_it_is(player, server):
    club, one = Club(server, [f"Player {number}" for number in range(40)]), player()
    tournament, lines = club.tournament(club.people, 4, 1), one.page.locator(".wall-lines bdi")
    one.page.clock.install()
    club.organiser.use(one, f"/tournament/{tournament.id}/board")
    expect(one.page.locator(".wall nav span")).to_have_text("1 / 2")
    one.page.clock.pause_at(one.page.evaluate("Date.now()") / 1000 + 2)
    tables = tournament.start_stage()
    look_again(one)
    expect(one.page.locator(".wall header p")).to_have_text("Stage 1 of 1 · 10 tables are still playing")
    expect(one.page.locator(".where")).to_have_count(lines.count())

    tournament.end_tables(tables)
    look_again(one)
    expect(one.page.locator(".wall header p")).to_have_text("The tournament is over")
    first_page = lines.all_inner_texts()
    one.page.clock.fast_forward(12_000)
    expect(one.page.locator(".wall nav span")).to_have_text("2 / 2")
    assert first_page + lines.all_inner_texts() == [it["name"] for it in tournament.read()["standings"]]


def test_the_widest_name_stays_in_its_line_on_the_wall(player, server):
    club, one = Club(server, ["W" * 40, "M" * 40, "WWWWWW " * 5 + "WWWWW", "Al", "Bo"]), player(locale="fr-FR")
    tournament = club.tournament(club.people, 2, 1)
    tournament.start_stage()
    club.organiser.use(one, f"/tournament/{tournament.id}/board")
    names = one.page.locator(".wall-lines bdi")
    expect(names).to_have_count(5)
    for size in each_size(one):
        settle(one.page)
        spare = names.evaluate_all("all => all.map(it => it.parentElement.clientHeight - it.offsetHeight)")
        assert min(spare) >= 0, size
