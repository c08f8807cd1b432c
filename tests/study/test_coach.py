import json
from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from chevalet import Action, MalformedInput, MatchScore, Pieces, Table, records
from chevalet.core.deal import unseen
from chevalet.core.state import put
from chevalet.games import KITS
from chevalet.study.review.coach import Coach
from chevalet.study.review.facts import in_hindsight
from chevalet.study.review.reasons import reason
from chevalet.study.review.turns import Replay
from chevalet.study.review.weighing import weigh
from chevalet.support.ration import rationed
from harness.servers.recorded import looking_ahead, missing_wins, record_of, replay_of, report_on, verdict_on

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


def state_of(game, table, rack, opened=True, top=None, taken=None, rules=None):
    """Return a state in the first seat's turn. At rami, `top` is the discard pile before the draw."""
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
    return state


def view_of(game, *position, **more):
    return KITS[game].game.view(state_of(game, *position, **more), 0)


def action_of(view, text):
    """Read `draw`, `take`, or a table with its discard after a slash."""
    if text in ("draw", "take"):
        return Action.draw("discard" if text == "take" else "stock")
    table, _, discard = text.partition("/")
    card = view.position.NOTATION.rack(discard)[0] if discard else None
    return Action.play(view.position.parse_after(table) if table else Table(), card)


def verdict(game, state, *moves):
    """Judge the first of some moves, made by a player of the fourth level against `greedy`."""
    referee, states, actions = KITS[game].game, [state], []
    for move in moves:
        actions.append(action_of(referee.view(state, state.turn), move))
        states.append(state := referee.apply(state, state.turn, actions[-1]))
    played = records.Round(
        states, None, kinds=["bot:level4", "bot:greedy"], actions=actions, match=MatchScore((0, 0), 0)
    )
    return Coach(Replay(KITS[game], played), 0).verdict(1)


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


def test_a_joker_that_is_given_away_is_named():
    advice = verdict("rami", state_of("rami", "3H 4H 5H | QS QH QD", "JK 9C 9D 2S KC"), "3H 4H 5H | QS QH QD/JK")[
        "advice"
    ]
    assert (advice["why"], advice["instead"], advice["cost"] > 0.1) == ("discard", ["JK"], True)


def advice_with(kind, game, choose, preset=None):
    """Yield the advice that rests on one kind of fact in some rounds, each with its replay."""
    for seed in range(60):
        replay = replay_of(record_of(game, 2, f"fact{seed}", choose, preset))
        for turn in Coach(replay, 0).report()["turns"]:
            if turn["advice"] and (turn["advice"]["fact"] or {}).get("kind") == kind:
                yield turn["advice"], replay


def test_staying_closed_while_an_opponent_is_nearly_out_is_blamed_for_its_points():
    def staying_closed(view):
        action = greedy("rami")(view)
        if view.seat:
            return action
        return Action.draw() if view.phase == "draw" else Action.play(view.position.table, action.discard)

    advice, replay = next(advice_with("caught", "rami", staying_closed, "traditional"))
    assert (advice["why"], advice["fact"]["seat"], advice["fact"]["played"]) == ("open", 1, 100)
    assert replay.decision(advice["action"]).view.counts[1] <= 3
    assert advice["points"] > 15


@pytest.mark.parametrize("game", GAMES)
def test_the_pieces_that_let_an_opponent_in_are_those_that_were_laid(game):
    named = 0
    for seed in range(6):
        replay = replay_of(record_of(game, 2, f"gift{seed}", greedy(game)))
        for (*_, number), (*_, reply) in zip(replay.turns(0), replay.turns(1)[replay.moves[0].seat :], strict=False):
            decision, evaluator = replay.decision(number), replay.evaluator
            view, sight = decision.view, evaluator.sight(decision.view)
            played, other = weigh(evaluator, view, sight, [None, None], [decision.action, sight.options()[0]])
            for fact in [it for it in in_hindsight(replay, decision, played, other) if it["kind"] == "let_in"]:
                assert set() < set(fact["pieces"]) <= set(replay.moves[number - 1].laid.to_json())
                assert set() < set(fact["theirs"]) <= set(replay.moves[reply - 1].laid.to_json())
                named += 1
    assert named


