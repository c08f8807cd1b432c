"""Play by the accessibility tree and the keyboard alone."""

import re
from collections import Counter

import pytest

from chevalet.core.pieces import difference, minus
from chevalet.games import KITS
from harness.browser.axe import serious_violations
from harness.browser.listener import Listener
from harness.servers.for_pages import deal_next_from
from harness.servers.server import best_action, until
from harness.servers.staging import stage
from tests.web.held_requests import HeldRequests
from tests.web.staged import SHORT_ROUND, between_people, exercise

ENGLISH = {
    "locale": "en-GB",
    "door": "Play by typing",
    "line": "Your move",
    "rack": "Your rack",
    "meld": "Meld ",
    "turn": "Your turn",
    "over": (" win", "share"),
    "draw": "draw",
    "end": "end",
    "from": "from",
    "made": r"(laid|make) (a run from|a group of|the word)",
}
FRENCH = {
    "locale": "fr-FR",
    "door": "Jouer en écrivant",
    "line": "Votre coup",
    "rack": "Votre chevalet",
    "meld": "Combinaison ",
    "turn": "À vous de jouer",
    "over": (" gagn", "partagent"),
    "draw": "piocher",
    "end": "fin",
    "from": "depuis",
    "made": r"(posé|faire) (une suite\s:|une série\s:|le mot)",
}


def at_the_line(one, words=ENGLISH):
    """From where the focus has landed, one Tab and Enter reach the line."""
    ears = Listener(one)
    ears.expect_focus("paragraph")
    ears.keys.press("Tab")
    assert ears.focus.name == words["door"]
    ears.keys.press("Enter")
    ears.expect_focus("textbox", words["line"])
    return ears


def heard_position(ears, words, game, rules, opened):
    """Return the position that the names of the pieces give, and those names by their codes."""
    position_type, tree, names = KITS[game].game.position_type, ears.tree(), {}

    def code(button):
        name = button.name.split(",")[0]
        if game == "letters":
            return re.sub(r"joker \w+ (\w)", r"(\1)", name).replace("joker", "?")
        name = "joker" if name.startswith("joker") else name
        found = str(position_type.NOTATION.rack(name))
        names[found] = name
        return found

    rack = [code(it) for it in tree.all("group", words["rack"])[0].all("button")]
    table = [[code(it) for it in meld.all("button")] for meld in tree.all("group", words["meld"])]
    return position_type.parse(table, rack, opened, rules), names


def new_melds(play, names, words):
    """Name each meld that a play makes, with the melds that its pieces come from."""
    gone, made = difference(play.before, play.after)
    left = {}
    for meld in gone:
        number = next(at for at, it in enumerate(play.before, 1) if it == meld and at not in left)
        left[number] = Counter(map(str, meld))
        for joker in set(map(str, minus(meld, play.after.pieces))):  # At letters, it is given another face.
            yield f"swap {joker[1]} in {number}"
            left[number][joker[1]] += left[number].pop(joker)
    for meld in made:
        sources = []
        for piece in map(str, meld):
            if number := next((at for at, pieces in left.items() if pieces[piece]), None):
                left[number][piece] -= 1
                sources.append(number)
        pieces = " ".join(names[str(it)] for it in meld) if names else "".join(map(str, meld)).lower()
        yield f"{pieces} {words['from']} {' '.join(map(str, sorted(set(sources))))}" if sources else pieces


def card_steps(play, names):
    table = play.before
    for step in play.steps:
        cards = ", ".join(names[str(it)] for it in step.pieces)
        number = step.source and table.index(step.source[0]) + 1
        forms = {"make": cards, "add": f"add {cards} to {number}", "swap": f"swap {cards} in {number}"}
        yield forms.get(step.kind) or f"discard {cards}"
        table = step.apply(table)


@pytest.mark.parametrize(
    ("game", "seed", "words"),
    [("tiles", SHORT_ROUND, FRENCH), ("rami", "heard10", ENGLISH), ("letters", "heard1", ENGLISH)],
)
def test_a_whole_round(player, server, game, seed, words):
    one, kit = player(locale=words["locale"]), KITS[game]
    rules = {"language": "en"} if game == "letters" else {}
    one.sit(stage(server, game, ["human", "bot:greedy"], seed, lambda it: it.turn == 0, rules=rules, rounds=2))
    ears, opened, heard, typed = at_the_line(one, words), False, "", []
    while not any(it in heard.rpartition("\n")[2] for it in words["over"]):
        if game == "rami":
            assert "You drew" in ears.ask("draw", words["turn"])
        position, names = heard_position(ears, words, game, kit.game.rules(rules=rules), opened)
        play = kit.solver.solve(position)
        if game == "rami":
            typed.append("; ".join(card_steps(play, names)))
        else:
            typed.append("; ".join([*new_melds(play, names, words), words["end"]]) if play.laid else words["draw"])
        heard += "\n" + ears.ask(typed[-1], words["turn"], *words["over"])
        opened = opened or bool(play.laid)
        assert ears.focus.role in ("textbox", "dialog")
    assert [it for it in typed if re.search(rf"({words['from']}|to) \d", it)], "no meld of the table was used"
    assert re.search(rf"^(?!Host).*{words['made']}", heard, re.MULTILINE), "no meld of the opponent's was named"

    with one.hurried():
        ears.expect_focus("dialog")
    ears.tab_to({"fr-FR": "Manche suivante", "en-GB": "Next round"}[words["locale"]])
    one.pause()
    ears.keys.press("Enter")
    ears.hear("2 est distribuée", "Round 2 is dealt")
    ears.expect_focus("textbox", words["line"])


