"""Make .venv, and install the project in it again if it has changed. The argument, if any, names the extras.

This runs on whatever Python the machine has, so it keeps to what Python 3.7 can read.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
VENV_PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
OTHERS = ["python3.13", "python3.12", "python3.11", "python3.14"]
# Numba has no build for Intel Macs after 0.62, which has none for Python 3.14.
IS_SUITABLE = """import platform, sys
is_intel_mac = (sys.platform, platform.machine()) == ("darwin", "x86_64")
sys.exit(sys.version_info < (3, 11) or (is_intel_mac and sys.version_info >= (3, 14)))"""
NO_PYTHON = """Chevalet needs Python 3.11 or later (3.11 to 3.13 on an Intel Mac), and this is Python {0}.
Install one from https://www.python.org/downloads/ and run this again.

Chevalet demande Python 3.11 ou plus (de 3.11 à 3.13 sur un Mac Intel), et voici Python {0}.
Installez-en un depuis https://www.python.org/downloads/ puis recommencez."""
NO_VENV = """Python could not make .venv. On Debian or Ubuntu, first run: sudo apt install python3-venv
Python n'a pas pu créer .venv. Sous Debian ou Ubuntu, lancez d'abord : sudo apt install python3-venv"""
NOT_INSTALLED = """The installation failed, for the reason above. Check the internet connection, and run this again.
L'installation a échoué, pour la raison ci-dessus. Vérifiez la connexion à Internet, puis recommencez."""


def works(*command: str) -> bool:
    try:
        return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def make_venv() -> None:
    """Start afresh, since what is there is from another Python or from a try that failed."""
    python = next((it for it in [sys.executable, *OTHERS] if works(it, "-c", IS_SUITABLE)), None)
    if python is None:
        sys.exit(NO_PYTHON.format(".".join(map(str, sys.version_info[:2]))))
    if not works(python, "-m", "venv", "--clear", str(VENV)):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(NO_VENV)


def install(extras: str) -> None:
    stamp, wanted = VENV / f"installed-{extras}", (ROOT / "pyproject.toml").read_bytes()
    is_usable = works(VENV_PYTHON, "-c", "import pip\n" + IS_SUITABLE)
    if is_usable and stamp.is_file() and stamp.read_bytes() == wanted:
        return
    if not is_usable:
        make_venv()
    print("Installing into .venv (once)...", flush=True)
    pip = [VENV_PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    if subprocess.call([*pip, f".[{extras}]" if extras else "."], cwd=ROOT):
        sys.exit(NOT_INSTALLED)
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    install("".join(sys.argv[1:]))