def test_a_card_that_is_taken_and_put_back_is_no_mistake():
    def looking_first(view):
        is_looking = not view.seat and view.phase == "draw"
        return Action.draw("discard") if is_looking else greedy("rami")(view)

    for seed in range(6):
        turns = report_on(record_of("rami", 2, f"back{seed}", looking_first, "traditional"), 0)["turns"]
        put_back = [it for it in turns if it["last"] - it["first"] == 2]
        assert put_back and not any(it["advice"] and it["advice"]["action"] == it["first"] for it in put_back)


def test_a_win_that_is_let_go_is_not_taken_for_an_unlucky_draw():
    luck = [report_on(record_of("rami", 2, f"go{seed}", missing_wins("rami")), 0)["luck"] for seed in range(10)]
    assert fmean(it["draws"] for it in luck if it["cause"] == "play") > 0


def test_holding_back_is_no_mistake_in_itself():
    assert verdict("tiles", state_of("tiles", "R3 R4 R5 | K7 K8 K9", "J B1 O12"), "draw")["grade"] == "sound"


def test_a_hoarder_is_not_told_to_lay_one_tile_of_thirty_for_its_points():
    for seed in range(6):
        record = record_of("tiles", 2, f"hoard{seed}", KITS["tiles"].bots["hard"]().choose)
        record["seats"][1]["kind"] = "bot:hard"
        for turn in report_on(record, 0)["turns"]:
            fact = turn["advice"] and turn["advice"]["fact"]
            assert not fact or fact["kind"] != "points" or fact["better"] <= 0.8 * fact["played"]


def test_a_discard_that_would_have_won_is_seen_before_the_draw():
    advice = verdict("rami", state_of("rami", "3H 4H 5H", "9C 9D KS", top="9S"), "draw")["advice"]
    assert (advice["why"], advice["pieces"], advice["play"]["discard"]) == ("take_out", ["9S"], "KS")


@pytest.mark.parametrize("game", GAMES)
def test_the_engines_own_choices_are_hardly_ever_blamed(game):
    record = record_of(game, 2, "own", looking_ahead(game))
    record["seats"][0]["kind"] = "bot:level5"
    grades = [it["grade"] for it in report_on(record, 0)["turns"]]
    assert grades.count("sound") >= 3
    assert grades.count("costly") <= grades.count("sound") / 4


@pytest.mark.parametrize("game", GAMES)
def test_missed_wins_come_first_and_all_other_advice_is_short_and_can_be_found_again(game):
    def overlooking(view):
        return KITS[game].bots["level3" if view.seat else "level1"]().choose(view)

    seen = set()
    for seed in range(8):
        coach = Coach(replay_of(record_of(game, 2, f"lessons{seed}", [missing_wins(game), overlooking][seed % 2])), 0)
        report = coach.report()
        advised = {it["advice"]["action"]: it["advice"] for it in report["turns"] if it["advice"]}
        wins = [number for number, it in advised.items() if not it["fact"]]
        steps = {number: len(advised[number]["play"]["steps"]) for number in wins}
        assert not wins or steps[report["lessons"][0]] == min(steps.values())
        assert not set(report["lessons"][1:]) & set(wins)
        assert not wins or report["luck"]["cause"] in ("play", "won")
        for number, advice in advised.items():
            seen.add(bool(advice["fact"]))
            better = {"type": "draw", "from": "discard" if advice["kind"] == "take" else "stock"}
            if advice["kind"] == "play":
                better = {"type": "play", "table": advice["play"]["after"], "discard": advice["play"]["discard"]}
                assert len(advice["play"]["steps"]) <= 5 or not advice["fact"]
            assert coach.trial(number, better)["grade"] == ("best" if advice["fact"] else "out")
            assert coach.trial(number, coach.replay.decision(number).action.to_json())["grade"] == "no_better"
    assert seen == {True, False}


