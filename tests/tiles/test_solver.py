import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import MalformedInput, Pieces, Table, tiles
from chevalet.games import KITS
from chevalet.tiles.rules import JOKER, LADDERS
from chevalet.tiles.solver import best
from harness.oracles.cases import cases, position
from harness.oracles.tiles import HIGH_ONE_TILES, TILES, best_tiles
from tests.helpers import assert_steps_lead_to, random_table

CASES = cases("tiles", "tile-plays", "tricky-plays")


def solved(start, goal="tiles", tidy=False):
    """Return what the best play is worth and the melds that it leaves, once the referee has accepted it."""
    play = tiles.best_play(start, goal, tidy)
    if not play:
        return 0, len(start.table)
    assert sorted(tiles.check(start, play.after).laid) == sorted(play.laid)
    assert_steps_lead_to(play, start.rack)
    return len(play.laid) if goal == "tiles" else start.rules.penalty(play.laid), play.untouched


def test_every_case():
    assert len(CASES) == 466
    for case in CASES:
        start, expect = position(case), case["expect"]
        assert solved(start)[0] == expect["most_pieces"], case
        assert solved(start, "points")[0] == expect["most_points"], case
        assert solved(start, tidy=True) == (expect["most_pieces"], expect["untouched"]), case


def test_every_case_of_the_house_rules():
    listed = cases("tiles", "house-plays")
    assert len(listed) == 155
    for case in listed:
        assert solved(position(case))[0] == solved(position(case), tidy=True)[0] == case["expect"]["most_pieces"], case


def test_the_cases_that_strain_an_opening_are_proven_within_the_budget():
    free, large = cases("tiles", "slow")
    assert (solved(position(free))[0], solved(position(large), "points")[0]) == (32, 470)
    assert {tiles.best_play(position(case), case["goal"]).proof for case in (free, large)} == {"exact"}


@pytest.mark.parametrize("visits", [1, 30, 1000])
def test_a_search_that_is_cut_short_gives_a_legal_play_and_says_so(monkeypatch, visits):
    monkeypatch.setattr(best, "MOST_VISITS", visits)
    proofs = set()
    for case in [*CASES[::3], *cases("tiles", "house-plays")[::2]]:
        start, most = position(case), case["expect"]["most_pieces"]
        play = KITS["tiles"].solver.quick_play(start)
        assert solved(start)[0] == len(play.laid) <= most
        assert play.proof == "budget" or len(play.laid) == most
        assert tiles.best_play(start) is not None or most == 0
        proofs.add((play.proof, bool(play.laid)))
    assert {("budget", True), ("budget", False)} <= proofs


@st.composite
def positions(draw):
    """Positions in a few neighbouring numbers, where melds and jokers get in each other's way."""
    random = draw(st.randoms(use_true_random=True))
    large = random.random() < 0.4
    rules = tiles.Rules(
        sets=3 if large else 2,
        joker_count=4 if large else 2,
        jokers=random.choice(["swap", "free", "locked", "locked"]),
        high_one=random.random() < 0.4,
        opening_turn=random.choice(["locked", "free"]),
        opening=random.choice([0, 15, 30]),
        joker_penalty=random.choice([30, 30, 1, 5, 100]),
        opening_jokers=random.random() < 0.6,
    )
    width = random.randint(3, 6)
    low = random.choice([0, 13 - width, random.randint(0, 13 - width)])
    numbers = {*range(low + 1, low + width + 1)}
    if rules.high_one:
        numbers = {*range(random.randint(10, 12), 14), *range(1, random.randint(2, 4))}
    ladders = LADDERS
    if not large and random.random() < 0.1:  # Or all the numbers of one colour, for the longest runs.
        numbers, ladders = range(1, 14), LADDERS[:1]
    box = [tile for ladder in ladders for tile in ladder if tile.number in numbers] * rules.sets
    box += [JOKER] * random.randint(large * 3, rules.joker_count)
    deck, rarity = HIGH_ONE_TILES if rules.high_one else TILES, 6 if rules.jokers == "locked" else 25
    table, box = random_table(random, deck, tiles.Position.NOTATION, box, most=4, joker_rarity=rarity)
    rack = random.sample(box, min(len(box), random.randint(0, 7))) if random.random() < 0.5 else None
    if rack is None:
        rack = [JOKER] * box.count(JOKER) + random.sample(
            naturals := [it for it in box if it != JOKER], min(len(naturals), random.randint(0, 5))
        )
    return tiles.Position.parse(table, rack, random.random() < 0.7, rules)


@settings(max_examples=400)
@given(positions(), st.sampled_from(["tiles", "points"]))
def test_equals_the_integer_program(start, goal):
    worth, untouched = best_tiles(
        start.table.to_json(), start.rack.to_json(), start.opened, start.rules.to_json(), goal
    )
    assert solved(start, goal)[0] == worth
    assert solved(start, goal, tidy=True) == (worth, untouched)


