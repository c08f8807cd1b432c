from collections import Counter
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import IllegalTurn, letters
from chevalet.letters import WordList
from tests.helpers import assert_steps_lead_to

WORDS = [
    "ART",
    "RAT",
    "TAS",
    "SEL",
    "LES",
    "MER",
    "RATS",
    "TRES",
    "SALE",
    "MARS",
    "RAME",
    "LAME",
    "SALER",
    "ARMES",
    "METAL",
    "ALERTE",
    "MALTES",
    "STELLAR",
]
LIST = WordList.from_words(WORDS)


def with_jokers(word, places):
    return "".join(f"({letter})" if at in places else letter for at, letter in enumerate(word))


def brute_force(start):
    """Put every one or two words, with jokers in every place, to the referee."""
    best, table = (0, 0), [str(word) for word in start.table]
    for taken in [None, *range(len(table))]:
        pool = Counter(str(tile.loose) for tile in (*start.rack, *(() if taken is None else start.table[taken])))
        for first, second in [*combinations(WORDS, 2), *((word, "") for word in WORDS)]:
            if (Counter(first + second) - pool).total() > pool["?"]:
                continue
            for places in (
                it for count in range(pool["?"] + 1) for it in combinations(range(len(first + second)), count)
            ):
                made = [with_jokers(first, places), with_jokers(second, [at - len(first) for at in places])]
                try:
                    play = letters.check(
                        start, start.NOTATION.table([*(it for at, it in enumerate(table) if at != taken), *made])
                    )
                except IllegalTurn:
                    continue
                best = max(best, (play.score, len(play.laid)))
    return best


@st.composite
def positions(draw):
    random = draw(st.randoms(use_true_random=True))
    jokers, table = 2, []
    for word in random.sample(WORDS, random.randint(0, 3)):
        places = random.sample(range(len(word)), min(jokers, random.choice([0, 0, 1, 1, 2])))
        table, jokers = [*table, with_jokers(word, places)], jokers - len(places)
    rack = random.sample("AAEERRSSTTLMX", random.randint(1, 7)) + ["?"] * random.randint(0, jokers)
    rules = letters.Rules(opening=5, refill=random.choice([0, 7, 7]), words=LIST)
    return letters.Position.read(table, rack, random.random() < 0.8, rules, None)


@settings(max_examples=150)
@given(positions())
def test_is_exact_in_its_neighbourhood_and_no_worse_beyond(start):
    expected = brute_force(start)
    near, far = letters.best_play(start, budget=0), letters.best_play(start)
    assert ((near.score, len(near.laid)) if near else (0, 0)) == expected
    if far:
        assert letters.check(start, far.after).score == far.score
        assert far.proof == ("budget" if (far.score, len(far.laid)) > expected else "neighbourhood")
        assert (far.score, len(far.laid)) >= expected
        assert_steps_lead_to(far, start.rack)


def test_beyond_the_neighbourhood_two_words_make_one():
    start = letters.Position.parse("ART | SEL", "L", rules=letters.Rules(words=LIST))
    play = letters.best_play(start)
    assert letters.best_play(start, budget=0) is None
    assert (str(play.after), play.score, play.proof) == ("STELLAR", 14, "budget")


def test_of_equal_plays_the_best_known_word_is_chosen():
    assert str(letters.best_play(letters.Position.parse("", "NOSIAM", opened=False)).after) == "MAISON"
