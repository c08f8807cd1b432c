"""List the files that each part of the page fetches: `python -m scripts.page_needs`."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from chevalet.support.text import WEB

JS = WEB / "js"
# Every page fetches needs.js, so the long lists of the other screens are apart, in more-needs.js.
FIRST_SCREENS = ("screens/home/", "screens/match/")
HEADING = "/** The files that go with a module. Do not edit: `python -m scripts.page_needs` generates this file. */\n\n"


def found(pattern: str, module: Path) -> list[str]:
    return re.findall(pattern, module.read_text(encoding="utf-8"), re.MULTILINE)


def modules(entry: str) -> list[str]:
    """Return a module and all that it imports, each after its own imports, or a browser would fetch those unasked."""
    seen: set[Path] = set()

    def visit(path: Path) -> Iterator[str]:
        seen.add(path)
        for name in found(r'^(?:import|export)\b[^;"(]*"(\.[^"]+)";', path):
            if (imported := (path.parent / name).resolve()) not in seen:
                yield from visit(imported)
        yield path.relative_to(JS).as_posix()

    return list(visit(JS / entry))


def sentences_and_styles(entry: str) -> list[str]:
    """Return the catalogues that those modules name a section of. `css/a/b.css` goes with the folder `js/a/b`."""
    used = modules(entry)
    sections = {section for module in used for section in found(r'["`](\w+)\.[\w$]', JS / module)}
    files = {path for path in WEB.glob("locales/*.json") if sections & json.loads(path.read_bytes()).keys()}
    files |= {WEB / f"css/{folder}.css" for module in used for folder in Path(module).parents[:-2]}
    return sorted(f"../{path.relative_to(WEB).as_posix()}" for path in files if path.exists())


def needs() -> dict[str, list[str]]:
    """Only a screen's modules are listed. Any other can then be asked for again, since its failure spoils no more."""
    first = modules("main.js") + sentences_and_styles("main.js")
    screens = [path.relative_to(JS).as_posix() for path in JS.rglob("screen.js")]
    later = [name for path in JS.rglob("*.js") for name in found(r'loadLater\("(.+?)"\)', path)]
    files = {entry: sentences_and_styles(entry) for entry in later}
    files |= {entry: sentences_and_styles(entry) + modules(entry)[:-1] for entry in screens}
    rest = {entry: [it for it in files[entry] if it not in first] for entry in sorted(files)}
    return {"main.js": sentences_and_styles("main.js")} | rest


def generate() -> dict[Path, str]:
    """Return the text of each generated file."""
    lines = {"needs.js": "", "more-needs.js": ""}
    for entry, files in needs().items():
        is_apart = entry.endswith("/screen.js") and not entry.startswith(FIRST_SCREENS)
        lines["more-needs.js" if is_apart else "needs.js"] += f"  {json.dumps(entry)}: {json.dumps(files)},\n"
    start = f"{HEADING}/** @type {{Record<string, string[]>}} */\nexport const NEEDS = {{\n"
    return {JS / "lib" / name: f"{start}{text}}};\n" for name, text in lines.items()}


if __name__ == "__main__":
    for file, text in generate().items():
        file.write_text(text, encoding="utf-8")
