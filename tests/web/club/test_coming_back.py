"""A family whose server changes its address, and a player who is locked out."""

import signal
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from harness.browser.player import PLAIN_HOST
from harness.servers import cloudflared
from harness.servers.owning import Owner
from harness.servers.server import Server
from harness.servers.welcoming import secret_for
from tests.server.people import Person


def link_from(host, name):
    """Take a player's link from the message that the owner's page has ready."""
    host.press(host.page.get_by_role("listitem").filter(has_text=name).get_by_role("button", name="Get the link"))
    message = host.page.get_by_label("The message to send").input_value()
    assert message.startswith(f"Hello {name}!")
    host.press("Close")
    return message.split()[-1]


def test_a_family_comes_back_after_a_change_of_address(player, tmp_path, monkeypatch):
    with Server(str(tmp_path / "db")) as server:
        anne, luc = Person.new(server, "Anne"), Person.new(server, "Luc")
        circle = anne.ask("POST", "/api/circles", {"name": "Cousins"})
        luc.ask("POST", "/api/circles/join", {"invite": circle["invite"]})
        table = anne.create(circle=circle["id"])
        luc.join(table)
        rack = table.view()["rack"]
        annes, lucs, host = (player("phone", on=server) for _ in range(3))
        annes.become(anne.token)
        lucs.become(luc.token)

        new_url = f"http://{PLAIN_HOST}:{server.port}"
        monkeypatch.setenv("CHEVALET_PUBLIC_URL", new_url)
        server.restart()
        assert "2 recent players are not signed in" in server.output
        host.page.goto(server.url + Owner(server).path)
        expect(host.page.get_by_text("Back: 0 of 2")).to_be_visible()

        # Anne's answer is lost, and she loads the page again.
        annes.page.goto(link := link_from(host, "Anne"))
        expect(annes.page.get_by_role("heading", name="Welcome back, Anne!")).to_be_visible()
        annes.page.route("**/api/sessions", lambda it: lose(it, server), times=1)
        annes.press("Find my tables")
        expect(annes.page.get_by_role("alert")).to_contain_text("The server does not answer")
        annes.page.reload()
        annes.press("Find my tables")
        expect(annes.page.locator(".my-circles")).to_contain_text("Cousins")
        annes.press(annes.page.locator(f'.my-tables a[href="/t/{table.id}"]'))
        expect(annes.page.locator('.piece[data-row="rack"]')).to_have_count(14)
        assert sorted(it["code"] for it in annes.pieces()) == sorted(rack)
        annes.page.goto(link)  # The message is now her bookmark.
        expect(annes.page.locator(".my-circles")).to_contain_text("Cousins")

        # Luc could not wait, and has made a new player. Anne's link is of no use to him.
        lucs.page.goto(link)
        expect(lucs.page.get_by_role("alert")).to_contain_text("This link has been used already")
        lucs.page.get_by_label("Your name").fill("Papi")
        lucs.press("Create the player")
        expect(lucs.page.locator(".toast")).to_contain_text("You are playing as Papi")
        lucs.page.goto(link_from(host, "Luc"))
        lucs.press("Find my tables")
        expect(lucs.page.get_by_role("dialog")).to_contain_text("two players: Luc and Papi")
        lucs.press("Make them one")
        expect(lucs.page.locator(".toast")).to_contain_text("You are playing as Luc")
        lucs.page.goto(f"{new_url}/c/{circle['id']}")
        expect(lucs.page.get_by_role("heading", name="Cousins")).to_be_visible()
        assert lucs.page.locator(".link-use").count() == annes.page.locator(".link-use").count() == 0

        with host.hurried():
            expect(host.page.get_by_text("Back: 2 of 2")).to_be_visible()


def lose(route, server):
    """Only the browser knows the new host's name, so the request is passed on by hand. No cookie comes back."""
    server.http.post("/api/sessions", content=route.request.post_data, headers=route.request.headers).raise_for_status()
    route.abort()


def test_a_player_at_a_table_is_told_of_a_link_and_signs_that_device_out(player, server):
    anne, one = Person.new(server, "Anne"), player("small phone")
    one.become(anne.token)
    one.open()
    expect(one.page.locator(".account .avatar")).to_be_visible()
    table, owner = anne.create(["human", "bot:easy"]), Owner(server)
    intruder, tablet = (
        Person(server, server.http.post("/api/sessions", json={"link": secret_for(owner, anne.id)}).json())
        for _ in range(2)
    )
    one.open(f"/t/{table.id}")
    notice = one.page.locator(".link-use")
    expect(notice).to_contain_text("Another device signed in as Anne")
    one.press("No, sign it out")
    expect(notice).to_contain_text("That device is signed out")
    one.press(notice.get_by_role("button", name="Close"))
    one.press("Yes, it was me")
    expect(notice).to_have_count(0)
    assert [it.send("GET", "/api/me").status_code for it in (intruder, tablet)] == [401, 200]
    one.open()
    one.page.wait_for_load_state("networkidle")
    assert notice.count() == 0


@pytest.fixture
def shared(tmp_path, monkeypatch):
    """A server with a quick tunnel, and the address at which that tunnel's visitors arrive."""
    cloudflared.install(tmp_path)
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        server = Server(str(tmp_path / "db"), "--share")
    with server:
        yield server, SimpleNamespace(url=cloudflared.choice(tmp_path)["service"])
        server.process.send_signal(signal.SIGTERM)
        server.process.wait()


def test_a_temporary_address_says_so_where_that_helps_and_offers_the_phrase(player, shared):
    server, tunnel = shared
    anne, one = Person.new(server, "Anne"), player("small phone", on=tunnel)
    circle, table = anne.ask("POST", "/api/circles", {"name": "Cousins"}), anne.create(["human", "bot:easy"])
    one.become(anne.token)
    note = one.page.get_by_text("This address is temporary")
    for address, ready in [(f"{server.url}/me", ".devices li"), (f"{tunnel.url}/t/{table.id}", ".piece")]:
        one.page.goto(address)
        expect(one.page.locator(ready).first).to_be_visible()
        assert note.count() == 0
    one.open()
    one.press("Get my phrase")
    one.press("Show the phrase")
    expect(one.page.get_by_role("dialog")).to_contain_text("They will work at the next address")
    phrase = " ".join(one.page.locator(".phrase li").all_inner_texts())
    assert server.http.post("/api/sessions", json={"recovery": phrase}).json()["id"] == anne.id
    one.press("I have written it down")
    expect(note).to_be_visible()
    one.open()
    one.page.wait_for_load_state("networkidle")
    assert note.count() == 0
    one.open(f"/c/{circle['id']}")
    one.press(one.page.locator(".primary.large").first)
    expect(one.page.get_by_role("dialog")).to_contain_text("The link ends when Chevalet is stopped")
