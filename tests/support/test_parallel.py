import operator
import os
import subprocess
import sys

import pytest

from chevalet.support.parallel import parallel_map

SCRIPT = """
from chevalet.support.parallel import parallel_map

def double(number):
    return 2 * number

print(list(parallel_map(double, range(3), 2, 1)))
"""


def test_only_what_can_be_sent_runs_in_other_processes():
    assert os.getpid() not in list(parallel_map(operator.call, [os.getpid] * 2, 2, 1))
    assert list(parallel_map(lambda _: os.getpid(), range(2), 2, 1)) == [os.getpid()] * 2


@pytest.mark.parametrize("arguments", [["-c", SCRIPT], ["-"]], ids=["command", "pipe"])
def test_a_function_that_is_in_no_file_runs_here(arguments):
    """As in a notebook, there is no script that another process could read."""
    done = subprocess.run([sys.executable, *arguments], input=SCRIPT, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[0, 2, 4]\n", "")
