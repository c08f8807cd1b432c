import re
import tomllib
from pathlib import Path

import pytest

import chevalet
from chevalet.games import KITS
from chevalet.support.text import LOCALES, Text, catalogue

SOURCE = Path(chevalet.__file__).parent
PAGE = catalogue("page", "en") | catalogue("page-study", "en")


def source(pattern):
    return "\n".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob(pattern))


@pytest.mark.parametrize("path", sorted(LOCALES.glob("*.toml")), ids=lambda path: path.name)
def test_every_sentence_is_in_both_languages_with_the_same_fields(path):
    for section in tomllib.loads(path.read_text(encoding="utf-8")).values():
        for key, (english, french) in section.items():
            assert english.strip(), key
            assert french.strip(), key
            assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", french)), key
            assert english.count("\n") == french.count("\n"), key


def test_every_sentence_that_python_names_exists():
    code = source("*.py")
    keys = {f"{kind}.{key}" for kind, key in re.findall(r'\b(illegal|malformed|refusal)\(\s*"([\w-]+)"', code)}
    keys |= set(re.findall(r'Text\(\s*"([\w.]+)"', code))
    assert len(keys) > 80
    assert keys - catalogue("messages", "fr").keys() == set()


def test_every_sentence_that_the_page_names_exists():
    sections = "|".join({key.partition(".")[0] for key in PAGE})
    keys = set(re.findall(rf'"((?:{sections})\.\w+)"', source("*.js")))
    for name, kit in KITS.items():
        rules = kit.game.position_type.RULES
        keys |= {f"{section}.{name}" for section in ("game", "count", "rules")} | {f"help.opening_{name}"}
        keys |= {f"bot.{bot}{form}" for bot in kit.bots for form in ("", "_short", "_help")}
        keys |= {f"preset.{preset}{form}" for preset in rules.PRESETS for form in ("", "_help")}
        keys |= {f"lesson.{name}_{it.name}{form}" for it in kit.lessons for form in ("", "_title")}
        for option, allowed in rules.options().items():
            keys |= {f"option.{option}", *(f"option.{option}_{it}" for it in allowed if isinstance(it, str))}
    assert len(keys) > 200
    assert keys - PAGE.keys() == set()


def test_zero_is_singular_in_french_alone():
    text = Text("cli.verified", count=0)
    assert (text.render("en")[-8:], text.render("fr")[-8:]) == ("0 rounds", "0 manche")
