import pytest

from chevalet import MalformedInput, letters
from chevalet.letters import Tier, WordList
from chevalet.letters.rules import COPIES, proportions
from chevalet.letters.wordlist import builtin


@pytest.mark.parametrize(
    ("language", "words", "junk"),
    [
        (
            "fr",
            "MAISON ZUT ANETH QUIZ OEUF MANGEASSIONS CHEVAUX KILOMETRE AIMEES",
            "SNCF BRUXELLES CHEVALS PPM KWH JUSQU AUJOURD ETC XXE XIV JANV PORTEAVIONS",
        ),
        ("en", "COLOUR COLOR REALISE REALIZE QUIZZES MIX", "LONDON NASA DONT XIV MPH"),
    ],
)
def test_what_is_a_word(language, words, junk):
    assert [word for word in f"{words} {junk}".split() if word in builtin(language)] == words.split()


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_box_has_the_proportions_of_the_list(language):
    assert tuple(proportions(builtin(language)).values()) == COPIES[language]
    assert (sum(COPIES[language]), min(COPIES[language])) == (110, 1)


@pytest.mark.parametrize(("language", "slur"), [("fr", "BOUGNOULES"), ("en", "FAGGOTS")])
def test_a_slur_is_never_offered(language, slur):
    assert builtin(language).tier(slur) is Tier.OFFENSIVE
    assert slur not in str(letters.best_play(letters.Position.parse("", slur, rules=letters.Rules(language))).after)
    own = letters.Rules(words=WordList.from_words([slur]))
    assert letters.best_play(letters.Position.parse("", slur, rules=own)) is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_hosts_list(tmp_path, encoding, newline):
    lines = ["Mes mots", "", " Été ", "cœur", "MAISON", "maison", "ou", "porte-clé"]
    (tmp_path / "mots.txt").write_bytes(newline.join(lines).encode(encoding))
    words = WordList.from_file(tmp_path / "mots.txt")
    assert list(words) == ["ETE", "COEUR", "MAISON"]
    assert words.skipped == {"not_letters": 2, "repeated": 1, "too_short": 1}


def test_a_list_without_words_is_refused(tmp_path):
    (tmp_path / "empty.txt").write_text("\n12\n")
    for name in ("empty.txt", "absent.txt"):
        with pytest.raises(MalformedInput, match=name):
            WordList.from_file(tmp_path / name)
