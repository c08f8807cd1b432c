"""The page says what happened."""

import pytest
from playwright.sync_api import expect

from chevalet import Action
from harness.scenes.match import keep_company
from harness.servers.for_pages import deal_next_from
from harness.servers.server import Seat, best_action, until
from harness.servers.staging import stage
from harness.servers.worst_matches import NAMES, neighbour, played
from tests.web.staged import SHORT_ROUND, between_people, exercise, seated

HOLD_THE_SHEET_STILL = """{
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        if (this.closest(".scores")) animation.pause();
        return animation;
    };
}"""


def play_out(seats):
    """Play the round for everybody, by requests that acknowledge no deal."""
    by_index = {seat.send("GET", "?detail=1").json()["you"]: seat for seat in seats}
    while (turn := Seat(seats[0].server, seats[0].id, None).view()["turn"]) is not None:
        view = by_index[turn].view()
        by_index[turn].act(best_action(view), view["version"]).raise_for_status()
    return seats[0].view()


def comeback(server):
    """Return the seats of a finished match of two rounds, the first of whom won it and lost its last round."""
    deal_next_from(server, "cards5", "cards15")
    seats = between_people(server, "rami", rounds=2)
    play_out(seats)
    seats[0].act({"type": "next_round"}).raise_for_status()
    play_out(seats)
    return seats


def test_the_final_sheet_ranks_the_match_and_shows_the_last_round_apart(player, server):
    winner, _ = comeback(server)
    one = player("phone")
    one.sit(winner)
    expect(one.page.locator(".scores h2")).to_have_text("You win!")
    expect(one.page.locator(".scores h3")).to_have_text(["Final standings", "Round 2", "Round by round"])
    totals = [str(it["score"]).replace("-", "−") for it in winner.view()["seats"]]
    expect(one.page.locator(".sheet .total")).to_have_text(totals)
    expect(one.page.locator(".standings .winner bdi")).to_have_text("You")
    expect(one.page.locator(".ranking li:not(.winner) bdi")).to_have_text("You")
    expect(one.page.locator(".ranking .winner .earned")).to_have_text("No penalty")


def test_a_new_result_moves_once_and_its_final_figures_are_there_from_the_start(player, server):
    seat = played(server, "rami", 2, "f2", lambda _: True, in_round=2, rounds=3)
    one = player("phone", reduced_motion="no-preference")
    one.run_first(HOLD_THE_SHEET_STILL)
    one.sit(seat)
    ranked = play_out([seat, neighbour(seat)])["standings"]
    assert [(it["seat"], it["total"]) for it in ranked] == [(1, -10), (0, -20)]
    sheet, passing = one.page.locator(".scores"), one.page.locator(".standings .passing")
    with one.hurried():
        expect(sheet.locator(".standings .score")).to_have_text(["−10", "−20"])
    expect(one.page.get_by_role("log")).to_contain_text(f"2nd, {NAMES[0]}: −20 points.")
    expect(sheet.locator(".back")).to_have_count(3)
    assert [it.get_attribute("data-figure") for it in passing.all()] == ["−10", "0"]
    first, second = (it.bounding_box()["x"] for it in sheet.locator(".standing").all())
    assert second < first
    one.page.evaluate("document.getAnimations().filter(it => it.playState === 'paused').forEach(it => it.finish())")
    expect(sheet.locator(".back, .passing")).to_have_count(0)
    for reopen in (lambda: (one.press("Close"), one.press("Score sheet")), one.page.reload):
        reopen()
        expect(sheet.get_by_role("img", name="up 1 place")).to_be_visible()
        assert sheet.locator(".back, .passing").count() == 0