def test_after_play_now_the_focus_is_at_the_table_and_the_line_is_remembered(player, server):
    deal_next_from(server, SHORT_ROUND)
    one = player("phone")
    one.open()
    ears = Listener(one)
    one.page.get_by_role("button", name="Play now").press("Enter")
    ears.expect_focus("paragraph", "Tiles")
    ears.keys.press("Alt+1")
    assert ears.hear("You hold 14 tiles")
    assert not ears.tree().all("textbox")
    at_the_line(one)
    assert not serious_violations(one.page)
    one.page.reload()
    ears.expect_focus("textbox", "Your move")
    ears.type("close")
    ears.expect_focus("button", "Play by typing")
    assert not ears.tree().all("textbox")


def test_what_is_refused_is_said_and_changes_nothing_and_a_line_is_one_step(player):
    one = exercise(player(), "R1 R2 R3 R4 | R4 J R6", "B4 K4 R5 O9 O10 K13")
    ears, start = at_the_line(one), one.melds()
    ears.ask("game", one.page.locator(".task").inner_text()[:20])
    refused = {
        "4 red blue black": "red 4 is in melds 1 and 2",
        "swap red 5; orange 9 10 11": "You lack orange 11",
        "7 vert": "Unknown piece “vert” in what you typed",
        "undo": "nothing to undo",
        "end": "You have laid nothing",
    }
    for line, answer in refused.items():
        ears.ask(line, answer)
        assert one.melds() == start
    ears.ask("swap red 5", "Meld 2: run from red 4 to red 6. Meld 3: not a meld: joker. You have 5 tiles left.")
    ears.ask("end", "joker")
    ears.ask("draw", "You have changed the table")
    ears.ask("orange 9 10 joker; 4 red blue black from 1", "You have 1 tile left")
    assert one.melds() == ["R1 R2 R3", "R4 R5 R6", "O9 O10 J", "K4 R4 B4"]
    ears.ask("undo", "Back on your rack")
    assert one.melds() == ["R1 R2 R3 R4", "R4 R5 R6", "J"]
    ears.ask("reset", "Back on your rack: red 5")

    ears.tab_to("blue 4")
    for key, name in ("PageDown", "red 1"), ("End", "red 4"), ("PageDown", "red 4"), ("End", "red 6"):
        ears.keys.press(key)
        assert ears.focus.name == name
    ears.keys.press("Alt+2")
    ears.hear("Meld 2: run from red 4 to red 6, with a joker as red 5.")


def test_the_focus_leaves_a_button_that_can_no_longer_be_pressed(player):
    ears = Listener(exercise(player(), "", "R4 R5 R6"))
    ears.tab_to("red 4")
    ears.keys.press("Space")
    ears.keys.press("+")
    ears.tab_to("Undo")
    ears.keys.press("Enter")
    ears.expect_focus("button", "red 4")


def test_a_command_out_of_turn_twice_or_answered_late_does_nothing(player, server):
    mine, other = between_people(server, "rami", turn_seconds=600)
    one = player()
    one.sit(mine)
    ears = at_the_line(one)
    card = mine.view()["rack"][0]
    ears.ask(f"discard {card}", "First type “draw”")
    ears.type("draw")
    ears.keys.press("Enter")
    ears.hear("You drew")
    ears.ask("take", "You draw only once")
    assert re.search(r"Your turn\. \d+ minutes left\..* cards, has not opened", ears.ask("game", "left to draw"))

    held = HeldRequests(one, "**/api/pieces")
    ears.type(f"new {card}")
    ears.type("end")
    held.wait_for()
    mine.act({"type": "play", "table": [], "discard": card}).raise_for_status()
    ears.hear("discarded")
    held.release()
    assert "The table changed" in ears.hear("“end” was not done")
    ears.ask("draw", "You cannot play now")
    assert (one.melds(), other.detailed_view()["move_count"]) == ([], 2)


def test_a_command_does_not_wait_for_a_move_that_is_being_played_out(player, server):
    deal_next_from(server, SHORT_ROUND)
    mine, other = between_people(server)
    one = player(reduced_motion="no-preference")
    one.sit(other)
    ears = at_the_line(one)
    # With the page's timers stopped, nothing but the command can end the showing of a move.
    one.page.evaluate("void (window.setTimeout = () => 0)")
    while not (view := mine.view())["table"] or view["turn"] != other.view()["you"]:
        seat = mine if view["actions"] else other
        seat.act(best_action(view) if seat is mine else {"type": "draw"}).raise_for_status()
    ears.hear("laid a ")
    until(lambda: ears.tree().all("button", "Skip"))
    ears.ask("draw", "is playing")
    until(lambda: mine.view()["actions"], 30)


def test_behind_the_curtain_no_rack_is_read(player, server):
    one = player()
    one.sit(server.create(seats=["human"] * 2, neighbours=["Bo"]))
    ears = Listener(one)
    ears.expect_focus("button", "I am")
    ears.keys.press("Alt+1")
    assert ears.hear("hidden") == "The racks are hidden."
    one.pause()
    ears.keys.press("Enter")
    ears.expect_focus("paragraph")
    ears.keys.press("Alt+1")
    ears.hear("You hold 14 tiles")
