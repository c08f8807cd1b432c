"""Machines that the tests do not run on. Each test puts in place only the one thing that differs there."""

import ctypes
import os
import shutil
import socket
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import click
import psutil
import pytest
from packaging.requirements import Requirement

from chevalet.cli import main, options
from chevalet.server.start import addresses
from harness.servers.forked import COMMAND
from harness.servers.server import Server

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def test_on_windows_a_joker_is_not_taken_for_the_names_of_files(tmp_path, monkeypatch, capsys):
    (tmp_path / "x").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["chevalet", "solve", "--table", "R1 R2 R3", "--rack", "*", "--lang", "en"])
    main(standalone_mode=False)
    assert "R1 R2 R3 J" in capsys.readouterr().out


@pytest.mark.parametrize(("code", "language"), [(0x040C, "fr"), (0x0C0C, "fr"), (0x0409, "en"), (0x0462, "en")])
def test_on_windows_the_language_is_that_of_its_menus(monkeypatch, code, language):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(options, "sys", SimpleNamespace(platform="win32"))
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: code)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    assert options._system_language() == language


def test_in_cp1252_the_link_is_given_without_a_garbled_code(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    monkeypatch.setattr(Server, "encoding", "cp1252")
    with Server(str(tmp_path / "db"), "--public-url", "https://rami.example", command=COMMAND) as server:
        assert ("open https://rami.example\n" in server.output, "?" in server.output) == (True, False)


def test_the_default_route_comes_before_an_adapter_that_only_looks_like_home(monkeypatch):
    adapters = {"docker0": "172.17.0.1", "Ethernet 2": "192.168.56.1", "Wi-Fi": "10.0.0.7", "lo": "127.0.0.1"}
    listed = {name: [SimpleNamespace(family=socket.AF_INET, address=it)] for name, it in adapters.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(adapters, SimpleNamespace(isup=True)))
    monkeypatch.setattr(addresses, "_on_default_route", lambda: "10.0.0.7")
    assert addresses.network_addresses() == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(("machine", "is_allowed"), [("x86_64", False), ("arm64", True)])
def test_an_intel_mac_gets_a_numba_that_has_a_wheel(machine, is_allowed):
    mac = {"sys_platform": "darwin", "platform_machine": machine}
    numba = [it for it in map(Requirement, PROJECT["dependencies"]) if it.name == "numba"]
    allowed = [it.specifier for it in numba if it.marker is None or it.marker.evaluate(mac)]
    assert [all(version in it for it in allowed) for version in ("0.62.1", "0.63.0")] == [True, is_allowed]


def test_an_old_python_gets_one_plain_message_and_leaves_nothing(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 9, 6)")
    environment = os.environ | {"PYTHON": sys.executable, "PYTHONPATH": str(tmp_path)}
    done = subprocess.run([tmp_path / "scripts/start"], capture_output=True, text=True, env=environment)
    assert (done.returncode, len(done.stderr.splitlines()), "this is Python 3.9." in done.stderr) == (1, 5, True)
    assert not (tmp_path / ".venv").exists()


def test_what_an_old_python_left_behind_is_made_again(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "pyproject.toml").write_text("not a project, so that nothing is downloaded")
    (python := tmp_path / ".venv/bin/python").parent.mkdir(parents=True)
    python.symlink_to(shutil.which("false"))
    done = subprocess.run([sys.executable, tmp_path / "scripts/install.py"], capture_output=True, text=True)
    assert (done.returncode, "The installation failed" in done.stderr) == (1, True)
    assert subprocess.call([python, "-c", "import pip"]) == 0


def test_the_licence_expression_covers_the_english_word_list():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert "LicenseRef-SCOWL" in project["license"].split(" AND ")
