import pytest

from chevalet import MalformedInput, letters
from chevalet.games import KITS
from chevalet.letters import Tier, WordList
from chevalet.letters.rules import COPIES, proportions
from chevalet.letters.wordlist import builtin


@pytest.mark.parametrize(
    ("language", "words", "junk"),
    [
        (
            "fr",
            "ANTAN GRAAL HALLOWEEN MAISON ZUT ANETH QUIZ OEUF MANGEASSIONS CHEVAUX KILOMETRE AIMEES",
            "GOOD FENG SNCF BRUXELLES CHEVALS PPM KWH JUSQU AUJOURD ETC XXE XIV JANV PORTEAVIONS",
        ),
        ("en", "CHAP DONUT APP SNUCK COLOUR COLOR REALISE REALIZE QUIZZES MIX", "LONDON NASA DONT XIV MPH"),
    ],
)
def test_what_is_a_word(language, words, junk):
    assert [word for word in f"{words} {junk}".split() if word in builtin(language)] == words.split()


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_box_has_about_the_proportions_of_the_list(language):
    shares = proportions(builtin(language)).values()
    assert max(abs(share - copies) for share, copies in zip(shares, COPIES[language], strict=True)) <= 1
    assert (sum(COPIES[language]), min(COPIES[language])) == (110, 1)


@pytest.mark.parametrize(("language", "slur"), [("fr", "BOUGNOULES"), ("en", "FAGGOTS")])
def test_a_slur_is_never_offered(language, slur):
    assert builtin(language).tier(slur) is Tier.OFFENSIVE
    assert slur not in str(letters.best_play(letters.Position.parse("", slur, rules=letters.Rules(language))).after)
    own = letters.Rules(words=WordList.from_words([slur]))
    assert letters.best_play(letters.Position.parse("", slur, rules=own)) is None


@pytest.mark.parametrize(
    ("language", "ordinary", "rare", "offensive"),
    [
        (
            "fr",
            "BANDE VIOLENT VIOLONS PEDALE DEFECTION DECONNECTER HAUTE LEVRES",
            "MAN GIRL LOL MARK VALENTIN CHANTASSIONS JUIFS",
            "PORNO SEXE RACISTES ISLAMISTES VIOLERAIENT NEGRESSES ENCULAT PARTOUSE TUERIES",
        ),
        (
            "en",
            "SPICES COCKY HUGGING NAMES THE WOMEN",
            "HIMS YOUS SAMES THOUS BALKIEST WAGONER PETER",
            "SHITFACED BLACKAMOOR RAPING DARKIES MURDERERS FUCKING GUNMEN",
        ),
    ],
)
def test_which_words_are_ordinary(language, ordinary, rare, offensive):
    tier = builtin(language).tier
    assert [word for word in ordinary.split() if tier(word) > Tier.KNOWN] == []
    assert [word for word in rare.split() if tier(word) != Tier.RARE] == []
    assert [word for word in offensive.split() if tier(word) != Tier.OFFENSIVE] == []


def test_a_rare_word_is_offered_only_on_request():
    start, solver = letters.Position.parse("", "LOL"), KITS["letters"].solver
    assert letters.best_play(start) is None
    assert str(letters.best_play(start, vocabulary=Tier.RARE).after) == "LOL"
    # The player may know the word, so nothing says that there is no play.
    assert [(str(it.after), it.proof) for it in (solver.solve(start), solver.hint(start))] == [("", "budget")] * 2
    assert solver.solve(letters.Position.parse("", "LLL")).proof == "exact"
    assert (letters.mend("LO | L").after, letters.mend("LO | L").proof) == (None, "budget")
    assert str(letters.mend("LO | L", vocabulary=Tier.RARE).after) == "LOL"


def test_a_hosts_word_is_offensive_unless_it_is_ordinary_in_the_language_of_the_list():
    assert list(WordList.from_words(["bite", "rape", "house", "garden"]).offensive()) == ["RAPE"]
    assert list(WordList.from_words(["bite", "râpe", "maison", "jardin"]).offensive()) == ["BITE"]


def test_a_lists_id_follows_its_words_and_not_their_tiers():
    ids = [WordList.from_tiers("own", it).id for it in ({"EAU": 0}, {"EAU": 3}, {"EAUX": 0})]
    assert ids[0] == ids[1] != ids[2]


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
