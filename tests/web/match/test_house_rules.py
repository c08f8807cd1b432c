"""House rules as a player meets them on a small phone."""

import re

from playwright.sync_api import expect

from chevalet.core.state import Action
from harness.servers.staging import stage
from tests.web.staged import double_tap, exercise, show_as_a_lesson


def lay(one, meld):
    first, *rest = meld.split()
    one.move(one.piece(first))
    for code in rest:
        one.move(one.piece(code), str(len(one.melds()) - 1))


def test_a_round_of_rami_51_in_french(player, server):
    one = player("small phone", locale="fr-FR")
    seat = stage(server, "rami", ["human", "bot:greedy"], "25936", preset="traditional", target=100)
    one.sit(seat)
    put_back = one.page.get_by_role("button", name="Remettre et piocher")

    expect(one.main).to_have_attribute("aria-disabled", "false")
    double_tap(one, one.page.locator(".pile.discard"))
    expect(one.status).to_contain_text("(3 de carreau) en ouvrant à 51 avec une tierce franche")
    lay(one, "AS AH AC")
    expect(one.status).to_contain_text("33 sur 51, et il manque une tierce franche")
    one.page.reload()
    expect(one.page.locator('.piece.marked[data-code="3D"]')).to_have_count(1)
    assert (one.melds(), seat.view()["taken"]) == (["AS AH AC"], "3D")
    one.press(one.page.locator(".pile.stock"))
    expect(one.status).to_contain_text("ou remettez-la")
    one.press(one.page.locator(".tool-hint"))
    expect(one.status).to_contain_text("ne peut pas être posée")

    watcher = player(locale="fr-FR")
    watcher.open(f"/t/{seat.id}")
    expect(watcher.page.locator(".facts .index")).to_have_count(1)
    one.press(put_back)
    expect(watcher.status).to_contain_text("Host a remis la carte (3 de carreau) et pioché")
    expect(put_back).to_be_hidden()
    expect(watcher.page.locator(".facts .index")).to_have_count(0)
    assert (one.melds(), seat.view()["discard_top"], len(seat.view()["rack"])) == ([], "3D", 14)

    lay(one, "AS AH AC")
    lay(one, "KS KH KD")
    expect(one.status).to_contain_text("Il manque une tierce franche")
    one.tap(one.page.locator('.piece[data-row="rack"]').first)
    with one.page.expect_response("**/actions*") as answer:
        one.press("Défausser")
    assert answer.value.json()["reason"] == "no_pure_run"
    one.press("Tout annuler")

    while (view := seat.wait_for_turn())["status"] == "playing":
        one.take_turn(view)
    sheet = one.page.locator(".scores")
    with one.hurried():
        expect(sheet).to_contain_text("N’a pas ouvert : 100")
    expect(sheet).to_contain_text("a perdu 100 points ou plus")
    one.press("Revoir la manche")
    for _ in range(2):
        one.page.get_by_role("button", name="Tour suivant").click()
    expect(one.page.locator(".turn h2")).to_have_text("2. Host a remis la carte (3 de carreau) et pioché")
    one.page.get_by_role("slider").press("End")
    expect(one.page.locator(".turn")).to_contain_text("N’a pas ouvert : 100")


def test_a_card_taken_on_one_device_is_put_back_on_another(player, server):
    phone, laptop = player("small phone"), player()
    seat = stage(server, "rami", ["human", "bot:easy"], "25936", preset="traditional", bot_seconds=60)
    phone.sit(seat)
    laptop.become(phone.token)
    laptop.open(f"/t/{seat.id}")
    expect(phone.main).to_have_attribute("aria-disabled", "false")
    phone.press(phone.page.locator(".pile.discard"))
    expect(phone.page.locator(".put-back")).to_be_visible()
    lay(phone, "3D AS")
    expect(laptop.page.locator('.piece.marked[data-code="3D"]')).to_have_count(1)

    laptop.press("Put it back and draw")
    for one in (phone, laptop):
        expect(one.page.locator(".put-back")).to_be_hidden()
        expect(one.page.locator('.piece[data-code="3D"]')).to_have_count(0)
        assert sorted(it["code"] for it in one.pieces()) == sorted(seat.view()["rack"])
    assert (seat.view()["discard_top"], len(seat.view()["rack"])) == ("3D", 14)


def test_a_hint_lays_the_card_that_was_taken(player, server):
    one = player("small phone")
    seat = stage(server, "rami", ["human", "bot:easy"], "27", preset="traditional", bot_seconds=60)
    seat.act({"type": "draw", "from": "discard"}).raise_for_status()
    one.sit(seat)
    for said in ("You can lay something", "to see how"):
        one.press("Hint")
        expect(one.status).to_contain_text(said)
    one.press("Hint")
    one.press("Skip")
    expect(one.status).to_contain_text("Discard to accept")
    one.press("Discard")
    expect(one.page.locator(".put-back")).to_be_hidden()
    assert "JC" in [card for meld in seat.view()["table"] for card in meld]


