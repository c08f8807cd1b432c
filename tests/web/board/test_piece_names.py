"""Sentences show pieces as the player sees them, and the solver page reads what the player types."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.browser.layout import layout_faults
from tests.web.staged import exercise, seated

CODE = re.compile(r"\b([KRBO]\d+|(\d+|[AJQK])[SHDC]|JK)\b")


@pytest.fixture
def small_french_phone(player):
    return player("small phone", locale="fr-FR")


def test_a_long_refusal_fits_and_its_cards_can_be_read_and_heard(small_french_phone):
    one = exercise(small_french_phone, "AH-KH", "QS 2C", "rami")
    one.move(one.piece("QS"), "0")
    cards = one.status.get_by_role("img", name=re.compile("valet de cœur, dame de cœur.*"))
    expect(cards.locator(".index")).to_have_text(["A", "2", "R", "D"])
    assert cards.locator(".suit-S").evaluate("it => parseFloat(getComputedStyle(it).fontSize)") >= 15
    expect(one.status).not_to_contain_text(CODE)
    assert layout_faults(one.page) == []


def test_a_position_is_typed_in_words_and_its_faults_are_shown_in_tiles(small_french_phone):
    one = small_french_phone
    one.open("/solver?table=k1-3,+k5-7&rack=7+vert")
    expect(one.page.get_by_role("alert")).to_contain_text("R7, N13, J (N ou K noir, R rouge")
    one.press("Corriger le texte")
    dialog, rack = one.page.get_by_role("dialog"), one.page.locator('input[name="rack"]')
    expect(rack).to_have_value("7 vert")
    rack.fill("7 noir, 7 noir")
    one.press("Appliquer")
    expect(dialog.get_by_role("alert").get_by_role("img", name="7 noir")).to_be_visible()
    dialog.locator("textarea").fill("k1-3, noir 5 noir 6 noir 8")
    one.press("Appliquer")
    one.page.wait_for_url("**table=K1+K2+K3+%7C+K5+K6+K8&rack=K7+K7*")
    one.press("Meilleur coup")
    expect(one.page.get_by_role("alert").get_by_role("img", name="5 noir, 6 noir, 8 noir")).to_be_visible()
    expect(one.page.get_by_role("alert")).not_to_contain_text(CODE)
    one.press("Notation, règles et lien")
    expect(dialog.locator("textarea")).to_have_value("N1 N2 N3\nN5 N6 N8")


def test_in_letters_only_jokers_are_drawn(player):
    one = player()
    one.open("/solver?game=letters&table=J(A)")
    one.press("Best play")
    expect(one.page.get_by_role("alert").get_by_role("img")).to_have_accessible_name("joker as A")


def test_a_damaged_record_names_its_cards(small_french_phone):
    record = json.loads((Path(__file__).parents[2] / "formats/record-1-rami.json").read_bytes())
    play = next(turn["action"] for turn in record["rounds"][0]["turns"] if turn["action"]["type"] == "play")
    play["table"] = [["QH", "QH", "QS", "QS"]]
    one = small_french_phone
    one.open("/review")
    file = {"name": "partie.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    one.page.locator('input[type="file"]').set_input_files(file)
    expect(one.page.get_by_role("alert").get_by_role("img", name="dame de cœur")).to_be_visible()


def test_a_search_that_was_cut_short_does_not_say_that_nothing_can_be_laid(player):
    one = player()
    nothing = {"laid": [], "after": [], "steps": [], "frames": [], "discard": None, "score": 0, "proof": "budget"}
    one.page.route("**/api/solve", lambda route: route.fulfill(json=nothing | {"moves": []}))
    one.page.route("**/api/tables/*/hint*", lambda route: route.fulfill(json={"possible": False, "cut_short": True}))
    one.open("/solver?rack=K1")
    one.press("Best play")
    expect(one.page.get_by_role("dialog", name="No play found")).to_contain_text("there may be one")
    seated(one)
    one.press(one.page.locator(".tool-hint"))
    expect(one.status).to_contain_text("there may be one")
