import pytest

from chevalet import Action, Pieces, tiles
from chevalet.games import KITS

GAME = tiles.GAME


def view_of(table, rack, opened=True):
    position = tiles.Position.parse(table, rack, opened)
    return GAME.view(GAME.deal(position.rules, 2, "seed"), 0)._replace(position=position, opened=(opened, True))


def laid_by_kind(view):
    found = KITS["tiles"].engine.candidates(view)
    assert found.pop("draw") == Action.draw()
    return {kind: str(Pieces(sorted(tiles.check(view.position, it.table).laid))) for kind, it in found.items()}


def test_each_kind_lays_what_its_name_says():
    assert laid_by_kind(view_of("R1 R2 R3 | K9 K10 K11 K12", "R4 K13 B5 B6 B7 O9 R9 J O1")) == {
        "most": "O1 R4 B5 B6 B7 R9 O9 K13 J",
        "no_joker": "R4 B5 B6 B7 R9 O9 K13",
        "one": "K13",
        "plain": "R4 B5 B6 B7 R9 O9 K13 J",
        "own_melds": "B5 B6 B7",
        "additions": "R4 R9 O9 K13",
        "loners": "R4 K13",
        "one_low": "R4",
        "keep_one": "B5 B6 B7 R9 O9 K13",
    }


def test_the_most_points_are_not_always_the_most_tiles():
    found = laid_by_kind(view_of("", "R1 R2 R4 R5 B13 O13 J"))
    assert (found["most"], found["points"]) == ("R1 R2 R4 R5 J", "B13 O13 J")


@pytest.mark.parametrize(("rack", "kinds"), [("K1 K2 K3", []), ("K11 R11 B11 K1 K2 K3", ["most", "one"])])
def test_an_opening_may_be_thin_but_not_too_low(rack, kinds):
    assert list(laid_by_kind(view_of("R1 R2 R3", rack, opened=False))) == kinds
