from contextlib import closing

import pytest
from playwright.sync_api import expect

from harness.browser.notified import AS_AN_IPHONE, Notified, whole_chromium
from harness.browser.player import BLANK, PLAIN_HOST, Player
from harness.servers.club import new_person
from harness.servers.push import PushService, zone_where_it_is
from harness.servers.server import Server, until

DRAW = {"type": "draw"}
# `beat` runs the page's slow repeating timers some minutes from now, and counts what they say.
BEATS = """{
    const [{ send }, repeat, { now }, beats] = [WebSocket.prototype, setInterval, Date, []];
    window.said = 0;
    WebSocket.prototype.send = function (text) {
        said += text === '{"type":"looking"}';
        send.call(this, text);
    };
    window.setInterval = (action, length) => (length >= 10000 && beats.push(action), repeat(action, length));
    window.beat = ({ hidden, minutes }) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        [said, Date.now] = [0, () => now() + minutes * 60000];
        beats.forEach((it) => it());
        Date.now = now;
        return said;
    };
}"""


def table_of(anne, luc, **setup):
    """Return their seats at a table that waits for Luc."""
    table = anne.send("POST", "/tables", {"seats": ["human"] * 2, **setup})["id"]
    luc.send("POST", f"/tables/{table}/join", {})
    hers, his = anne.seat_at(table), luc.seat_at(table)
    if hers.view()["turn"] == 0:
        hers.act(DRAW).raise_for_status()
    return hers, his


@pytest.fixture
def pair(server):
    return new_person(server, "Anne"), new_person(server, "Luc")


def test_a_notice_reaches_the_service_worker_and_opens_its_table(players, tmp_path):
    with (
        PushService() as service,
        Server(str(tmp_path / "db"), prelude=service.prelude) as server,
        whole_chromium(players.browser) as browser,
        closing(Player(browser, server, "small phone", locale="fr-FR", timezone_id=zone_where_it_is(12))) as one,
    ):
        anne, luc, inbox = new_person(server, "Anne"), new_person(server, "Luc"), service.inbox()
        phone, (hers, his) = Notified(one, inbox), table_of(anne, luc, turn_seconds=86400)
        anne.use(one, f"/t/{hers.id}")
        one.press("Oui, me prévenir")
        expect(one.page.locator(".toast")).to_have_text("Les notifications sont activées sur cet appareil.")
        assert one.page.evaluate("navigator.serviceWorker.controller") is None
        one.open("/me")
        expect(one.page.locator(".turn-notices button")).to_have_text("Désactiver les notifications")

        his.act(DRAW).raise_for_status()
        content = inbox.wait_for().content
        phone.deliver(content | {"body": "An earlier notice of the same table"})
        phone.deliver(content)
        [shown] = phone.shown()
        assert (shown["title"], shown["body"].split("\n")[0]) == ("C’est à vous de jouer", "Tuiles, avec Luc")
        assert phone.tap() == "focus"
        expect(one.page.locator(".game.my-turn")).to_be_visible()
        assert (one.location, phone.shown()) == (f"{server.url}/t/{hers.id}", [])

        one.page.reload()
        until(lambda: one.page.evaluate("window.badge === 1"))
        expect(one.page.locator(".game.my-turn")).to_be_visible()
        hers.act(DRAW).raise_for_status()
        until(lambda: one.page.evaluate("window.badge === 0"))
        expect(one.page.locator(".notices-offer")).to_have_count(0)

        one.open(BLANK)
        his.act(DRAW).raise_for_status()
        phone.deliver(inbox.wait_for(2).content)
        assert phone.tap() == f"open /t/{hers.id}"

        one.open("/me")
        for label, is_on in (("Désactiver les notifications", False), ("Activer les notifications", True)):
            one.press(one.page.get_by_role("button", name=label, exact=True))
            until(lambda is_on=is_on: one.page.evaluate("1") and anne.send("GET", "/me/notices")["on"] == is_on)
        assert one.errors == []


def test_a_page_says_that_it_is_looked_at_only_while_it_is_in_sight_and_in_use(player, pair):
    one, (hers, _) = player("phone"), table_of(*pair, turn_seconds=300)
    one.run_first(BEATS)
    pair[0].use(one, f"/t/{hers.id}")
    until(lambda: one.page.evaluate("said"))
    assert one.page.evaluate("beat({ hidden: false, minutes: 4 })") == 1
    assert one.page.evaluate("beat({ hidden: true, minutes: 0 })") == 0
    assert one.page.evaluate("beat({ hidden: false, minutes: 6 })") == 0
    expect(one.page.locator(".notices-offer")).to_have_count(0)


def test_the_offer_tells_an_iphone_what_it_needs_and_is_not_made_again(player, pair):
    one, (hers, _) = player("small phone"), table_of(*pair, turn_seconds=86400)
    one.run_first(AS_AN_IPHONE)
    pair[0].use(one, f"/t/{hers.id}")
    one.press("Yes, tell me")
    expect(one.page.get_by_role("dialog")).to_contain_text("“Add to Home Screen”")
    one.press("I see")
    one.open(f"/t/{hers.id}")
    one.page.wait_for_load_state("networkidle")
    expect(one.page.locator(".piece").first).to_be_visible()
    expect(one.page.locator(".notices-offer")).to_have_count(0)


def test_a_game_with_no_timer_is_slow_once_its_player_comes_back_to_it_much_later(player, pair):
    one, (hers, _) = player("phone"), table_of(*pair)
    pair[0].use(one, f"/t/{hers.id}")
    first_shown = until(lambda: one.page.evaluate("JSON.parse(localStorage['chevalet.first_shown'] ?? 'null')"))
    one.page.wait_for_load_state("networkidle")
    expect(one.page.locator(".notices-offer")).to_have_count(0)
    one.store(first_shown={hers.id: first_shown[hers.id] - 3_700_000})
    one.open(f"/t/{hers.id}")
    one.press("No, thanks")
    expect(one.page.locator(".toast")).to_contain_text("“My player”")
    expect(one.page.locator(".notices-offer")).to_have_count(0)


def test_my_player_says_what_to_do_when_notices_are_blocked_or_the_address_is_plain(player, server, pair):
    one = player("phone", on=server)
    one.run_first("Object.defineProperty(Notification, 'permission', { value: 'denied' })")
    pair[0].use(one, "/me")
    expect(one.page.locator(".turn-notices")).to_contain_text("Allow them in the site’s settings")
    plain = server.url.replace("127.0.0.1", PLAIN_HOST)
    one.context.add_cookies([{"name": "chevalet", "value": pair[0].token, "url": plain}])
    one.page.goto(f"{plain}/me")
    expect(one.page.locator(".turn-notices")).to_contain_text("an address that starts with https")
    expect(one.page.locator(".turn-notices button")).to_have_count(0)
