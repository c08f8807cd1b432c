import json
from dataclasses import replace
from functools import cache

import pytest

from chevalet import Action, MalformedInput, Pieces, Table, records
from chevalet.core.deal import unseen
from chevalet.core.state import put
from chevalet.games import KITS
from chevalet.study.review import coach
from chevalet.study.review.reasons import reason
from harness.servers.recorded import looking_ahead, record_of, turns_of, verdict_on

GAMES = ["tiles", "rami"]


def greedy(game):
    return KITS[game].bots["greedy"]().choose


@cache
def with_a_missed_win(game):
    """Return a greedy round in which the first chance to go out is let go, and the number of that action."""
    kit, missed = KITS[game], []

    def choose(view):
        action = greedy(game)(view)
        state = kit.game.apply(kit.game.sample(view), view.seat, action)
        if missed or state.racks[view.seat]:
            return action
        missed.append(len(view.history) + 1)
        return kit.game.idle_action(view)

    return record_of(game, 2, "missed", choose), missed[0]


def view_of(game, table, rack, opened=True, top=None, taken=None, rules=None):
    """Return the view of the first of two seats. At rami, `top` is the discard pile before the draw."""
    referee = KITS[game].game
    position = referee.position_type.parse(table, rack, opened, referee.rules(None, rules), taken)
    pile = Pieces(position.NOTATION.rack(top or "2C") if game == "rami" else ())
    hidden = unseen(position.rules.box, position.rack, position.table.pieces, pile)
    state = replace(
        referee.deal(position.rules, 2, "any"),
        turn=0,
        table=position.table,
        opened=(opened, True),
        racks=(position.rack, Pieces(hidden[:7])),
    )
    state = replace(state, pool=Pieces(hidden[7:]))
    if game == "rami":
        state = replace(state, discards=pile, phase="draw" if top else "meld", taken=position.taken)
    return referee.view(state, 0)


def action_of(view, text):
    """Read `draw`, `take`, or a table with its discard after a slash."""
    if text in ("draw", "take"):
        return Action.draw("discard" if text == "take" else "stock")
    table, _, discard = text.partition("/")
    card = view.position.NOTATION.rack(discard)[0] if discard else None
    return Action.play(view.position.parse_after(table) if table else Table(), card)


def verdict(game, view, played):
    return coach.verdict(KITS[game], [coach.Decision(1, view, action_of(view, played), False)])


@pytest.mark.parametrize("game", GAMES)
def test_a_missed_win_is_exact_and_its_play_wins(game):
    record, number = with_a_missed_win(game)
    advice, referee = verdict_on(record, number)["advice"], KITS[game].game
    assert (advice["why"], advice["chance"]) in (("out", 1), ("take_out", 1))
    state = records.loads(json.dumps(record)).rounds[0].states[advice["action"] - 1]
    seat, play = state.turn, advice["play"]
    if advice["kind"] == "take":
        state = referee.apply(state, seat, Action.draw("discard"))
    action = referee.parse_action({"type": "play", "table": play["after"], "discard": play["discard"]})
    assert referee.result(referee.apply(state, seat, action)).winners == (seat,)
    assert sorted(play["frames"][-1]) == sorted(play["after"])


@pytest.mark.parametrize(
    ("game", "view", "played", "why"),
    [
        ("tiles", ("R3 R4 R5 | K7 K8 K9", "J B1 O12"), "R3 R4 R5 J | K7 K8 K9", "wait_joker"),
        ("rami", ("3H 4H 5H | QS QH QD", "JK 9C 9D 2S KC"), "3H 4H 5H | QS QH QD/JK", None),
    ],
)
def test_a_planted_blunder_is_found(game, view, played, why):
    judged = verdict(game, view_of(game, *view), played)
    advice = judged["advice"]
    assert (judged["grade"], advice["cost"] >= 0.04) == ("costly", True)
    assert advice["chance"] - advice["cost"] == pytest.approx(judged["chance"], abs=0.002)
    assert advice["why"] == why if why else advice["play"]["discard"] != "JK"


def test_holding_back_is_no_mistake_in_itself():
    assert verdict("tiles", view_of("tiles", "R3 R4 R5 | K7 K8 K9", "J B1 O12"), "draw")["grade"] == "sound"


def test_a_discard_that_would_have_won_is_seen_before_the_draw():
    advice = verdict("rami", view_of("rami", "3H 4H 5H", "9C 9D KS", top="9S"), "draw")["advice"]
    assert (advice["why"], advice["pieces"], advice["play"]["discard"]) == ("take_out", ["9S"], "KS")


@pytest.mark.parametrize("game", GAMES)
def test_the_engines_own_choices_are_hardly_ever_blamed(game):
    record = record_of(game, 4, "own", looking_ahead(game, 200))
    grades = [verdict_on(record, number)["grade"] for number in turns_of(record, 0)]
    assert grades.count("sound") >= 3
    assert grades.count("costly") <= 1


