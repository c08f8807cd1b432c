"""The HTML of the page, which names the modules that each screen needs.

A browser left to itself would find them import by import, with a round trip for each level.
"""

import json
import re
from functools import cache
from html import escape
from pathlib import Path
from typing import TypedDict

from chevalet.support.text import LANGUAGES, LOCALES, catalogue

WEB = Path(__file__).resolve().parents[2] / "web"
_IMPORT = re.compile(r'^(?:import|export)\b[^;"(]*"(\.[^"]+)";', re.MULTILINE)
_STYLESHEET = re.compile(r' *<link rel="stylesheet" href="/static/(.*?)" />\n')
STYLES = "/static/css/all.css"


def _index() -> str:
    return (WEB / "index.html").read_text(encoding="utf-8")


@cache
def styles() -> str:
    """Return the stylesheets of index.html as one, which compresses better and takes one request."""
    return "".join((WEB / name).read_text(encoding="utf-8") for name in _STYLESHEET.findall(_index()))


def _modules(entry: Path) -> list[str]:
    """Return the address of a module, then those of all that it imports, directly or not."""
    found = [entry]
    for module in found:
        for name in _IMPORT.findall(module.read_text(encoding="utf-8")):
            if (imported := (module.parent / name).resolve()) not in found:
                found.append(imported)
    return [f"/static/{module.relative_to(WEB).as_posix()}" for module in found]


class Screen(TypedDict):
    """What a screen needs. It may have a stylesheet and a catalogue of its own, both named `screen-<folder>`."""

    modules: list[str]
    styles: str | None
    sentences: bool


def _screen(folder: Path) -> Screen:
    stylesheet = f"css/screen-{folder.name}.css"
    return {
        "modules": _modules(folder / "screen.js"),
        "styles": f"/static/{stylesheet}" if (WEB / stylesheet).exists() else None,
        "sentences": (LOCALES / f"screen-{folder.name}.toml").exists(),
    }


@cache
def screens() -> dict[str, Screen]:
    return {entry.parent.name: _screen(entry.parent) for entry in sorted(WEB.glob("js/*/screen.js"))}


def _stalled_notice() -> str:
    """Return what shows, in both languages, if the modules or the sentences do not arrive."""
    sentences = {language: catalogue("page-screens", language) for language in LANGUAGES}
    lines = "".join(f'<p lang="{language}">{escape(it["load.stalled"])}</p>' for language, it in sentences.items())
    retry = escape(" · ".join(it["load.retry"] for it in sentences.values()))
    link = f'<a class="button primary" href="">{retry}</a>'
    return f'<div class="page stalled"><section class="panel failure"><h1>Chevalet</h1>{lines}{link}</section></div>'


@cache
def shell(screen: str | None = None) -> str:
    """Return the page, with the modules of the screen in that folder of `web/js` preloaded."""
    needed = _modules(WEB / "js/main.js") + (screens()[screen]["modules"] if screen else [])
    links = "".join(f'<link rel="modulepreload" href="{module}" />' for module in dict.fromkeys(needed))
    lists = f'<script type="application/json" id="modules">{json.dumps(screens())}</script>'
    links = f'<link rel="stylesheet" href="{STYLES}" />{links}'
    page = _STYLESHEET.sub("", _index())
    return page.replace("<!-- modules -->", links + lists).replace("<!-- stalled -->", _stalled_notice())
