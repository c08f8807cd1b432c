from itertools import pairwise

import pytest

from chevalet.club.phrase_words import WORDS
from chevalet.club.phrases import CODE_SIGNS, new_code, phrase_from, plain_code, plain_phrase
from chevalet.club.players import device_name
from chevalet.support.text import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_byte_has_a_word_that_does_not_start_another(language):
    words = sorted(map(plain_phrase, WORDS[language]))
    assert len(words) == 256
    assert [word for word, following in pairwise(words) if following.startswith(word)] == []
    assert phrase_from(bytes(range(32)), language).split() == WORDS[language][:10]


def test_case_accents_and_spacing_do_not_matter():
    assert plain_phrase(" 1. ÉCOLE,\u00a0fore\u0302t\n2-Zèbre ") == "ecoleforetzebre"
    assert plain_code("oO0-iIl1 uV") == "0001111vv"


def test_a_code_has_60_bits_that_survive_typing():
    assert len(set(plain_code(CODE_SIGNS))) ** len(plain_code(new_code())) == 2**60


@pytest.mark.parametrize(
    ("agent", "name"),
    [
        ("Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/108.0 Mobile Safari/537.36", "Android · Chrome"),
        ("Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36 Chrome/120.0 Safari/537.36 Edg/120.0", "Windows · Edge"),
        ("Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:121.0) Gecko/20100101 Firefox/121.0", "Mac · Firefox"),
        ("<b>anything</b>", ""),
    ],
)
def test_a_device_is_named_after_its_system_and_browser(agent, name):
    assert device_name(agent) == name
