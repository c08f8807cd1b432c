"""Mending, in all three games."""

from collections import Counter
from random import Random

import pytest

from chevalet import MalformedInput, Pieces, letters, rami, tiles
from chevalet.games import KITS
from chevalet.study.solve.mendings import mend_first, mending_json
from harness.oracles.spoilt import full_table, most_kept, most_words_kept, spoilt
from harness.oracles.tiles import CARDS, HIGH_ONE_TILES, TILES
from tests.helpers import assert_steps_lead_to

CASES = 40
WORDS = [
    "ARC",
    "CAR",
    "ART",
    "RAT",
    "SAC",
    "CAS",
    "TAS",
    "ARCS",
    "CARTE",
    "TRACE",
    "SEC",
    "EST",
    "RESTE",
    "ETE",
    "RATS",
]


def assert_sound(game, mending, rules):
    """The table is valid, has the very pieces, and is where the steps lead."""
    kit = KITS[game]
    if mending.after is None:
        rows = [[piece.loose for piece in mending.before[at]] for at in mending.faulty]
        rest = Counter(piece for row in rows for piece in row) - Counter(mending.left_over)
        assert mending.left_over and Counter(mending.left_over) <= Counter(piece for row in rows for piece in row)
        without = [*mending.valid, *[[piece] for piece in rest.elements()]]
        assert (
            kit.solver.mend(kit.game.position_type.read(without, "", True, rules, None, spoilt=True)).after is not None
        )
        return
    kit.game.position_type.parse(mending.after, rules=rules)
    assert sorted(it.loose for it in mending.after.pieces) == sorted(it.loose for it in mending.before.pieces)
    assert_steps_lead_to(mending, Pieces())


@pytest.mark.parametrize(
    ("game", "deck", "rules"),
    [
        (tiles, TILES, tiles.Rules()),
        (tiles, HIGH_ONE_TILES, tiles.Rules(high_one=True, jokers="locked", sets=3, joker_count=4)),
        (rami, CARDS, rami.Rules()),
        (rami, CARDS, rami.Rules(jokers_per_meld="one", joker_count=4)),
    ],
    ids=["tiles", "house tiles", "rami", "one joker"],
)
def test_the_most_melds_are_kept_as_an_integer_program_finds(game, deck, rules):
    jokers_each, seen = rules.reader.most_jokers, Counter()
    for seed in range(CASES):
        random = Random(seed)
        # A few neighbouring numbers, so that melds can be remade in many ways.
        numbers = random.choice([(1, 2, 3, 4, 5), (1, 2, 11, 12, 13)])
        box = Counter({str(piece): count for piece, count in rules.box.items() if piece.number in numbers})
        box[deck.joker] = random.randint(0, rules.joker_count)
        melds = [it.written for it in deck.melds(list(box), min(2, jokers_each))]
        table = full_table(random, melds, box, random.randint(6, 24))
        strangers = random.sample(sorted(box.elements()), random.randint(1, 3))
        rows = spoilt(random, table, random.randint(0, 2), strangers)
        valid = [row for row in rows if deck.readings(row) and row.count(deck.joker) <= jokers_each]
        mending = game.mend(rows, rules)
        expected = most_kept(deck, valid, [piece for row in rows for piece in row], jokers_each)
        assert (None if mending.after is None else mending.kept, mending.proof) == (expected, "exact"), rows
        assert_sound(game.GAME.name, mending, rules)
        seen[None if mending.after is None else min(mending.broken, 2)] += 1
    assert {None, 1, 2} <= seen.keys()


def test_the_most_words_are_kept_as_trying_every_table_finds():
    rules, seen = letters.Rules(words=letters.WordList.from_words(WORDS)), set()
    for seed in range(2 * CASES):
        random = Random(seed)
        table = [list(word) for word in random.sample(WORDS, random.randint(1, 3))]
        if seed % 3 == 0:
            table[0][0] = f"({table[0][0]})"
        rows = spoilt(random, table, random.randint(0, 1), random.sample("ACERST?", random.randint(1, 3)))
        mending = letters.mend(rows, rules)
        pieces = Counter(str(piece.loose) for piece in mending.before.pieces)
        expected = most_words_kept(WORDS, [bytes(word).decode() for word in mending.valid], pieces)
        assert (None if mending.after is None else mending.kept, mending.proof) == (expected, "exact"), rows
        assert_sound("letters", mending, rules)
        seen.add(None if mending.after is None else mending.broken)
    assert {None, 0, 1, 2} <= seen


