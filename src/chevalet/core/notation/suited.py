"""Tiles and cards as people type them: in words, in either order, in ranges, and with a colour said once."""

import re
import unicodedata
from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chevalet.core.notation.reading import Notation, clean, require_few
from chevalet.core.pieces import Piece, Pieces
from chevalet.support.errors import MalformedInput, malformed
from chevalet.support.text import Text, quote

# In English and French. Like every name of a rank or a suit, they are in capitals and have no accents.
NUMBER_NAMES = (
    "1 ONE UN",
    "2 TWO DEUX",
    "3 THREE TROIS",
    "4 FOUR QUATRE",
    "5 FIVE CINQ",
    "6 SIX",
    "7 SEVEN SEPT",
    "8 EIGHT HUIT",
    "9 NINE NEUF",
    "10 TEN DIX",
    "11 ELEVEN ONZE",
    "12 TWELVE DOUZE",
    "13 THIRTEEN TREIZE",
)
JOKER_SIGNS = ("*", "🃏")
LINKS = ("OF", "DE")
LONGEST_WORD = 20

_BETWEEN_PARTS = re.compile(r"[,|;/\[\](){}]")
_DASH = re.compile(r"[-‐‒–—−]|\.\.+")
_LOOSE_DASH = re.compile(r"(?<!\S)-|-(?!\S)")
_WORD = re.compile(r"-|[^\s-]+")
_QUOTED_WORD = re.compile(r"""(["'])([^\s"']{1,20})\1""")


class Word(NamedTuple):
    typed: str
    folded: str


class Term(NamedTuple):
    """What was written for one piece. At one end of a range, the suit may be left out."""

    typed: str
    number: int
    suit: int | None
    suit_is_first: bool = False