@pytest.mark.parametrize("game", GAMES)
def test_winners_were_luckier_than_losers_and_a_loss_always_has_a_cause(game):
    luck = {True: [], False: []}
    for seed in range(20):
        found = report_on(record := record_of(game, 2, f"luck{seed}", greedy(game)), 0)["luck"]
        has_won = record["rounds"][0]["scores"][0] == 0
        luck[has_won].append(found["deal"] + found["draws"])
        assert (found["cause"] == "won") == has_won
    assert fmean(luck[True]) > fmean(luck[False]) + 0.1


@pytest.mark.parametrize("game", GAMES)
def test_the_draws_are_no_luckier_than_they_are_unlucky(game):
    records_ = [record_of(game, 2, f"even{seed}", greedy(game)) for seed in range(15)]
    assert abs(fmean(report_on(it, seat)["luck"]["draws"] for it in records_ for seat in (0, 1))) < 0.09


def test_a_plain_move_gets_no_praise_and_a_rearrangement_does():
    table = "R3 R4 R5 | K3 K4 K5 | B3 B4 B5"
    plain = verdict("tiles", state_of("tiles", table, "R6"), "R3 R4 R5 R6 | K3 K4 K5 | B3 B4 B5")
    remade = verdict("tiles", state_of("tiles", table, "O4"), "R3 K3 B3 | R4 K4 B4 O4 | R5 K5 B5")
    assert [(it["grade"], it["is_fine"]) for it in (plain, remade)] == [("sound", False), ("sound", True)]


@pytest.mark.parametrize("game", GAMES)
def test_the_advice_does_not_change_when_the_hidden_pieces_do(game):
    def judged():
        turns = Coach(Replay(KITS[game], played), seat).report()["turns"]
        return [(it["chance"], it["advice"] and it["advice"]["play"]) for it in turns]

    record, number = with_a_missed_win(game)
    played = records.loads(json.dumps(record)).rounds[0]
    seat = played.states[number - 1].turn
    true = judged()
    for at, state in enumerate(played.states):
        size = len(state.racks[1 - seat])
        hidden = [*state.racks[1 - seat], *state.pool][::-1]
        racks = put(state.racks, 1 - seat, Pieces(hidden[:size]))
        played.states[at] = replace(state, racks=racks, pool=Pieces(hidden[size:]), seed="another")
    assert judged() == true
    assert any(0 < chance < 1 for chance, _ in true)


def test_a_turn_has_all_its_actions_and_the_whole_history():
    replay = replay_of(with_a_missed_win("rami")[0])
    turn = [replay.decision(number) for number in replay.turns(0)[1]]
    assert [(it.number, len(it.view.history), it.view.phase) for it in turn] == [(5, 4, "draw"), (6, 5, "meld")]


def test_a_view_has_the_match_as_it_stood_unless_a_round_is_missing():
    record, _ = with_a_missed_win("tiles")
    (played,) = record["rounds"]
    match = record | {"rounds": [played] * 2, "length": {"rounds": 5, "target": None}}
    assert replay_of(match, 2).decision(1).view.match == (tuple(played["scores"]), 3)
    assert replay_of(match | {"rounds": [None, played]}, 2).decision(1).view.match is None
    assert replay_of(record).decision(1).view.match == ((0, 0), 0)


@pytest.mark.parametrize(("mark", "grade"), [({"timeout": True}, "timer"), ({"bot": "level3"}, "stand_in")])
def test_a_move_that_was_made_for_the_player_is_not_their_mistake(mark, grade):
    record, number = with_a_missed_win("tiles")
    marked = json.loads(json.dumps(record))
    marked["rounds"][0]["turns"][number - 1] |= mark
    assert [verdict_on(it, number)["grade"] for it in (record, marked)] == ["costly", grade]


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


@pytest.mark.parametrize("game", GAMES)
def test_a_report_says_when_a_search_reached_its_limit(game):
    record, _ = with_a_missed_win(game)
    assert report_on(record, 0)["is_cut_short"] is False
    with rationed(10**6, 0):
        assert report_on(record, 0)["is_cut_short"] is True