def test_the_sheet_hides_neither_the_last_move_nor_reactions_and_goes_when_someone_deals(player, server):
    deal_next_from(server, SHORT_ROUND)
    mine, other = between_people(server, rounds=2)
    one = player("phone")
    one.sit(mine)
    play_out([mine, other])
    sheet = one.page.locator("dialog.scores")
    with one.hurried():
        expect(sheet).to_be_visible()
    expect(sheet.locator(".reactions")).to_be_hidden()
    keep_company(one, other)
    expect(sheet.locator(".reactions")).to_be_visible()
    other.send("POST", "/reactions", {"reaction": "bravo"})
    for part in (".felt", ".bubble"):
        box = one.page.locator(part).bounding_box()
        assert box["y"] + box["height"] <= sheet.bounding_box()["y"] + 1
    other.act({"type": "next_round"}).raise_for_status()
    expect(one.page.locator(".notice")).to_contain_text("has dealt round 2")
    expect(sheet).to_have_count(0)
    one.press("Scores")
    expect(one.page.locator(".ranking li")).to_have_count(2)


def test_a_rematch_reaches_a_player_before_their_timer_runs(player, server):
    deal_next_from(server, SHORT_ROUND)
    mine, other = between_people(server, turn_seconds=3000)
    one = player("phone")
    one.sit(mine)
    play_out([mine, other])
    with one.hurried():
        expect(one.page.locator("dialog.scores")).to_be_visible()
    rematch = Seat(server, other.send("POST", "/rematch").json()["id"], other.token)
    expect(one.page.locator(".notice")).to_contain_text("has started a rematch")
    assert rematch.send("GET", "?detail=1").json()["unready"] == [mine.view()["you"]]
    one.press("Join")
    until(lambda: one.page.wait_for_timeout(50) or not rematch.send("GET", "?detail=1").json()["unready"])
    assert rematch.id in one.page.url


def test_a_timeout_is_told_until_it_is_read_even_after_a_reload(player):
    one = player("phone")
    seated(one, turn_seconds=2, bot_seconds=60)
    expect(one.page.locator(".notice")).to_contain_text("Your time ran out")
    one.page.reload()
    expect(one.page.locator(".notice")).to_contain_text("Your time ran out")
    one.press("OK")
    one.page.reload()
    expect(one.main).to_have_text("Waiting…")
    expect(one.page.locator(".notice")).to_be_hidden()


def test_a_hand_over_and_a_removal_are_told(player, server):
    host = server.create(seats=["human", "human"], bot_seconds=60)
    one = player("phone", locale="fr-FR")
    one.sit(host.join())
    host.send("PUT", "/seats/1/stand-in", {"active": True}).raise_for_status()
    expect(one.page.locator(".notice")).to_contain_text("Host a fait jouer un robot à votre place")
    host.send("PUT", "/seats/1", {"kind": "bot:easy"}).raise_for_status()
    expect(one.page.locator(".notice")).to_contain_text("hôte")
    expect(one.main).to_have_text("Vous regardez")


def test_a_table_that_fills_while_a_name_is_typed_says_so(player, server):
    host, one = server.create(seats=["human", "human"]), player("phone")
    one.open(f"/t/{host.id}")
    one.page.get_by_label("Your name").fill("Slow typ")
    host.join()
    expect(one.page.locator(".notice")).to_contain_text("The last seat has just been taken")


def test_a_removed_players_rounds_stay_theirs_on_the_sheet(player, server):
    deal_next_from(server, "cards5", "cards15")
    host = server.create("rami", ["human", "human"], rounds=3)
    play_out([host, host.join("Former guest")])
    host.send("PUT", "/seats/1", {"kind": "bot:easy"}).raise_for_status()
    one = player("phone")
    one.sit(host)
    expect(one.page.locator(".ranking")).to_contain_text("Former guest")
    one.press("Next round")
    expect(one.page.locator("dialog.scores")).to_have_count(0)
    host.play_round()
    with one.hurried():
        expect(one.page.locator(".scores")).to_contain_text("Former guest played the first round")


def test_a_freed_joker_is_told_to_be_laid_again(player):
    one = exercise(player(), "R4 J R6", "R5")
    one.move(one.piece("R5"), "0")
    expect(one.page.locator(".status.bad")).to_contain_text("must be laid again")


def test_with_every_card_laid_the_player_is_told_to_keep_one(player):
    one = exercise(player(), "4H 5H 6H", "7H", "rami")
    one.move(one.piece("7H"), "0")
    expect(one.page.locator(".status.bad")).to_contain_text("discard")
    one.press(one.main)
    expect(one.page.locator(".status.bad")).to_contain_text("take one card back")


