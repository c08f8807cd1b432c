"""The static site after one visit, with its file server stopped."""

import json
from itertools import product

import pytest
from playwright.sync_api import expect

from chevalet.games import KITS
from chevalet.study import puzzles
from harness.browser.axe import serious_violations
from harness.servers.devices import saved_match
from harness.servers.for_pages import deal_next_from
from harness.servers.server import best_action, until
from tests.web.club.test_pad import expect_totals, score, start
from tests.web.match.test_together import play_round_together

RACK = '.piece[data-row="rack"]'
RULES = {"letters": {"language": "en"}}
ROUNDS = [("tiles", "pocket109", ["level5"]), ("rami", "pocket70", ["level5"]), ("letters", "pocket14", ["level3"] * 3)]


@pytest.mark.parametrize(("game", "seed", "levels"), ROUNDS)
def test_a_whole_round_gives_the_record_that_a_server_does_and_is_reviewed(offline, server, game, seed, levels):
    one, seats = offline, ["human", *[f"bot:{it}" for it in levels]]
    path = one.load(saved_match(game, seats, seed, rules=RULES.get(game)))
    while (view := one.next_turn(path))["turn"] is not None:
        one.take_turn(view)
    with one.hurried():
        expect(one.page.locator(".new-rating")).to_contain_text("(")
    record = one.ask("GET", f"{path}/record")

    deal_next_from(server, seed)
    seat = server.create(game, seats, rules=RULES.get(game))
    for turn in record["rounds"][0]["turns"]:
        if turn["seat"] == 0:
            seat.act(turn["action"], seat.wait_for_turn()["version"]).raise_for_status()
    seat.wait_for_turn()
    del record["seats"][0]["face"]  # The server's seat is a guest's.
    assert record == seat.send("GET", "/record").json()

    one.press(one.page.locator(".scores a[href*=review]"))
    expect(one.page.locator(".luck h2" if game != "letters" else ".stepper")).to_be_visible()
    one.press("Next turn")
    expect(one.page.locator(".turn h2")).to_contain_text("1. ")
    one.open("/me/statistics")
    expect(one.page.locator(f".statistics[data-game={game}] .figures")).to_contain_text("1 ")


def test_a_round_for_two_on_one_tablet(offline):
    offline.resize(820, 1180)
    path = offline.load(saved_match("tiles", ["human", "human"], "short2951", ["Bo"]))
    play_round_together(offline, lambda: offline.ask("GET", path))


def test_every_level_plays_every_game_under_each_preset_and_a_hint_is_given(offline):
    for game, kit in KITS.items():
        presets = list(kit.game.position_type.RULES.PRESETS)
        for levels, preset in product([(1, 2, 3), (4, 5)], presets):
            seats = ["human", *[f"bot:level{it}" for it in levels]]
            body = {"game": game, "preset": preset, "rules": RULES.get(game), "seats": seats, "bot_seconds": 0}
            path = f"/api/tables/{offline.ask('POST', '/api/tables', body)['id']}"
            while (view := offline.ask("GET", path))["move_count"] < 2 * len(seats) and view["turn"] is not None:
                if view["turn"] != 0:
                    offline.ask("POST", f"{path}/live", {"since": 0, "version": view["version"]})
                    continue
                if view["may"]["hint"]:
                    assert "steps" in offline.ask("POST", f"{path}/hint", {})
                offline.ask("POST", f"{path}/actions", {"version": view["version"], "action": best_action(view)})


def test_the_referee_and_the_solver_answer_as_a_servers_do(offline, server):
    words = {"game": "letters", "rules": RULES["letters"]}
    tiles, rami = (
        {"table": "R4 J R6", "rack": "R5 K9 B9"},
        {"game": "rami", "table": "4H 5H 6H", "rack": "7H KS KD KC 2S"},
    )
    for path, body in [
        *[("solve", it | {"simpler": True}) for it in (tiles, rami, words | {"table": "PORT", "rack": "SEA"})],
        ("position", {"table": "r1-5", "rack": "red 7"}),
        ("judge", tiles | {"after": ["R4 J R6 K9"]}),
        ("turn", tiles | {"after": "R4 R5 R6 J"}),
        ("word", words | {"word": "été"}),
        ("mend", {"table": "R1 K5 R2 B5 R3 O5"}),
        ("mend", {"table": "R1 R2 R3 | K9 B2"}),  # Its answer has a plural.
        ("mend", {"game": "rami", "table": "4H KS 5H KD 6H KC"}),
        ("mend", words | {"table": "TPRO | SEA"}),
        ("puzzle/grades", {"results": [{"key": "3-a", "outcome": "solved"}]}),
        ("sheets/score", {"hands": [{"left": []}, {"left": ["R5", "J"]}]}),
        ("course/round", {"actions": []}),
    ]:
        expected = server.http.post(f"/api/{path}", json=body).raise_for_status().json()
        assert offline.ask("POST", f"/api/{path}", body) == expected, path


def test_puzzles_are_a_servers_and_one_is_solved(offline):
    one, day = offline, "2026-03-07"
    for game, kit in KITS.items():
        for asked, expected in (
            (f"?day={day}", puzzles.daily(kit, day)),
            ("/series?key=4-abc", puzzles.of_series(kit, 4, "abc")),
        ):
            assert one.ask("GET", f"/api/puzzle{asked}&game={game}").items() >= expected.items()
    one.open(f"/puzzle/daily?game=tiles&day={day}")
    expect(one.page.locator(RACK).first).to_be_visible()
    kit = KITS["tiles"]
    one.make(kit.puzzles.way_out(puzzles.position_of(kit, puzzles.daily(kit, day))).play)
    one.press(one.main)
    expect(one.status).to_have_text("Well played!")
    one.press("Share")
    expect(one.page.locator(".shared-result")).to_contain_text(f"{one.server.url}#/puzzle/daily?game=tiles&day={day}")
    assert [it["outcome"] for it in one.ask("GET", "/api/me/puzzles")["results"]] == ["solved"]


