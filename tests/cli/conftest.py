import os
import subprocess
import sys

import pytest


@pytest.fixture
def chevalet(tmp_path):
    def run(*arguments, stdin=b"", flags=(), may_crash=False):
        command = [sys.executable, *flags, "-m", "chevalet", *map(str, arguments)]
        done = subprocess.run(
            command, input=stdin, capture_output=True, cwd=tmp_path, env=os.environ | {"LC_ALL": "C.UTF-8"}
        )
        assert may_crash or b"Traceback" not in done.stderr
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run