def test_when_only_the_taken_card_is_left_the_status_is_not_green(player):
    one = exercise(player(), "4H 5H 6H", "7H 2C", "rami", taken="2C")
    one.move(one.piece("7H"), "0")
    expect(one.page.locator(".status.bad")).to_contain_text("just taken")


def test_on_an_empty_pool_the_hint_says_to_pass(player, server):
    def is_stuck(state):
        return state.turn == 0 and not state.pool

    one, seats = player(), ["human", *["bot:easy"] * 3]
    one.sit(stage(server, "tiles", seats, "stuck", is_stuck, lambda _: Action.draw(), rules={"opening": 120}))
    expect(one.main).to_have_text("Pass")
    one.press("Hint")
    expect(one.status).to_have_text("Nothing can be laid: pass")


@pytest.mark.parametrize("screen", ["phone", "laptop"])
def test_a_letter_dropped_on_its_joker_frees_it_and_one_dropped_beside_it_does_not(player, screen):
    one = exercise(player(screen), "M(A)ISON", "A", "letters")
    for across, melds in ((0.5, ["M A I S O N", "(A)"]), (0.95, ["M (A) A I S O N"])):
        one.drag(one.piece("A"), one.point(one.piece("(A)", False), across))
        assert one.melds() == melds
        one.press("Undo")


def test_tapped_letters_show_their_order(player):
    one = player("phone")
    one.open("/learn/letters")
    for letter in "ORA":
        one.tap(one.piece(letter))
    assert [one.piece(letter).locator(".order").inner_text() for letter in "ORA"] == ["1", "2", "3"]
    expect(one.status).to_contain_text("ORA")


@pytest.mark.parametrize("clicked", [".tool-shuffle", '.piece[data-code="K"]'])
def test_enter_ends_a_typed_turn_wherever_the_focus_is(player, clicked):
    one = player()
    one.open("/learn/letters")
    one.page.locator(clicked).focus()
    one.page.keyboard.type("orange")
    one.page.keyboard.press("Enter")
    expect(one.status).to_have_text("Well played!")


def test_after_a_long_wait_for_an_absent_player_a_bot_is_offered(player, server):
    host = server.create("rami", ["human", "human"], turn_seconds=3000, bot_seconds=60)
    one = player("phone")
    one.page.clock.install()
    one.sit(host.join())
    expect(one.status).to_contain_text("Waiting for Host to see the new deal")
    expect(one.page.locator(".notice")).to_be_hidden()
    one.page.clock.fast_forward(21_000)
    one.press("Let a bot play")
    expect(one.page.locator(".notice")).to_be_hidden()
    assert host.view()["seats"][0]["stand_in"] == "level3"


def test_a_table_agrees_to_a_word_that_was_refused(player, server):
    seats = between_people(server, "letters", rules={"opening": 3})
    seats.sort(key=lambda it: it.view()["you"] != it.view()["turn"])
    asker, other = player("phone"), player("phone")
    asker.sit(seats[0])
    other.sit(seats[1])
    word = sorted({it for it in seats[0].view()["rack"] if it not in "AEIOUY?"})[:4]
    for at, letter in enumerate(word):
        asker.move(asker.piece(letter), "0" if at else None)
    word = "".join(word)
    expect(asker.page.locator(".status.bad")).to_contain_text(word)
    for answer, told in (("Refuse", "does not accept"), ("Accept the word", "is accepted")):
        asker.press(asker.main)
        asker.press("Ask the table")
        expect(other.page.locator(".notice")).to_contain_text(f"would like to lay {word}")
        other.press(answer)
        expect(asker.page.locator(".notice")).to_contain_text(told)
    expect(asker.page.locator(".status.good")).to_be_visible()
    asker.press(asker.main)
    expect(other.page.locator(".game.my-turn")).to_be_visible()
    expect(other.page.locator(".notice")).to_be_hidden()
    assert seats[1].view()["table"] == [list(word)]