def test_the_lessons_the_solver_and_the_score_pad(offline):
    one, page = offline, offline.page
    for game, kit in KITS.items():
        one.open(f"/learn/{game}?step={len(kit.courses['en'])}")
        expect(page.locator(RACK).first).to_be_visible()
    one.open("/solver?game=tiles&table=R4+J+R6&rack=R5+K9+B9")
    one.press("Best play")
    expect(page.locator("dialog")).to_contain_text("You can lay something")
    one.open("/pad")
    start(one, "Al", "Bo")
    score(page, "Al", 12)
    expect_totals(page, Al="0", Bo="-12")
    page.reload()
    expect_totals(page, Al="0", Bo="-12")
    score(page, "Bo", 30)
    expect_totals(page, Bo="-12", Al="-30")
    expect(page.get_by_role("button", name="Share")).to_have_count(0)


def test_another_name_renames_the_devices_one_player_but_not_at_a_shared_table(offline):
    offline.ask("PUT", "/api/me", {"name": "Al"})
    path = offline.load(saved_match("tiles", ["human", "bot:level1"], "short2951"))
    offline.ask("DELETE", f"{path}/seats/0")
    for address, label, start_it, name in (
        ("/together", "Name at seat 1", "Deal", "Al"),
        ("/", "Your name", "Play now", "Bo"),
    ):
        offline.open(address)
        offline.page.get_by_label(label).fill("Bo")
        offline.press(start_it)
        expect(offline.page.locator(".game")).to_be_visible()
        assert offline.ask("GET", "/api/me")["name"] == name


def test_what_needs_a_server_is_not_offered(offline):
    page = offline.page
    expect(page.locator(".on-device")).to_be_visible()
    assert serious_violations(page) == []
    offline.press("Together")
    expect(page.get_by_role("dialog")).to_contain_text("To play with people elsewhere")
    expect(page.get_by_text("Join with a code").or_(page.get_by_text("Start a circle"))).to_have_count(0)
    assert serious_violations(page) == []
    offline.open("/c")
    expect(page.get_by_role("alert")).to_contain_text("nothing at this address")
    offline.open("/")
    offline.press("Daily puzzle")
    page.go_back()
    expect(page.locator(".door-alone")).to_be_visible()


def test_a_game_survives_a_second_tab_that_moves_and_is_killed(offline):
    one = offline
    path = one.load(saved_match("tiles", ["human", "bot:level1"], "short2951"))
    one.next_turn(path)
    other = one.context.new_page()
    other.goto(one.location)
    expect(other.locator(RACK)).to_have_count(14)
    other.get_by_role("button", name="Draw").click()
    expect(one.page.locator(RACK)).to_have_count(15)
    other.close()
    one.take_turn(one.next_turn(path))


def test_everything_is_saved_to_a_file_and_loaded_again(offline, tmp_path):
    one, page = offline, offline.page
    one.press(page.locator("[data-focus=rami]"))
    one.press("Play now")
    expect(page.locator(RACK).first).to_be_visible()
    one.open("/me")
    with page.expect_download() as download:
        one.press("Save everything")
    download.value.save_as(file := tmp_path / "saved.json")
    assert json.loads(file.read_bytes())["page"]["game"] == "rami"
    one.press(page.locator(".danger"))
    one.press(page.locator("dialog .primary"))
    expect(page.locator("[data-focus=tiles]")).to_have_attribute("aria-pressed", "true")
    one.open("/me")
    page.locator("[type=file]").set_input_files(__file__)
    expect(page.get_by_role("alert").filter(has_text="not a file that")).to_be_visible()
    page.locator("[type=file]").set_input_files(file)
    expect(page.locator("dialog")).to_contain_text("1 game added")
    one.open()
    expect(page.locator(".my-tables")).to_contain_text("Rami")


def test_the_browsers_offer_to_install_and_its_answer_on_lasting_storage_are_shown(offline):
    """A headless browser makes no offer, so this makes it."""
    page = offline.page
    page.evaluate("""dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
        prompt: async () => (window.prompts = (window.prompts ?? 0) + 1),
    }))""")
    offline.press("Add to the home screen")
    expect(page.locator(".on-device")).to_contain_text("To have it as an app")
    assert page.evaluate("prompts") == 1
    for is_lasting, said in (("false", "may clear them"), ("true", "has agreed to keep them")):
        page.evaluate(f"void (navigator.storage.persisted = async () => {is_lasting})")
        offline.open("/me")
        expect(page.get_by_text(said)).to_be_visible()
        offline.open()


def test_a_long_job_that_is_left_costs_its_worker_and_no_game(offline):
    one, page = offline, offline.page
    path = one.load(saved_match("tiles", ["human", "bot:level1"], "short2951"))
    one.next_turn(path)
    one.open("/solver?game=tiles&table=R4+J+R6&rack=R5+K9+B9")
    [first] = page.workers
    first.evaluate("""() => {
        const answer = onmessage;
        onmessage = (event) => {
            if (event.data.path !== "/api/solve") return answer(event);
            new BroadcastChannel("stuck").postMessage(true);
            for (;;);
        };
    }""")
    page.evaluate("void ((window.listening = new BroadcastChannel('stuck')).onmessage = () => (window.isStuck = true))")
    one.press("Best play")
    until(lambda: page.evaluate("window.isStuck"), 30)
    with page.expect_event("worker"):
        one.open(path.replace("/api/tables", "/t"))
    expect(page.locator(RACK)).to_have_count(14)
    one.take_turn(one.next_turn(path))
