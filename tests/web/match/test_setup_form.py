import pytest
from playwright.sync_api import expect

from chevalet.games import KITS
from harness.servers.staging import stage
from tests.support.built_keys import RULES


def new_form(player, **options):
    one = player("phone", **options)
    one.open("/new")
    one.page.locator("summary").click()
    return one, lambda name: one.page.locator(f"[name={name}]")


def test_a_wrong_number_gets_a_plain_sentence_and_is_not_sent(player):
    one, control = new_form(player, locale="fr-FR")
    for typed in ("", "121", "-1", "2.5"):
        control("opening").fill(typed)
        one.page.locator("summary").click()
        one.press("Créer la table")
        expect(one.page.get_by_role("alert")).to_have_text("Indiquez un nombre entier de 0 à 120.")
        expect(control("opening")).to_be_focused()
        expect(control("opening")).to_be_in_viewport()
        control("opening").fill("25")
        expect(one.page.get_by_role("alert")).to_have_count(0)
    one.press("Créer la table")
    assert one.seat().view()["rules"]["opening"] == 25


def test_five_seats_show_the_box_that_they_get(player):
    one, control = new_form(player)
    for seats, box in (("5", ["3", "4"]), ("4", ["2", "2"]), ("6", ["3", "4"])):
        control("players").select_option(seats)
        assert [control(name).input_value() for name in ("sets", "joker_count", "preset")] == [*box, "classic"]
    control("sets").fill("2")
    expect(one.page.get_by_role("alert")).to_have_text("With 6 players, this must be 3.")
    control("preset").select_option("official")
    one.press("Create the table")
    rules = one.seat().view()["rules"]
    assert (rules["sets"], rules["joker_count"], rules["jokers"]) == (3, 4, "free")
    one.press("Change the rules")
    expect(control("preset")).to_have_value("official")


@pytest.mark.parametrize("game", KITS)
def test_a_change_of_any_house_rule_ends_the_preset_and_the_preset_undoes_it(player, game):
    one, control = new_form(player)
    control("game").select_option(game)
    names = one.page.locator("details [name]").evaluate_all("all => all.map(it => it.name)")
    assert set(names) == RULES[game].options().keys() - {"language", "timeout_draw"}
    for name in names:
        usual = getattr(RULES[game](), name)
        other = next(it for it in reversed(RULES[game].options()[name]) if it != usual)
        if isinstance(other, bool):
            control(name).set_checked(other)
        else:
            (control(name).fill if isinstance(other, int) else control(name).select_option)(str(other))
        expect(control("preset")).to_have_value("custom")
        control("preset").select_option("classic")
        shown = control(name).is_checked() if isinstance(other, bool) else control(name).input_value()
        assert str(shown) == str(usual)


def test_the_language_of_the_words_goes_with_any_preset(player):
    one, control = new_form(player)
    control("game").select_option("letters")
    control("language").select_option("fr")
    control("preset").select_option("race")
    one.press("Create the table")
    assert one.seat().view()["rules"] == {"language": "fr", "opening": 6, "refill": 0, "ranking": "points"}


def test_the_form_shows_values_that_its_lists_do_not_offer(player, server):
    one = player()
    one.sit(server.create(seats=["human"] * 2, rounds=30, turn_seconds=45, bot_seconds=7))
    one.press("Change the rules")
    expect(one.page.locator("dialog option:checked")).to_contain_text(["30", "45 s", "7 s"])
    expect(one.page.get_by_role("dialog")).to_contain_text("where a picked piece fits")


@pytest.mark.parametrize(
    ("game", "setup", "said", "unsaid"),
    [
        ("letters", {"preset": "race"}, ["Words score nothing", "1 point for each letter left"], "highest score"),
        ("letters", {}, ["highest score wins", "filled up to 7", "on the joker itself"], "marked with its points"),
        ("tiles", {"preset": "official"}, ["the winner gains them all", "may change its value"], "keeps its value"),
        ("tiles", {}, ["30 points or more", "tap that mark", "lights up the melds", "to zoom"], "gains them all"),
        ("rami", {"rules": {"opening": 51}, "hints": False}, ["worth 51 points or more", "marked spot"], "lights up"),
        (
            "rami",
            {"preset": "traditional"},
            ["and 4 jokers", "Pure run: yes", "put it back", "loses 100"],
            "throw back",
        ),
    ],
)
def test_the_rules_dialog_describes_the_rules_in_force(player, server, game, setup, said, unsaid):
    one = player()
    one.sit(stage(server, game, ["human", "bot:easy"], "rules", bot_seconds=60, **setup))
    one.press("The rules")
    text = one.page.get_by_role("dialog").inner_text()
    assert [it for it in said if it not in text] == []
    assert [it for it in (unsaid, "undefined", "{") if it in text] == []


@pytest.mark.parametrize(
    ("kind", "english", "french"), [("level3", "Cat", "Chat"), ("medium", "Medium bot", "Robot moyen")]
)
def test_the_bot_that_takes_a_seat_is_named_in_both_languages(player, server, kind, english, french):
    seat, one = server.create("tiles", ["human"] * 2, bot_seconds=60), player()
    seat.join()
    seat.send("PUT", "/seats/1", {"kind": f"bot:{kind}"}).raise_for_status()
    one.sit(seat)
    one.press("Menu")
    expect(one.page.locator(".people bdi").last).to_have_text(english)
    one.page.locator("[name=page-language]").select_option("fr")
    expect(one.page.locator(".seat").first).to_have_attribute("title", french)
