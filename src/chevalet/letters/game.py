"""A round of letters, from the deal to the score."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from chevalet.core.deal import deal_racks, draw_for_start
from chevalet.core.game import LookUp
from chevalet.core.pieces import Piece, Pieces, Table, difference, holds
from chevalet.core.play import Play
from chevalet.core.pool_game import PoolGame
from chevalet.core.state import Action, Result, State, places, put
from chevalet.core.tally import Counting, Tally, is_blocked, penalties_of
from chevalet.letters import referee
from chevalet.letters.notation import as_spelt
from chevalet.letters.rules import Position, Rules
from chevalet.letters.wordlist import LONGEST, SHORTEST, WordList
from chevalet.support.errors import malformed
from chevalet.support.text import quote

RACK_SIZE = 14
MOST_AGREED = 100


class Letters(PoolGame[Position, Rules]):
    """The game of letters. With `words`, all the rules that it gives out use that list and not a packaged one."""

    name = "letters"
    position_type = Position
    seats = range(2, 5)
    usual_seats = 3

    def __init__(self, words: WordList | None = None) -> None:
        self._words = words

    def rules(self, preset: str | None = None, rules: Mapping[str, object] | None = None, seats: int = 2) -> Rules:
        chosen = super().rules(preset, rules, seats)
        return chosen if self._words is None else replace(chosen, words=self._words)

    def word_list(self, rules: Rules) -> str:
        return rules.word_list.id

    def look_up(self, rules: Rules, typed: str) -> LookUp:
        words, word = rules.word_list, as_spelt(typed)
        found = LookUp(word, None, words.name, len(words), rules.words is not None)
        if not (word.isascii() and word.isalpha()):
            return found._replace(reason="not_letters")
        if len(word) < SHORTEST:
            return found._replace(reason="too_short")
        return found if word in words or word in rules.agreed else found._replace(reason="unknown_word")

    def accepting(self, rules: Rules, words: Sequence[str]) -> Rules:
        agreed = rules.agreed | {as_spelt(word) for word in words[: MOST_AGREED + 1]}
        if len(agreed) > MOST_AGREED or len(words) > MOST_AGREED:
            raise malformed("too_large-agreed", limit=MOST_AGREED)
        for word in agreed:
            if not (word.isascii() and word.isalpha() and SHORTEST <= len(word) <= LONGEST):
                raise malformed("bad_word", word=quote(word), low=SHORTEST, high=LONGEST)
        return rules if agreed == rules.agreed else replace(rules, agreed=agreed)

    def _deal(self, rules: Rules, seats: int, seed: str, round_number: int) -> State[Rules]:
        first, drawn = draw_for_start(rules.box, seats, seed, rank=lambda tile: -tile.number)
        racks, pool = deal_racks(rules.box, seats, RACK_SIZE, seed)
        return State(rules, seed, racks, pool, first, (False,) * seats, (0,) * seats, start_draw=drawn)

    def check(self, position: Position, after: Table, discard: Piece | None = None) -> Play:
        return referee.check(position, after)

    def replay(self, state: State[Rules], seat: int, action: Action) -> State[Rules]:
        self._require_own(state.rules)
        trusting = replace(state, rules=replace(state.rules, words=_ANY_WORD))
        return replace(self.apply(trusting, seat, action), rules=state.rules)

    def _play(self, state: State[Rules], play: Play) -> State[Rules]:
        seat = state.turn
        state = super()._play(state, play)
        drawn = max(0, state.rules.refill - len(state.racks[seat]))
        rack = Pieces(state.racks[seat] + state.pool[:drawn])
        return replace(
            state,
            racks=put(state.racks, seat, rack),
            pool=Pieces(state.pool[drawn:]),
            points=put(state.points, seat, state.points[seat] + play.score),
            over=not rack,
        )

    def counting(self, rules: Rules) -> Counting:
        return Counting(left=rules.is_race, points=not rules.is_race)

    def _score(self, rules: Rules, tallies: Sequence[Tally], doubled: bool) -> Result:
        if not rules.is_race:
            points = tuple(it.points for it in tallies)
            return Result(points, places(points), blocked=all(it.worth for it in tallies))
        penalties = [-penalty for penalty in penalties_of(tallies, rules)]
        scores = tuple(0 if penalty == max(penalties) else penalty for penalty in penalties)
        return Result(scores, places(penalties), is_blocked(tallies))

    def goes_out(self, state: State[Rules], play: Play) -> bool:
        is_refilled = bool(state.pool) and not state.rules.is_race
        return super().goes_out(state, play) and not is_refilled

    def opening_total(self, position: Position, after: Table) -> int:
        words = [word for word in difference(position.table, after)[1] if not position.fault(word)]
        return max([len(word) for word in words if holds(position.rack, [it.loose for it in word])], default=0)


class _AnyWord(WordList):
    def __contains__(self, word: object) -> bool:
        return True


_ANY_WORD = _AnyWord("any", {}, b"")
GAME = Letters()