@pytest.mark.parametrize(
    ("table", "rack", "jokers", "goal", "worth"),
    [
        ("K5 R5 J", "B5 O5", "free", "tiles", 1),
        ("", "K5 R5 B5 O5 J", "free", "points", 45),
        ("", "J J J", "free", "tiles", 0),
        ("", "J J K6 R6 B4 B5", "free", "tiles", 6),
        ("K3 R3 O3", "J B2 B1", "swap", "tiles", 3),
        ("R1 J J J", "K1 B1", "swap", "tiles", 2),
        ("J J J R4 R5 R6", "K4 B4 K5 B5 K6 B6", "swap", "tiles", 6),
    ],
)
def test_jokers_in_tight_corners(table, rack, jokers, goal, worth):
    start = tiles.Position.parse(table, rack, rules=tiles.Rules(jokers=jokers, sets=3, joker_count=4))
    assert best_tiles(start.table.to_json(), start.rack.to_json(), True, start.rules.to_json(), goal)[0] == worth
    assert solved(start, goal)[0] == worth


@pytest.mark.parametrize(
    ("table", "rack", "opened"),
    [
        ("K1 J B1 | K1 R1 O1", "K2 O2 B5 O3 J K4 R3", False),
        ("R4 R5 R6 J", "K7 B7 R7 K1 B1", False),
        ("K12 R12 B12 | K11 R11 B11 | K11 R11 B11 | K11 J J O11", "J J B12 R10 O11", False),
        ("K8 R8 B8 O8 | K9 R9 B9 O9 | K12 B12 O12", "J J J J B9 B8", True),
        ("K1 R1 B1 O1", "J J J", True),
        ("K2 B2 O2 | B11 B12 B13", "J J J J", True),
    ],
)
def test_free_openings_that_free_jokers_and_tidy_plays_with_four(table, rack, opened):
    rules = tiles.Rules(opening=0, opening_turn="free", sets=3, joker_count=4)
    start = tiles.Position.parse(table, rack, opened, rules)
    assert solved(start, tidy=True) == best_tiles(start.table.to_json(), rack.split(), opened, rules.to_json(), "tiles")


def test_the_whole_box_of_three_sets():
    rules = tiles.Rules(sets=3, joker_count=4)
    rack = Pieces(tile for tile, copies in rules.box.items() for _ in range(copies))
    assert solved(tiles.Position(Table(), rack, False, rules))[0] == 160


def test_untouched_melds_keep_their_place():
    start = tiles.Position.parse("O9 O10 O11 | K5 R5 B5 O5 | B1 B2 B3", "O6 O7")
    assert str(tiles.best_play(start, tidy=True).after) == "O9 O10 O11 | K5 R5 B5 | B1 B2 B3 | O5 O6 O7"


def test_out_of_budget_the_play_is_still_best_and_says_so(monkeypatch):
    case = max(CASES, key=lambda it: it["table"].count("|") - it["expect"]["untouched"])
    assert tiles.best_play(position(case), tidy=True).proof == "exact"
    monkeypatch.setattr(best, "MOST_VISITS", 3000)
    assert tiles.best_play(position(case), tidy=True).proof == "tidy_unproven"
    assert solved(position(case), tidy=True)[0] == case["expect"]["most_pieces"]


@pytest.mark.parametrize("options", [{}, {"goal": "points"}, {"tidy": True}])
def test_a_batch_gives_the_same_plays(options):
    starts = [position(case) for case in CASES + cases("tiles", "house-plays")]
    assert tiles.best_plays(starts, **options) == [tiles.best_play(start, **options) for start in starts]


@pytest.mark.parametrize(
    ("table", "rack", "steps"),
    [
        (
            "R4 J R6",
            "R5 K9 B9 O1",
            [
                "Put R5 (from your rack) in place of the joker in R4 J R6, and set the joker aside",
                "Lay K9 J B9 with K9 B9 (from your rack) and J (set aside earlier)",
            ],
        ),
        (
            "B6 B7 B8 B9 B10",
            "B8",
            ["Split B6 B7 B8 B9 B10 after B7", "Add B8 (from your rack) to B6 B7, making B6 B7 B8"],
        ),
    ],
)
def test_steps_read_as_a_person_would_say_them(table, rack, steps):
    play = tiles.check(
        tiles.Position.parse(table, rack), {"R": "R4 R5 R6 | K9 J B9", "B": "B6 B7 B8 | B8 B9 B10"}[table[0]]
    )
    assert [str(step) for step in play.steps] == steps


def test_an_unknown_goal_is_refused():
    with pytest.raises(MalformedInput, match="most"):
        tiles.best_play(tiles.Position.parse("", "R1"), goal="most")
