from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from chevalet import Action, rami
from chevalet.games import KITS
from harness.oracles.rami_positions import random_rules
from tests.helpers import states_of

GAME, BOTS = rami.GAME, KITS["rami"].bots
hand = rami.Position.NOTATION.rack


def choice(bot, cards, rules, taken=None, other_cards=13):
    """Return what a bot that has drawn, and has not opened, does with a hand."""
    state = GAME.deal(rules, 2, "seed")
    racks = (hand(cards), state.racks[1][:other_cards])
    state = replace(state, racks=racks, phase="meld", taken=taken and hand(taken)[0])
    return BOTS[bot]().choose(GAME.view(state, 0))


def test_rounds_under_any_rules_end_and_no_bot_takes_a_card_only_to_put_it_back():
    takes = 0
    for seed in range(60):
        random = Random(seed)
        bots, rules = random.choices(sorted(BOTS), k=random.randint(2, 6)), random_rules(random)
        *_, end = states_of("rami", bots, seed, rules=rules.to_json())
        assert Counter(card for part in (*end.racks, *end.table, end.pool, end.discards) for card in part) == +Counter(
            rules.box
        )
        assert not any(move.kind == "draw" and move.piece for move in end.history)
        takes += sum(move.kind == "take" for move in end.history if rules.take_discard == "to_lay")
    assert takes > 20


@pytest.mark.parametrize("bot", BOTS)
def test_a_taken_card_is_laid_or_put_back(bot):
    rules = rami.Rules(take_discard="to_lay")
    assert choice(bot, "3S 4S 5S QD 2C 9H", rules, taken="QD") == Action.draw()
    assert str(choice(bot, "3S 4S 5S QD 2C 9H", rules, taken="5S").table) == "3S 4S 5S"


@pytest.mark.parametrize("bot", BOTS)
def test_melds_that_are_not_yet_an_opening_are_kept(bot):
    action = choice(bot, "KS KH KD 4C 5C 6C 2H 2S 8D 8H", rami.Rules.build("traditional"))
    assert (action.table, str(action.discard) in ("2H", "2S", "8D", "8H")) == ((), True)


def test_a_hand_of_groups_gives_one_up_for_the_chance_of_a_run():
    action = choice("greedy", "KS KH KD QS QH QC 2S 2H 2D 6S 6H 6C 7S 7H", rami.Rules.build("traditional"))
    assert str(action.discard) in ("2S", "2H", "2D", "6C")


def test_hard_opens_sooner_when_never_opening_is_costly():
    cards = "3S 4S 5S QD 2C 9H"
    assert not choice("hard", cards, rami.Rules(), other_cards=4).table
    assert choice("hard", cards, rami.Rules(unopened_penalty=100), other_cards=4).table
