import re
import tomllib
from pathlib import Path

import pytest

import chevalet
from chevalet.support.text import LOCALES, Text, catalogue
from tests.support.built_keys import BUILT_IN_PYTHON, BUILT_ON_THE_PAGE, OPTIONS

SOURCE = Path(chevalet.__file__).parent
OF_SCREENS = sorted(LOCALES.glob("screen-*.toml"))
OF_THE_PAGE = [*LOCALES.glob("page*.toml"), *OF_SCREENS]
PAGE = {key: text for path in OF_THE_PAGE for key, text in catalogue(path.stem, "en").items()}
PAGE |= {key: text for key, text in catalogue("messages", "en").items() if key.startswith("meld.")}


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


def named_in_python():
    """Return the keys that the Python source spells out, and the patterns of those that it builds."""
    code = source("*.py")
    keys = {f"{kind}.{key}" for kind, key in re.findall(r'\b(illegal|malformed|refusal)\(\s*"([\w-]+)"', code)}
    keys |= set(re.findall(r'Text\(\s*"([\w.]+)"', code))
    return keys, {re.sub(r"{.*?}", "*", it) for it in re.findall(r'Text\(\s*f"(.*?)"', code)}


def named_on_the_page():
    code, sections = source("*.js"), "|".join({key.partition(".")[0] for key in PAGE})
    assert re.findall(r"\bt\(\s*(?:`\$|\"[\w.]*\" \+)", code) == [], "a key starts with its section, in one template"
    built = re.findall(rf"`((?:{sections})\.[^`]*)`", code)
    return set(re.findall(rf'"((?:{sections})\.\w+)"', code)), {re.sub(r"(\${.*?})+", "*", it) for it in built}


@pytest.mark.parametrize(
    ("named", "built", "sentences"),
    [(named_in_python, BUILT_IN_PYTHON, catalogue("messages", "fr")), (named_on_the_page, BUILT_ON_THE_PAGE, PAGE)],
    ids=["python", "page"],
)
def test_every_sentence_that_the_source_names_or_builds_exists(named, built, sentences):
    keys, patterns = named()
    assert len(keys) > 80
    assert patterns == built.keys(), "tests/support/built_keys.py says what each * can be"
    for pattern, values in built.items():
        for value in values:
            keys.add(pattern.replace("*", "{}").format(*(value if isinstance(value, tuple) else [value])))
    assert keys - sentences.keys() == set()


@pytest.mark.parametrize("path", OF_SCREENS, ids=lambda path: path.name)
def test_the_sentences_of_one_screen_are_named_by_no_other_module(path):
    sections = "|".join(tomllib.loads(path.read_text(encoding="utf-8")))
    modules = (SOURCE / "web/js").rglob("*.js")
    users = {it.parent.name for it in modules if re.search(rf'["`]({sections})\.', it.read_text(encoding="utf-8"))}
    assert users == {path.stem.removeprefix("screen-")}


def test_every_value_of_every_option_is_explained():
    for game, name, allowed in OPTIONS:
        for value in allowed:
            assert {f"help.{name}_{value}", f"help.{name}_{game}", f"help.{name}"} & PAGE.keys()


def test_zero_is_singular_in_french_alone():
    text = Text("cli.verified", count=0)
    assert (text.render("en")[-8:], text.render("fr")[-8:]) == ("0 rounds", "0 manche")
