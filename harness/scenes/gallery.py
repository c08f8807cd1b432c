"""Every screen and dialog at its worst, in French. To add one, write a function under `@SCENES.add` beside this."""

from collections.abc import Iterator
from contextlib import contextmanager

from harness.browser.player import Player
from harness.browser.players import Players
from harness.scenes import (
    board,
    cast,
    circles,
    coming_back,
    house_rules,
    lobby,
    match,
    me,
    moderation,
    notices,
    owner,
    pad,
    photo,
    puzzles,
    solo,
    solver_entry,
    solver_help,
    spoken,
    study,
)

SIZES = ((360, 640), (390, 664), (844, 390), (820, 1180), (1440, 900))
_SUBJECTS = [lobby, me, solo, cast, board, match, house_rules, circles, pad, puzzles, study, solver_entry, solver_help]
_SUBJECTS += [coming_back, moderation, owner, spoken, notices, photo]
SCENES = {name: scene for subject in _SUBJECTS for name, scene in subject.SCENES.items()}


@contextmanager
def staged(players: Players, name: str) -> Iterator[Player]:
    with players.lent("small phone", locale="fr-FR") as one:
        SCENES[name](one)
        yield one


def each_size(one: Player) -> Iterator[str]:
    for width, height in SIZES:
        one.resize(width, height)
        yield f"{width}x{height}"