def test_the_form_remembers_each_games_choices_and_play_now_takes_the_rules(player):
    one = player("small phone")
    one.open("/new")
    game, preset, rounds, target, timer, draw = (
        one.page.locator(f"[name={it}]") for it in ("game", "preset", "rounds", "target", "timer", "timeout_draw")
    )
    expect(timer).to_be_visible()
    assert (draw.is_visible(), target.is_visible()) == (False, False)
    timer.select_option("60")
    expect(draw).to_be_visible()
    game.select_option("rami")
    expect(preset.locator("option")).to_have_text(["Classic", "Rami 51"])
    preset.select_option(label="Rami 51")
    rounds.select_option(label="To a score")
    target.select_option("300")
    one.press("Create the table")
    view = one.seat().view()
    assert (view["target"], view["rules"]["pure_run"]) == (300, True)
    said = one.page.locator(".in-force")
    expect(said).to_contain_text(re.compile("Pure run: yes.*Score to reach: 300.*Turn timer: 1 min$"))
    expect(said).not_to_contain_text("Cards dealt")

    one.open("/new")
    expect(rounds).to_have_value("1")
    game.select_option("rami")
    assert [it.input_value() for it in (preset, target, timer)] == ["traditional", "300", "60"]
    one.open("/")
    one.press(one.page.locator("[data-focus=rami]"))
    expect(one.page.locator(".solo-line")).to_contain_text("Rami 51")
    one.press("Play now")
    played = one.seat().detailed_view()["setup"]
    assert (played["rules"], played["target"], played["turn_seconds"]) == (view["rules"], None, None)


def test_the_home_page_changes_the_preset_and_keeps_the_players_own_rules(player):
    one = player("small phone")
    one.store(**{"choices.rami": {"rules": {"hand_size": 14}}})
    preset = one.page.locator("[name=preset]")
    for label, rules in (("Rami 51", (51, 13)), ("Classic", (0, 13)), ("Custom", (0, 14))):
        one.open("/")
        one.press(one.page.locator("[data-focus=rami]"))
        one.press(one.page.locator(".solo-line"))
        preset.select_option(label=label)
        one.press("Done")
        one.press("Play now")
        played = one.seat().view()["rules"]
        assert (played["opening"], played["hand_size"]) == rules


def test_a_one_follows_thirteen_and_a_locked_joker_says_why_it_holds(player):
    one = exercise(player("small phone"), "R11 R12 R13 | B4 J B6 B7", "R1 K7 O7", high_one=True, jokers="locked")
    one.move(one.piece("R1"), "0", at_end=False)
    expect(one.status).to_have_text("All is in order")
    assert one.melds()[0] == "R11 R12 R13 R1"
    lay(one, "K7 O7")
    one.move(one.piece("B7", on_rack=False), "2")
    expect(one.status).to_contain_text("a meld with a joker may only grow")


def test_rules_from_before_the_options_existed_read_as_the_classic_game(player):
    one = player("small phone")
    show_as_a_lesson(one, "rami", {"opened": True, "rules": {"opening": 0}, "table": [], "rack": ["AH", "QH", "KH"]})
    one.press("Sort")
    assert [it["code"] for it in one.pieces()] == ["QH", "KH", "AH"]
    one.press("The rules")
    text = one.page.get_by_role("dialog").inner_text()
    assert [it for it in ("13 cards", "6 jokers", "throw back") if it not in text] == []
    assert [it for it in ("undefined", "pure run", "double") if it in text] == []


def test_a_timeout_says_how_many_tiles_were_drawn(player, server):
    one, setup = player("small phone"), {"rules": {"timeout_draw": 3}, "turn_seconds": 0.2, "bot_seconds": 60}
    one.sit(stage(server, "tiles", ["human", "bot:easy"], "seed", lambda it: it.turn == 0, **setup))
    expect(one.page.locator(".notice")).to_contain_text("3 tiles were drawn for you")


def test_the_sums_of_a_blocked_round_lead_to_its_scores(player, server):
    one = player("small phone")
    seat = stage(
        server, "tiles", ["human", "bot:easy"], "seed", lambda _: False, lambda _: Action.draw(), preset="official"
    )
    one.sit(seat)
    lowest, highest = sorted(map(sum, seat.view()["result"]["penalties"]))
    expect(one.page.locator(".scores")).to_contain_text(f"The lowest rack ({lowest}) wins")
    loser = one.page.locator(".ranking li").last
    expect(loser).to_contain_text(f"{highest} − {lowest} = {highest - lowest}")
    expect(loser.locator(".score")).to_have_text(f"−{highest - lowest}")
    one.open(f"/review?table={seat.id}&turn=999")
    expect(one.page.locator(".turn")).to_contain_text(f"The lowest rack ({lowest}) wins")
    expect(one.page.locator(".turn")).to_contain_text(f"{highest} − {lowest} = {highest - lowest}")


def test_the_rules_and_the_scores_of_a_match_tell_its_house_rules(player, server):
    one, rules = player("small phone"), {"joker_penalty": 50, "opening_jokers": False, "ranking": "wins"}
    one.sit(stage(server, "tiles", ["human", "bot:easy"], "seed", lambda it: it.turn == 0, rules=rules))
    one.press("The rules")
    for words in ("a joker counts 50", "may not hold a joker", "wins the most rounds"):
        expect(one.page.get_by_role("dialog")).to_contain_text(words)
    one.sit(stage(server, "tiles", ["human", "bot:easy"], "seed", lambda _: False, rules=rules, rounds=2))
    expect(one.page.locator(".scores")).to_contain_text("Rounds won decide")
    expect(one.page.locator(".standings .winner").get_by_role("img", name="1 round won")).to_be_visible()
    expect(one.page.locator(".standings .wins")).to_have_text(["1", "0"])


def test_the_solver_takes_the_new_options(player):
    one = player("small phone")
    one.open("/solver?game=tiles&rack=R12 R13 R1")
    for has_rule in (False, True):
        one.press("Notation, rules and link")
        one.page.locator("summary").click()
        expect(one.page.locator("[name=high_one]")).to_be_checked(checked=has_rule)
        expect(one.page.locator("[name=timeout_draw], [name=unopened_penalty]")).to_have_count(0)
        one.page.locator("[name=high_one]").check()
        one.press("Apply")
        one.page.wait_for_url("**high_one*")
        one.page.reload()