class SuitedNotation(Notation):
    """The notation of a game whose pieces have a rank and a suit.

    `ladders` has each suit's pieces in the order of a run. `ranks` and `suits` have the names of each, parted by
    spaces. `examples` are a piece in words and a range, for messages.
    """

    def __init__(
        self,
        spellings: Mapping[str, Piece],
        example: Text,
        ladders: Sequence[Pieces],
        ranks: Sequence[str],
        suits: Sequence[str],
        examples: tuple[Text, str],
    ) -> None:
        super().__init__(spellings, example)
        self.ladders = ladders
        self.ranks = {name: number for number, names in enumerate(ranks, 1) for name in names.split()}
        self.suits = {name: suit for suit, names in enumerate(suits) for name in names.split()}
        self.jokers = {name: piece for name, piece in spellings.items() if piece.is_joker}
        self.jokers |= dict.fromkeys(JOKER_SIGNS, self.jokers["JOKER"])
        self.words_example, self.range_example = examples

    def parts(self, text: str, where: Text) -> list[list[Piece]]:
        texts = _BETWEEN_PARTS.split(_DASH.sub("-", _QUOTED_WORD.sub(r" \2 ", clean(text))))
        for part in texts:
            if _LOOSE_DASH.search(part):  # It could as well stand between two melds.
                raise self._bad_range(part.strip(), where)
        parts = [deque(Word(word, _fold(word)) for word in _WORD.findall(part)) for part in texts]
        is_in_words = any(len(word.folded) > 1 and word.folded in self.suits for part in parts for word in part)
        if shared := self._sharing(parts, is_in_words):
            return shared
        return [
            (self._sharing([words], is_in_words) or [self._pieces(words, where, is_in_words)])[0]
            for words in parts
            if words
        ]

    def _sharing(self, parts: Sequence[deque[Word]], is_in_words: bool) -> list[list[Piece]] | None:
        """Read ranks that share a suit, as in `red 4 5 6`, or suits that share a rank, as in `7 red blue black`."""
        rows = [[word.folded for word in part if word.folded not in LINKS] for part in parts]
        named = [word for row in rows for word in row if word not in self.jokers]
        if len(named) < 3:
            return None
        for shared, others in (named[0], named[1:]), (named[-1], named[:-1]):
            for one, many in (self.suits, self.ranks), (self.ranks, self.suits):
                if shared not in one or shared in others or not all(word in many for word in others):
                    continue
                # In letters alone, D may be a queen or diamonds, and AS an ace or the ace of spades.
                if is_in_words or not any(word in one or self._one_word(word, word) for word in others):
                    pieces = [[self._with(shared, it, one is self.suits) for it in row if it != shared] for row in rows]
                    return [row for row in pieces if row]
        return None

    def _with(self, shared: str, word: str, is_suit_shared: bool) -> Piece:
        if word in self.jokers:
            return self.jokers[word]
        suit, rank = (shared, word) if is_suit_shared else (word, shared)
        return self.ladders[self.suits[suit]][self.ranks[rank] - 1]

    def _pieces(self, words: deque[Word], where: Text, is_in_words: bool) -> list[Piece]:
        pieces: list[Piece] = []
        written = " ".join(word.typed for word in words).replace(" - ", "-")
        while words:
            if words[0].folded in self.jokers:
                pieces.append(self.jokers[words.popleft().folded])
                continue
            if words[0].folded == "-":
                raise self._bad_range(written, where)
            first = self._term(words, where)
            if words and words[0].folded == "-":
                words.popleft()
                if words[0].folded in self.jokers:
                    raise self._bad_range(written, where)
                pieces += self._range(first, self._term(words, where, not first.suit_is_first), where)
            elif first.suit is None or (is_in_words and first.typed.upper() in self.ranks):
                # Among words, AS may be the French for an ace of any suit.
                raise self._half_piece(first.typed, where)
            else:
                pieces.append(self.ladders[first.suit][first.number - 1])
            require_few(pieces, where)
        return pieces

    def _term(self, words: deque[Word], where: Text, suit_may_follow: bool = True) -> Term:
        """Take the words of one piece off the front."""
        typed, word = words.popleft()
        if word in self.ranks and suit_may_follow:
            if len(words) > 1 and words[0].folded in LINKS and words[1].folded in self.suits:
                typed += " " + words.popleft().typed
            if words and words[0].folded in self.suits:
                suit = words.popleft()
                return Term(f"{typed} {suit.typed}", self.ranks[word], self.suits[suit.folded])
        if word in self.suits and words and words[0].folded in self.ranks:
            rank = words.popleft()
            return Term(f"{typed} {rank.typed}", self.ranks[rank.folded], self.suits[word], suit_is_first=True)
        if term := self._one_word(typed, word):
            return term
        if word in self.ranks:
            self._require_known(words, where)
            return Term(typed, self.ranks[word], None)
        if word in self.suits:
            self._require_known(words, where)
            raise self._half_piece(typed, where)
        raise self.unknown(typed, where)

    def _require_known(self, words: deque[Word], where: Text) -> None:
        """In `7 vert`, the word at fault is not the 7."""
        for typed, word in words:
            if word not in LINKS:
                is_known = word == "-" or word in self.ranks or word in self.suits or word in self.jokers
                if not (is_known or self._one_word(typed, word)):
                    raise self.unknown(typed, where)
                return

    def _one_word(self, typed: str, word: str) -> Term | None:
        """Read a rank and a suit that have no space between them."""
        for cut in range(1, min(len(word), LONGEST_WORD)):
            head, tail = word[:cut], word[cut:]
            if word.isalpha() and len(word) > 2:  # KINGS is not the king of spades.
                return None
            if head in self.ranks and tail in self.suits:
                return Term(typed, self.ranks[head], self.suits[tail])
            # Two letters of suits, as in HD, are not the queen of hearts.
            if head in self.suits and tail in self.ranks and not (word.isalpha() and tail in self.suits):
                return Term(typed, self.ranks[tail], self.suits[head], suit_is_first=True)
        return None

    def _range(self, first: Term, last: Term, where: Text) -> Sequence[Piece]:
        """A range goes upwards, so an ace at its end is the high one."""
        suits = {term.suit for term in (first, last) if term.suit is not None}
        if len(suits) == 1 and first.number != last.number:
            ladder = self.ladders[suits.pop()][first.number - 1 :]
            for length, piece in enumerate(ladder, 1):
                if piece.number == last.number:
                    return ladder[:length]
        raise self._bad_range(f"{first.typed}-{last.typed}", where)

    def _half_piece(self, typed: str, where: Text) -> MalformedInput:
        return malformed("unknown_piece-half", piece=quote(typed), where=where, example=self.words_example)

    def _bad_range(self, typed: str, where: Text) -> MalformedInput:
        return malformed("unknown_piece-range", piece=quote(typed), where=where, example=self.range_example)


def _fold(word: str) -> str:
    letters = unicodedata.normalize("NFD", word).upper().replace("Œ", "OE")
    return "".join(char for char in letters if not unicodedata.combining(char))
