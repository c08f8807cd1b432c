import json
import re

import pytest
from playwright.sync_api import expect

from chevalet import records
from chevalet.games import KITS
from chevalet.study.solve.queries import read_query
from harness.servers.server import best_action
from harness.servers.staging import stage
from tests.web.staged import exercise, seated


def solve_on_the_board(one, query, praise="Well played!"):
    kit, position = read_query(query)
    play = kit.solver.solve(position)
    expect(one.page.locator(".piece")).to_have_count(len(position.rack) + len(position.table.pieces))
    one.make(play)
    one.press(one.main)
    expect(one.status).to_have_text(praise)


def test_a_lesson_that_is_shown_is_not_congratulated_and_can_be_tried_again(player):
    one = exercise(player("phone"), "R4 R5 R6", "R7")
    one.press("Hint")
    expect(one.page.locator(".piece.hinted")).to_have_count(1)
    one.press("Hint")
    one.press("Show the solution")
    one.press("Skip")
    expect(one.status).to_have_text("This is the solution")
    assert one.melds() == ["R4 R5 R6 R7"]
    one.press("Try again")
    assert one.melds() == ["R4 R5 R6"]


def test_the_rules_in_force_are_one_tap_away(player):
    one = player("phone")
    seated(one, rules={"opening": 12})
    one.press("The rules")
    expect(one.page.get_by_role("dialog")).to_contain_text("Opening: 12")


@pytest.mark.parametrize("game", KITS)
def test_a_hint_in_three_stages(player, game):
    one = player("phone")
    seat = seated(one, game, on_table=3, bot_seconds=60)
    before, table = seat.view(), one.melds()
    one.press("Hint")
    expect(one.status).to_contain_text("You can lay something")
    one.press("Hint")
    expect(one.page.locator(".piece.hinted").first).to_be_visible()
    assert one.melds() == table
    one.press("Hint")
    with one.hurried():
        expect(one.status).to_contain_text("to accept, or undo")
    one.press("Undo")
    assert one.melds() == table
    one.press("Hint")
    with one.hurried():
        expect(one.status).to_contain_text("to accept, or undo")
    with one.page.expect_response("**/actions*") as acted:
        one.press(one.main)
    assert sum(map(len, acted.value.json()["table"])) > sum(map(len, before["table"]))
    expect(one.page.get_by_role("img", name="1 hint used")).to_be_visible()


def test_the_solver_page_by_taps_and_its_link(player):
    one, other = player("phone"), player(locale="fr-FR")
    one.open("/solver")
    for key in ('[data-number="4"]', '[data-meld="R4 R5 R6"]', '.entry [data-code="R5"]', '.keypad [data-code="J"]'):
        one.press(one.page.locator(key))
    one.press("Rack")
    for code in ("R5", "K9", "B9", "O1"):
        for key in (f'[data-suit="{code[0]}"]', f'.keypad [data-code="{code}"]'):
            one.press(one.page.locator(key))
    other.page.goto(one.location)
    other.press("Meilleur coup")
    other.press("Oui, j’ai déjà posé")
    for _ in range(2):
        other.press(other.page.locator(".answer .primary"))
    expect(other.page.locator(".steps-sentence")).to_contain_text("à la place du joker")
    one.press("Best play")
    for name in ("Yes, I have laid already", "Show me what", "Show me how (2 steps)", "Next", "Accept and carry on"):
        one.press(name)
    expect(one.page).to_have_url(re.compile("rack=O1"))
    expect(one.page.locator(".entry .mini-table .key")).to_have_count(6)


def test_a_solution_marks_the_laid_tile_and_not_its_twin(player):
    one = player()
    one.open("/solver?table=B8+B9+B10&rack=K9+R9+B9")
    for name in ("Best play", "Show me what", "Show me how (1 step)"):
        one.press(name)
    melds = one.page.get_by_role("dialog").locator(".mini-table .pieces")
    expect(melds).to_have_count(2)
    assert [meld.locator(".marked").count() for meld in melds.all()] == [0, 3]


@pytest.mark.parametrize(
    ("game", "table", "rack", "title"),
    [("rami", "5♥ jk 7♥", "6h 4s 4d 2c", "Lay 3 cards"), ("letters", "house", "s", "Lay 1 letter (+12)")],
)
def test_the_solver_page_by_notation(player, game, table, rack, title):
    one = player()
    one.open(f"/solver?game={game}")
    one.press("Notation, rules and link")
    one.page.locator("textarea").fill("1" + table)
    one.press("Apply")
    expect(one.page.get_by_role("alert")).to_contain_text("Unknown piece")
    one.page.locator("textarea").fill(table)
    one.page.locator("[name=rack]").fill(rack)
    one.press("Apply")
    one.press("Best play")
    one.press("Yes, I have laid already")
    if game == "rami":
        one.press("From the stock")
    one.press("Show me what")
    expect(one.page.get_by_role("dialog", name=title)).to_be_visible()


def test_a_review_shows_a_missed_win_and_lets_it_be_tried_again(player, server, tmp_path):
    seat, missed = stage(server, "tiles", ["human", "bot:easy"], "review"), None
    while (view := seat.wait_for_turn())["status"] == "playing":
        action = best_action(view)
        goes_out = sum(map(len, action.get("table", []))) == sum(map(len, view["table"])) + len(view["rack"])
        if goes_out and not missed:
            missed, missed_at, action = view, seat.detailed_view()["move_count"], {"type": "draw"}
        seat.act(action)
    one = player()
    one.sit(seat)
    one.press("Review")
    expect(one.page.locator(".hands .face")).to_have_count(28)
    slider = one.page.locator("[type=range]")
    slider.fill(str(missed_at + 1))
    expect(one.page.locator(".turn")).to_contain_text("Everything could be played")
    expect(one.page.locator(".better .compare .face")).to_have_count(len(missed["rack"]))
    one.press("Try it again")
    solve_on_the_board(one, missed, "Yes! That wins the round.")
    one.press(one.main)

    with one.page.expect_download() as download:
        one.press("Download the record")
    assert records.load(download.value.path()).names[0] == "Host"
    damaged = json.loads(download.value.path().read_text(encoding="utf-8"))
    damaged["rounds"][0]["turns"][3]["seat"] = 7
    (tmp_path / "damaged.json").write_text(json.dumps(damaged))
    one.open("/review")
    one.page.locator("[type=file]").set_input_files(tmp_path / "damaged.json")
    expect(one.page.get_by_role("alert")).to_contain_text("round 1, turn 4")
    one.page.locator("[type=file]").set_input_files(download.value.path())
    expect(one.page.locator(".hands .face")).to_have_count(28)
