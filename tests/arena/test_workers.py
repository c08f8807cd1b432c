"""Where the arena's bots play."""

import os
import subprocess
import sys

import pytest

from chevalet import arena

SCRIPT = """
import os
from chevalet import Action, arena

CALLER = os.getpid()

class Draws:
    def choose(self, view):
        assert os.getpid() != CALLER
        return Action.draw()

print([it.forfeits for it in arena.run([Draws, "easy"], 2, workers=2)])
"""


class Tells:
    def choose(self, view):
        raise KeyError(os.getpid())


def test_a_lambda_plays_in_the_callers_process():
    assert f"KeyError: {os.getpid()}" in arena.run([lambda: Tells(), "easy"], 2, workers=2)[0].first_forfeit


@pytest.mark.parametrize("arguments", [["-c", SCRIPT], ["-"]], ids=["command", "pipe"])
def test_a_class_that_is_in_no_file_can_be_given_workers(arguments):
    """As in a notebook, there is no script that another process could read."""
    done = subprocess.run([sys.executable, *arguments], input=SCRIPT, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[0, 0]\n", "")
