"""The animals' names, pauses and reactions, in matches with no server."""

import json
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from click.testing import CliRunner

from chevalet import Action, Table, arena, records, tiles
from chevalet.cli.replay import replay
from chevalet.core.bots.bot import LEVEL_NAMES
from chevalet.core.bots.cast import FIRST_NAMES
from chevalet.games import KITS
from chevalet.match import commands, manners
from chevalet.match.views.summary import summary_of
from tests.match.played import applied, created, detail, moments, token, with_state


def names(match):
    assert [it["name"] for it in summary_of(match)["seats"]][:1] == ["Host"]
    return [it["name"] for it in detail(match)["seats"]][1:]


def dealt(game, bots, seed="seed", **setup):
    match = created(game, ["human", *(f"bot:{it}" for it in bots)], **setup)
    return with_state(match, match.game.deal(match.rules, len(match.seats), seed))


def test_each_level_has_a_first_name_for_each_seat():
    every = [name for level in LEVEL_NAMES for name in FIRST_NAMES[f"bot:{level}"]]
    assert len({name[:3] for name in every}) == len(LEVEL_NAMES) * max(kit.game.seats[-1] for kit in KITS.values())


def test_only_twins_have_first_names_and_the_released_bots_keep_theirs():
    match = dealt("tiles", ["level4", "level1", "level4", "easy"])
    assert names(match) == ["Robin the Fox", "Chick", "Filou the Fox", "Bot 5"]


def test_names_follow_the_lobby_and_are_fixed_by_the_deal():
    def seated(match, at, kind):
        return applied(match, commands.replace_seat(match, token(0), at, kind))

    match = created(seats=["human", "human", "bot:level3", "bot:level4", "bot:level4"])
    assert names(seated(match, 4, "human")) == [None, "Cat", "Fox", None]
    match = applied(match, commands.join(match, "Guest", token(1)))
    match = applied(match, commands.leave(match, token(1), 1))
    assert names(match) == ["Oscar the Cat", "Cat", "Filou the Fox", "Hugo the Fox"]
    assert names(seated(match, 4, "bot:level5")) == ["Oscar the Cat", "Cat", "Filou the Fox", "Owl"]


def test_a_stored_erasure_still_leaves_the_seat_to_the_same_bot():
    match = applied(dealt("tiles", ["level1"]), commands.Change({"type": "forget", "seat": 0}))
    assert (match.seats[0].kind, match.name_of(0)) == ("bot:medium", "Bot 1")


def test_a_replay_names_the_animals_in_its_language(tmp_path):
    arena.run(["level2", "level2", "level1"], 1, game="rami", workers=1, records=tmp_path)
    (path,) = tmp_path.iterdir()
    assert json.loads(path.read_text())["version"] == 1
    assert records.load(path).names == ["Domino the Rabbit", "Pompon the Rabbit", "Chick"]
    said = CliRunner().invoke(replay, [str(path), "--lang", "fr"]).output
    assert all(f"{name}: " in said for name in ("Domino le Lapin", "Pompon le Lapin", "Poussin"))


@pytest.mark.parametrize(
    ("after", "share"),
    [
        ("R1 R2 R3 R4", 0),
        ("R1 R2 R3 | K1 K2 K3", 0),
        ("R1 R2 R3 | K1 K2 K3 K4 K5", 0.5),
        ("R1 K1 B1 | R2 K2 B2 | R3 K3 B3", 1),
        ("R1 R2 R3 | K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12", 1.5),
    ],
)
def test_a_bigger_move_takes_longer_in_proportion_to_the_tables_pace(after, share):
    def extra(bot, pace, action):
        match = dealt("tiles", [bot], bot_seconds=pace)
        return manners.extra_seconds(with_state(match, replace(match.state, turn=1, table=table("R1 R2 R3"))), action)

    def table(text) -> Table:
        return tiles.Position.parse(text, "").table

    play = Action.play(table(after))
    assert extra("level1", 2, play) == 2 * share
    assert [extra("level1", 0, play), extra("greedy", 2, play), extra("level1", 2, Action.draw())] == [0, 0, 0]


@pytest.mark.parametrize("game", ["tiles", "rami"])
def test_reactions_are_rare_and_tell_nothing_of_the_racks(game):
    said, moves = Counter(), 0
    for seed in range(12):
        heard = []
        for match in moments(dealt(game, ["level1", "easy"], str(seed))._replace(id=str(seed))):
            moves += 1
            hidden = replace(match.state, racks=match.state.racks[::-1], pool=match.state.pool[::-1], seed="other")
            reaction = manners.reaction(match)
            assert manners.reaction(with_state(match, hidden)) == reaction
            assert manners.reaction(match._replace(version=match.version + 1)) is None
            said.update([reaction] if reaction else [])
            heard += [len(match.state.history)] if reaction and not match.state.over else []
        assert all(later - earlier > manners.QUIET_TURNS * 3 for earlier, later in pairwise(heard))
    assert {it.seat for it in said} == {1}
    assert len(said) > 1
    assert said.total() < moves / 20
