"""Nothing that is hidden can pass as a draft."""

from collections import Counter
from dataclasses import replace

import pytest

from chevalet.games import KITS
from chevalet.match import commands
from chevalet.match.views.drafts import moment_of, read_draft
from tests.match.played import applied, created, moments, started, token, with_state


def sent(match, rows, **more):
    number, move = moment_of(match)
    return {"type": "draft", "round": number, "move": move, "rows": rows} | more


def passes(match, rows, **more):
    return read_draft(match, match.state.turn, sent(match, rows, **more)) is not None


def with_melds(game):
    return next(it for it in moments(started(game)) if it.state.table and "play" in it.game.action_types(it.state))


@pytest.mark.parametrize("game", KITS)
def test_a_piece_is_named_only_as_often_as_the_table_has_it(game):
    checked = 0
    for match in moments(started(game)):
        state = match.state
        if "play" not in match.game.action_types(state):
            assert not passes(match, [])
            continue
        table, rack = state.table.to_json(), state.racks[state.turn]
        assert passes(match, [*table, [None] * len(rack)])
        assert not passes(match, [*table, [None] * len(rack), [None]])
        on_table = Counter(piece.loose for piece in state.table.pieces)
        for piece in {*rack, *state.pool[:3]}:
            assert not passes(match, [*table, [str(piece)]])
            assert passes(match, [[str(piece)]]) == (piece in on_table)
            checked += 1
    assert checked > 50


def test_a_joker_of_letters_may_change_its_face():
    match = started("letters")
    match = with_state(match, replace(match.state, table=match.game.position_type.NOTATION.table("MAI(S)")))
    assert [passes(match, [row]) for row in (["(N)"], ["?"], ["S"], ["(N)", "(S)"])] == [True, True, False, False]


def test_only_the_rows_are_passed_on_and_in_the_servers_own_spelling():
    match = started()
    match = with_state(match, replace(match.state, table=match.game.position_type.NOTATION.table("R4 J R6")))
    seat = match.state.turn
    draft = read_draft(match, seat, sent(match, [[], ["4R", "JOKER", None]], seat=5, rack=["R1"], move=False))
    assert draft == {"type": "draft", "seat": seat, "round": 1, "move": 0, "rows": [["R4", "J", None]]}
    assert draft["move"] is not False


@pytest.mark.parametrize("rows", ["R1", {}, [None], ["R1"], [[1]], [[[]]], [[{}]], [[""]], [["my rack"]], [[False]]])
def test_rows_that_cannot_be_read(rows):
    assert not passes(with_melds("tiles"), rows)


def test_only_the_player_who_may_play_drafts_and_only_for_the_present_move():
    match = with_melds("tiles")
    seat, (_, move) = match.state.turn, moment_of(match)
    assert read_draft(match, seat, sent(match, None))["rows"] is None
    assert read_draft(match, seat, {"round": 1, "move": move}) is None
    assert read_draft(match, 1 - seat, sent(match, [])) is None
    assert read_draft(created(), 0, sent(created(), [])) is None
    assert not passes(match, [], move=move - 1)
    assert not passes(match, [], round=2)
    assert not passes(applied(match, commands.stand_in(match, token(seat), seat, True, ())), [])
