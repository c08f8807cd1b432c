import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import MalformedInput, rami
from chevalet.core.pieces import minus
from chevalet.games import KITS
from chevalet.rami.rules import CARDS, JOKER
from harness import oracles
from harness.cases import cases, position
from harness.rami_oracle import best_rami
from tests.helpers import assert_steps_lead_to, random_table


def solved(start):
    play = KITS["rami"].solve(start)
    assert sorted(rami.check(start, play.after, play.discard).laid) == sorted(play.laid)
    assert_steps_lead_to(play, start.rack)
    return len(play.laid), minus(start.rack, [*play.laid, play.discard]).penalty


def test_every_case():
    listed = cases("rami", "rami-plays", "tricky-plays")
    assert len(listed) == 273
    for case in listed:
        assert solved(position(case)) == (case["expect"]["most_pieces"], case["expect"]["penalty_left"]), case


@st.composite
def positions(draw):
    random = draw(st.randoms(use_true_random=True))
    numbers = random.choice([(1, 2, 3, 4, 5), (1, 10, 11, 12, 13), (1, 2, 3, 12, 13), (5, 6, 7, 8, 9)])
    box = [card for card in CARDS if card.number in numbers] * 2 + [JOKER] * 6
    table, box = random_table(random, oracles.CARDS, rami.Position.NOTATION, box, most=3, joker_rarity=6)
    hand = random.sample(box, random.randint(2, 10))
    rules = rami.Rules(opening=random.choice([0, 30, 51]))
    return rami.Position.parse(table, hand, random.random() < 0.6, rules, random.choice([None, hand[0]]))


@settings(max_examples=200)
@given(positions())
def test_equals_the_integer_program(start):
    taken = start.taken and str(start.taken)
    assert solved(start) == best_rami(
        start.table.to_json(), start.rack.to_json(), start.opened, start.rules.opening, taken
    )


def test_with_nothing_to_lay_there_is_no_play_but_a_discard():
    start = rami.Position.parse("", "AS 9H 4D", taken="AS")
    assert (rami.best_play(start), str(rami.best_discard(start))) == (None, "9H")


def test_a_hand_past_the_limit_is_refused():
    with pytest.raises(MalformedInput, match="20"):
        rami.best_play(rami.Position.parse("", CARDS[:21]))
