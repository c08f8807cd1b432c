import pytest

from harness.servers import forked


@pytest.fixture
def chevalet(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

    def run(*arguments, stdin=b"", may_crash=False):
        status, out, err = forked.run(*arguments, stdin=stdin, cwd=tmp_path)
        assert may_crash or "Traceback" not in err
        return status, out, err

    return run
