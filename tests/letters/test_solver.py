from collections import Counter
from contextlib import suppress
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import Action, IllegalTurn, letters
from chevalet.letters import Tier, WordList
from chevalet.letters.solver.any_play import any_play
from chevalet.letters.solver.best import BUDGET, best_found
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
    if far and far.laid:
        assert letters.check(start, far.after).score == far.score
        assert far.proof == ("budget" if (far.score, len(far.laid)) > expected else "neighbourhood")
        assert (far.score, len(far.laid)) >= expected
        assert_steps_lead_to(far, start.rack)


def test_beyond_the_neighbourhood_two_words_make_one():
    start = letters.Position.parse("ART | SEL", "L", rules=letters.Rules(words=LIST))
    play = letters.best_play(start)
    near = letters.best_play(start, budget=0)
    assert (len(near.laid), near.after, near.proof) == (0, start.table, "budget")
    assert (str(play.after), play.score, play.proof) == ("STELLAR", 14, "budget")


def test_of_equal_plays_the_best_known_word_is_chosen():
    for best in ("AIMONS", "MAISON"):
        words = WordList.from_tiers("own", {"AIMONS": Tier.KNOWN, "MAISON": Tier.KNOWN, best: Tier.COMMON})
        assert (
            str(letters.best_play(letters.Position.parse("", "NOSIAM", rules=letters.Rules(words=words))).after) == best
        )


def can_lay(start):
    """Put every set of words that the tiles can spell, with the jokers in every place, to the referee."""
    tiles = Counter(str(tile.loose) for tile in (*start.rack, *start.table.pieces))
    jokers, fewest = tiles["?"], len(start.table.pieces) + 1
    words = [word for word in WORDS if (Counter(word) - tiles).total() <= jokers]
    for made in (it for count in range(1, tiles.total() // 3 + 1) for it in combinations(words, count)):
        text = "|".join(made)
        if (
            not fewest <= len(text) - len(made) + 1 <= tiles.total()
            or (Counter("".join(made)) - tiles).total() > jokers
        ):
            continue
        letters_at = [at for at, char in enumerate(text) if char != "|"]
        for places in (it for count in range(jokers + 1) for it in combinations(letters_at, count)):
            with suppress(IllegalTurn):
                return bool(letters.check(start, start.NOTATION.table(with_jokers(text, places))))
    return False


def test_none_means_that_there_is_no_play_and_a_small_table_gets_a_proof_or_a_play():
    generator, answers, rules = Random(1), Counter(), letters.Rules(words=LIST)
    for _ in range(150):
        first, *others = generator.sample(WORDS[:15], 3)
        table = [with_jokers(first, generator.choice([[], [], [1]])), *others]
        start = letters.Position.parse(table, generator.choices("AERSTLMX", k=generator.randint(1, 2)), rules=rules)
        if best_found(start, Tier.KNOWN, 0):
            continue
        play, is_complete = any_play(start, Tier.KNOWN, BUDGET)
        assert is_complete
        assert (play is not None) == can_lay(start) == (letters.best_play(start) is not None), start
        answers[play is None] += 1
    assert min(answers[True], answers[False]) >= 10


@pytest.mark.parametrize(
    ("table", "rack", "after"),
    [
        ("ABC | DEF | GHI", "J", "ABCDEFGHIJ"),
        ("ABC | DEF | GHI", "?", "ABCDEFGHI(J)"),
        ("(A)BC | DEF | GHI", "A", "ABCDEFGHI(J)"),
    ],
)
def test_a_play_that_needs_three_words_is_found_or_the_search_says_that_it_was_cut_short(table, rack, after):
    rules = letters.Rules(words=WordList.from_words(["ABC", "DEF", "GHI", "ABCDEFGHIJ"]))
    start = letters.Position.parse(table, rack, rules=rules)
    assert str(letters.best_play(start).after) == after
    short = letters.best_play(start, budget=1000)
    assert (len(short.laid), short.proof) == (0, "budget")
    assert letters.best_play(letters.Position.parse("ABC | DEF | GHI", "Z", rules=rules)) is None


@pytest.mark.parametrize("bot", ["greedy", "hard", "level5", "random"])
def test_a_bot_draws_when_its_search_finds_nothing_and_proves_nothing(bot):
    view = letters.GAME.view(letters.GAME.deal(letters.Rules(), 2, "seed"), 0)
    view = view._replace(position=letters.Position.parse("CHAT | MAISON", "W"))
    assert letters.BOTS[bot]().choose(view) == Action.draw()
