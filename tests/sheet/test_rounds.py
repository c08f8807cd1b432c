"""A round that people count scores as the same round does in a match."""

import pytest

from chevalet import MalformedInput, Tally
from chevalet.games import KITS
from chevalet.sheet import rounds
from chevalet.sheet.rounds import EnteredHand
from tests.helpers import states_of

NAMES = ["Anne", "Luc", "Zoé"]


def scored(game, *hands, preset=None, rules=None, doubled=False):
    """Score hands that are each a total, some pieces, or the fields of one."""
    game, names = KITS[game].game, NAMES[: len(hands)]
    fields = [it if isinstance(it, dict) else {"total" if isinstance(it, int) else "left": it} for it in hands]
    chosen = game.rules(preset, rules, len(hands))
    tallies = rounds.read_hands(game, chosen, [EnteredHand(**it) for it in fields], names)
    return rounds.score(game, chosen, tallies, doubled, names)


@pytest.mark.parametrize(
    ("game", "preset", "rules"),
    [
        ("tiles", None, None),
        ("tiles", "official", {"unopened_penalty": 100}),
        ("rami", "classic", None),
        ("rami", "traditional", None),
        ("letters", None, None),
        ("letters", "race", None),
    ],
)
def test_pieces_and_totals_both_give_the_scores_of_a_match(game, preset, rules):
    for seed in range(4):
        *_, state = states_of(game, ["greedy", "easy", "medium"], seed, preset, rules)
        result = KITS[game].game.result(state)
        seats = list(zip(state.racks, state.opened, state.points, strict=True))
        by_pieces = [{"left": rack.to_json(), "opened": opened, "points": points} for rack, opened, points in seats]
        by_totals = [{"total": rack.penalty, "opened": opened, "points": points} for rack, opened, points in seats]
        for hands in (by_pieces, by_totals):
            got = scored(game, *hands, preset=preset, rules=rules, doubled=getattr(state, "doubled", False))
            assert (got["scores"], got["places"], got["blocked"]) == (
                list(result.scores),
                list(result.places),
                result.blocked,
            )


def test_rounds_worked_out_on_paper():
    assert scored("tiles", "", "r5, j", 12)["scores"] == [0, -35, -12]
    assert scored("tiles", 3, 10, 12, preset="official") == {
        "totals": [3, 10, 12],
        "scores": [16, -7, -9],
        "places": [1, 2, 3],
        "blocked": True,
    }
    assert scored("rami", 0, 15, {"opened": False}, preset="traditional", doubled=True)["scores"] == [0, -30, -200]
    assert scored("letters", {"points": 80}, {"points": 95})["places"] == [2, 1]


@pytest.mark.parametrize(
    ("game", "hands", "more", "message"),
    [
        ("tiles", [0, 0], {}, "Anne and Luc both have nothing left"),
        ("tiles", [0, -5], {}, "Luc: enter the total without a minus sign"),
        ("tiles", [0, {}], {}, "Enter what Luc has left"),
        ("tiles", [0, {"left": "R5", "total": 6}], {}, "Luc: these pieces are worth 5"),
        ("tiles", ["R5 R5", "R5"], {}, "Luc has one R5 too many"),
        ("tiles", [0, "R5 Q"], {}, "what Luc has left"),
        ("tiles", [0, 5000], {}, "What Luc has left must be worth from 1 to 788"),
        ("tiles", [500, 500], {}, "more than the whole box"),
        ("tiles", [{"total": 0, "opened": False}, 5], {}, "Anne cannot have gone out"),
        ("tiles", [0, 5], {"doubled": True}, "never double"),
        ("rami", [5, 9], {"doubled": True, "preset": "traditional"}, "only doubled when somebody goes out"),
        ("rami", [0, "2H 3H 4H 5H 6H 7H 8H 2S 3S 4S 5S 6S 7S 8S"], {}, "Luc cannot have more than 13 cards"),
        ("letters", [{"points": 10_000}, {"points": 1}], {}, "Anne cannot score more than"),
    ],
)
def test_a_count_that_no_round_can_end_with_names_the_player(game, hands, more, message):
    with pytest.raises(MalformedInput, match=message):
        scored(game, *hands, **more)


@pytest.mark.parametrize(
    ("game", "tallies", "doubled"),
    [
        ("tiles", [Tally(0), Tally(0)], False),
        ("tiles", [Tally(0), Tally(-5)], False),
        ("tiles", [Tally(0), Tally()], False),
        ("tiles", [Tally(0, opened=False), Tally(5)], False),
        ("rami", [Tally(0), Tally(5)], True),
        ("rami", [Tally(0), Tally(5000)], False),
        ("letters", [Tally(points=5)], False),
    ],
)
def test_the_library_does_not_score_a_round_that_cannot_have_happened(game, tallies, doubled):
    with pytest.raises(MalformedInput):
        KITS[game].game.score_round(KITS[game].game.rules(), tallies, doubled)
