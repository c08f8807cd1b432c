import re
from pathlib import Path

import pytest

import chevalet
from chevalet.support.text import WEB, Text, catalogue, sections
from tests.support.built_keys import BUILT_IN_PYTHON, BUILT_ON_THE_PAGE, OPTIONS

SOURCE = Path(chevalet.__file__).parent
OF_THE_PAGE = sorted(path.stem for path in WEB.glob("locales/*.json"))
PAGE = {key: text for name in OF_THE_PAGE for key, text in catalogue(name, "en").items()}


def source(pattern):
    return "\n".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob(pattern))


@pytest.mark.parametrize("name", ["messages", *OF_THE_PAGE])
def test_every_sentence_is_in_both_languages_with_the_same_fields(name):
    for section in sections(name).values():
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
    code, parts = source("*.js"), "|".join({key.partition(".")[0] for key in PAGE})
    assert re.findall(r"\bt\(\s*(?:`\$|\"[\w.]*\" \+)", code) == [], "a key starts with its section, in one template"
    built = re.findall(rf"`((?:{parts})\.[^`]*)`", code)
    return set(re.findall(rf'"((?:{parts})\.\w+)"', code)), {re.sub(r"(\${.*?})+", "*", it) for it in built}


@pytest.mark.parametrize(
    ("named", "built", "sentences"),
    [(named_in_python, BUILT_IN_PYTHON, catalogue("messages", "fr")), (named_on_the_page, BUILT_ON_THE_PAGE, PAGE)],
    ids=["python", "page"],
)
def test_every_sentence_that_the_source_names_or_builds_exists_and_the_page_has_no_other(named, built, sentences):
    keys, patterns = named()
    assert len(keys) > 80
    assert patterns == built.keys(), "tests/support/built_keys.py says what each * can be"
    for pattern, values in built.items():
        for value in values:
            keys.add(pattern.replace("*", "{}").format(*(value if isinstance(value, tuple) else [value])))
    assert keys - sentences.keys() == set()
    if sentences is PAGE:
        assert [key for key in PAGE.keys() - keys if not key.startswith(("help.", "clause.", "example."))] == []


def test_a_section_of_the_page_is_in_one_catalogue():
    names = [section for name in OF_THE_PAGE for section in sections(name)]
    assert sorted(names) == sorted(set(names))


def test_every_value_of_every_option_is_explained():
    for game, name, allowed in OPTIONS:
        for value in allowed:
            assert {f"help.{name}_{value}", f"help.{name}_{game}", f"help.{name}"} & PAGE.keys()


def test_zero_is_singular_in_french_alone():
    text = Text("cli.verified", count=0)
    assert (text.render("en")[-8:], text.render("fr")[-8:]) == ("0 rounds", "0 manche")