@pytest.mark.parametrize(
    ("game", "table", "after", "kept"),
    [
        (tiles, "R1 K5 R2 B5 R3 O5", "R1 R2 R3 | K5 B5 O5", 0),
        (tiles, "R6 R4 R5 | K9 O9 B9", "R6 R4 R5 | K9 O9 B9", 2),
        (tiles, "", "", 0),
        (tiles, "R4 J R6 | R5 | K9 | B9", "R4 R5 R6 | K9 B9 J", 0),
        (rami, "QS KS | 2H 3H 4H | AS", "QS KS AS | 2H 3H 4H", 1),
        (letters, "MAISON | MAISON | Z?O", "MAISON | AIMONS | Z(O)O", 1),
    ],
)
def test_worked_tables(game, table, after, kept):
    rules = letters.Rules(words=letters.WordList.from_words(["maison", "aimons", "zoo"])) if game is letters else None
    mending = game.mend(table, rules)
    assert (sorted(map(sorted, mending.after)), mending.kept) == (
        sorted(map(sorted, game.Position.parse(after, rules=rules).table)),
        kept,
    )


def test_loose_pieces_are_picked_up_in_one_step():
    assert list(map(str, rami.mend("8S | 5H 6H 7H | 8D | JK").steps)) == [
        "Set aside 8S 8D JK",
        "Lay 8S 8D JK (set aside earlier)",
    ]


def test_jokers_alone_are_no_meld():
    assert tiles.mend("J J J", tiles.Rules(joker_count=4)).after is None
    assert rami.mend("5H JK JK").after is None


def test_an_offensive_word_is_kept_but_never_made():
    word = next(it for it in letters.Rules().word_list.offensive() if len(it) == 5 and it != it[::-1])
    rules = letters.Rules(words=letters.WordList.from_words([word, "eau"]))
    assert letters.mend([word, "UAE"], rules).kept == 1
    assert letters.mend([word[::-1], "UAE"], rules).after is None


@pytest.mark.parametrize(
    ("game", "table"), [("tiles", "R1 K5 R2 B5 R3 O5"), ("rami", "2H 9S 3H 9D 4H 9C"), ("letters", "NOSIAM")]
)
def test_a_search_that_reaches_its_limit_never_says_that_there_is_no_table(game, table, monkeypatch):
    monkeypatch.setattr(KITS[game].solver.mender, "WORK", 1)
    answer = mending_json({"game": game, "table": table})
    assert (answer["outcome"], answer["after"], "There may be one" in answer["message"]) == ("cut_short", None, True)
    with pytest.raises(MalformedInput) as refused:
        mend_first({"game": game, "table": table})
    assert refused.value.code == "mend_cut_short"


@pytest.mark.parametrize("game", [tiles, rami])
def test_at_any_limit_what_is_called_exact_is_so(game, monkeypatch):
    deck, rules, proofs = TILES if game is tiles else CARDS, game.Rules(joker_count=2), set()
    for seed in range(8, 19):
        random, box = Random(seed), Counter({str(piece): count for piece, count in rules.box.items()})
        table = full_table(random, [it.written for it in deck.melds(list(box), 1) if len(it.shown) < 5], box, 60)
        rows = spoilt(random, table, 2, random.sample(sorted(box.elements()), 2))
        whole = game.mend(rows, rules)
        for work in (300, 1000, 3000, 10_000):
            with monkeypatch.context() as patch:
                patch.setattr(KITS[game.GAME.name].solver.mender, "WORK", work)
                mending = game.mend(rows, rules)
            proofs.add(mending.proof)
            if mending.proof == "exact":
                assert (mending.after is None, mending.kept) == (whole.after is None, whole.kept)
            if mending.after is not None:
                assert_sound(game.GAME.name, mending, rules)
    assert proofs == {"exact", "tidy_unproven", "budget"}


@pytest.mark.parametrize(("game", "work"), [("tiles", 100), ("rami", 5000), ("letters", 100_000)])
def test_a_hard_heap_stops_within_four_limits_of_work(game, work):
    kit, spent = KITS[game], []

    class Counted(kit.solver.mender):
        WORK = work

        def __setattr__(self, name, value):
            if name == "work":
                spent.append(max(0, getattr(self, "work", 0) - value))
            super().__setattr__(name, value)

    rules = kit.game.rules()
    pieces = [str(piece) for piece, count in rules.box.items() for _ in range(count)]
    rows = spoilt(Random(0), [], 0, Random(0).sample(pieces, 70))
    mending = Counted(kit.game.position_type.read(rows, "", True, rules, None, spoilt=True)).mend()
    assert mending.proof != "exact"
    # A search of words first lists those that the letters can make, which it cannot stop half way.
    listing = 2 * len(rules.word_list) if game == "letters" else 0
    assert work <= sum(spent) < 4.5 * (work + listing)


def test_what_cannot_be_read_is_refused():
    with pytest.raises(MalformedInput, match="One R1 too many"):
        tiles.mend("R1 | R1 | R1")
    with pytest.raises(MalformedInput, match=r"Expected tiles\.Rules"):
        tiles.mend("R1", rami.Rules())
