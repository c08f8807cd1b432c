import pytest

from chevalet import MalformedInput, tiles
from chevalet.games import KITS
from chevalet.study.catalogue import game_info
from chevalet.support.text import LANGUAGES, Text, catalogue
from tests.support.built_keys import OPTIONS, RULES


def test_the_catalogue_says_what_a_large_table_of_tiles_gets():
    large = {
        "rules": {"sets": 3, "joker_count": 4},
        "options": {"sets": {"min": 3, "max": 3}, "joker_count": {"min": 0, "max": 4}},
    }
    assert {name: game_info(kit, {})["by_seats"] for name, kit in KITS.items()} == {
        "tiles": [{"seats": 5, **large}, {"seats": 6, **large}],
        "rami": [],
        "letters": [],
    }


@pytest.mark.parametrize(("game", "name"), [(game, name) for game, name, _ in OPTIONS])
def test_a_refused_option_is_named_in_french_and_not_by_its_key(game, name):
    with pytest.raises(MalformedInput) as error:
        RULES[game].build(rules={name: 999})
    assert error.value.code == "bad_rule"
    assert error.value.message("fr").startswith(("Le ", "La ", "L’"))


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"opening": 999}, "L’ouverture ne peut pas valoir « 999 » ; il faut un nombre entier de 0 à 120"),
        ({"jokers": "x"}, "La règle des jokers ne peut pas valoir « x » ; valeurs possibles : swap, free, locked"),
    ],
)
def test_a_refused_option_says_what_to_type(rules, message):
    with pytest.raises(MalformedInput) as error:
        tiles.Rules.build(rules=rules)
    assert error.value.message("fr") == message


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("count", [1, 2])
def test_a_refused_turn_gives_the_fault_then_the_rule_and_fits_the_status_line(language, count):
    fields = {"pieces": "R11 B11", "piece": "10H", "meld": "10H JH QH KH", "total": 24, "needed": 30, "count": count}
    for key, sentence in catalogue("messages", language).items():
        if key.startswith("illegal.") and sentence != "{fault}":
            text = Text(key, **fields).render(language)
            assert ": " in text, key
            assert len(text) <= 130, key
