from playwright.sync_api import expect

from harness.servers.for_pages import deal_next_from
from harness.servers.server import until
from harness.servers.staging import stage


def play_to_the_end(players):
    """Let each player take their turns through their own page. Return the plays made."""
    seats = {player.seat().view()["you"]: player for player in players}
    plays, anyone = [], players[0].seat()
    while (view := until(lambda: it if (it := anyone.view())["turn"] in (*seats, None) else None))["turn"] is not None:
        player = seats[view["turn"]]
        plays.append(player.take_turn(player.seat().view()))
    for player in players:
        with player.hurried():
            expect(player.page.locator("dialog.scores .ranking li")).to_have_count(len(view["seats"]))
    return [play for play in plays if play]


def exchanges(plays):
    return [step for play in plays for step in play.steps if step.kind == "swap"]


def test_a_laptop_and_a_phone_play_tiles_from_the_home_page_to_the_score_sheet(player, server):
    deal_next_from(server, "short308")
    host, guest = player(), player("phone", locale="fr-FR")
    host.open()
    host.page.get_by_label("Your name").fill("Host")
    host.press("Together")
    host.press("Set up a table for friends")
    host.page.locator("[name=rounds]").select_option("2")
    host.press("Create the table")
    guest.page.goto(host.page.get_by_label("The table’s link", exact=True).input_value())
    guest.page.get_by_label("Votre nom").fill("Invitée")
    guest.press("Prendre place")
    expect(guest.page.locator(".game")).to_be_visible()

    plays = play_to_the_end([host, guest])
    assert any(not play.laid for play in plays)
    assert any(len(play.before) - play.untouched > 1 for play in plays)
    view = host.seat().view()
    totals = [str(it["total"]).replace("-", "−") for it in view["standings"]]
    expect(host.page.locator(".standings .score")).to_have_text(totals)
    expect(guest.page.locator(".ranking .face")).to_have_count(sum(seat["pieces"] for seat in view["seats"]))
    guest.press("Manche suivante")
    expect(host.page.locator('.piece[data-row="rack"]')).to_have_count(14)
    expect(host.page.locator("dialog.scores")).to_have_count(0)


def test_three_seats_of_rami_on_a_phone_with_a_joker_exchange(player, server):
    phone = player("phone")
    phone.sit(stage(server, "rami", ["human", "bot:greedy", "bot:medium"], "rami0"))
    assert exchanges(play_to_the_end([phone]))
    expect(phone.page.locator(".ranking .place").first).to_have_text("1st")
    last = phone.page.locator(".ranking li").last
    worths = [int(it.get_attribute("data-worth")) for it in last.locator("[data-worth]").all()]
    expect(last.locator(".score")).to_have_text(f"−{sum(worths)}")


def test_a_french_round_of_letters_reuses_table_letters_and_exchanges_a_joker(player, server):
    phone = player("phone", locale="fr-FR")
    phone.sit(stage(server, "letters", ["human", "bot:medium", "bot:easy", "bot:easy"], "letters9"))
    plays = play_to_the_end([phone])
    jokers = [({it for it in play.before.pieces if it.is_joker}, set(play.after.pieces)) for play in plays]
    assert any(before - after for before, after in jokers)
    assert any(play.untouched < len(play.before) for play in plays)
    expect(phone.page.locator(".ranking .winner .score")).to_have_text(f"+{sum(play.score for play in plays)}")


def test_play_now_is_one_click_and_a_reload_returns_to_the_seat(player):
    one = player("phone")
    one.open()
    one.press("Play now")
    rack = one.seat().view()["rack"]
    one.page.reload()
    expect(one.page.locator('.piece[data-row="rack"]')).to_have_count(14)
    assert sorted(it["code"] for it in one.pieces() if it["row"] == "rack") == sorted(rack)