@pytest.mark.parametrize("game", GAMES)
def test_a_verdict_does_not_change_when_the_hidden_pieces_do(game):
    kit, (record, number) = KITS[game], with_a_missed_win(game)
    played = records.loads(json.dumps(record)).rounds[0]
    seat = played.states[number - 1].turn
    numbers = turns_of(record, seat)[-4:]
    true = [coach.verdict(kit, coach.turn_at(kit, played, it)) for it in numbers]
    for at, state in enumerate(played.states):
        size = len(state.racks[1 - seat])
        hidden = [*state.racks[1 - seat], *state.pool][::-1]
        racks = put(state.racks, 1 - seat, Pieces(hidden[:size]))
        played.states[at] = replace(state, racks=racks, pool=Pieces(hidden[size:]), seed="another")
    assert [coach.verdict(kit, coach.turn_at(kit, played, it)) for it in numbers] == true
    assert any(0 < it["chance"] < 1 for it in true)


def test_a_turn_has_all_its_actions_and_the_whole_history():
    record, _ = with_a_missed_win("rami")
    turn = coach.turn_at(KITS["rami"], records.loads(json.dumps(record)).rounds[0], 6)
    assert [(it.number, len(it.view.history), it.view.phase) for it in turn] == [(5, 4, "draw"), (6, 5, "meld")]


def test_the_timers_move_is_not_the_players_mistake():
    record, number = with_a_missed_win("tiles")
    timed = json.loads(json.dumps(record))
    timed["rounds"][0]["turns"][number - 1]["timeout"] = True
    assert [verdict_on(it, number)["grade"] for it in (record, timed)] == ["costly", "timer"]


def test_letters_has_no_verdicts():
    with pytest.raises(MalformedInput, match="only those of tiles and rami"):
        verdict_on(record_of("letters", 2, "none", lambda _: Action.draw()), 1)


RUN, HAND = "R3 R4 R5", "3H 4H 5H"


@pytest.mark.parametrize(
    ("game", "view", "played", "better", "said"),
    [
        ("tiles", (RUN, "R6"), "draw", "R3 R4 R5 R6", ("out", "", "")),
        ("tiles", (RUN, "R6 K1"), "draw", "R3 R4 R5 R6", ("lay", "R6", "")),
        ("tiles", (RUN, "K11 K12 K13 B1", False), "draw", f"{RUN} | K11 K12 K13", ("open", "K11 K12 K13", "")),
        ("tiles", (RUN, "R6 R2 K1"), "R3 R4 R5 R6", "R2 R3 R4 R5 R6", ("lay_too", "R2", "")),
        ("tiles", (RUN, "R6 R2 K1"), "R2 R3 R4 R5 R6", "R3 R4 R5 R6", ("hold", "", "R2")),
        ("tiles", (RUN, "R6 R2 K1"), "R2 R3 R4 R5", "R3 R4 R5 R6", ("lay_other", "R6", "R2")),
        ("tiles", (RUN, "R6 K1"), "R3 R4 R5 R6", "draw", ("wait", "", "R6")),
        ("tiles", (RUN, "R6 J K1"), "R3 R4 R5 R6 J", "R3 R4 R5 R6", ("keep_joker", "", "")),
        ("tiles", (RUN, "J K1"), "R3 R4 R5 J", "draw", ("wait_joker", "", "")),
        ("rami", (HAND, "KS 2D 9C"), f"{HAND}/2D", f"{HAND}/KS", ("discard", "KS", "2D")),
        ("rami", (HAND, "JK 2D 9C"), f"{HAND} JK/2D", f"{HAND}/JK", ("wait", "", "JK")),
        ("rami", (HAND, "KS 2D 9C", True, "6H"), "draw", "take", ("take_to_lay", "6H", "")),
        ("rami", (HAND, "KS 2D 9C", True, "KD"), "draw", "take", ("take", "KD", "")),
        ("rami", (HAND, "KS 2D 9C", True, "7S"), "take", "draw", ("leave", "", "7S")),
    ],
)
def test_the_reason_names_what_really_differs(game, view, played, better, said):
    view = view_of(game, *view)
    assert tuple(map(str, reason(KITS[game], view, action_of(view, played), action_of(view, better)))) == said


def test_a_card_that_has_to_be_laid_may_be_better_put_back():
    view = view_of("rami", HAND, "6H 2D 9C", taken="6H", rules={"take_discard": "to_lay"})
    found = reason(KITS["rami"], view, action_of(view, f"{HAND} 6H/2D"), Action.draw())
    assert tuple(map(str, found)) == ("put_back", "", "6H")
