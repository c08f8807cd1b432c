"""A view of rami, as the evaluator reads it."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import combinations, islice

from chevalet.core.pieces import Piece, Pieces, Table, minus
from chevalet.core.play import Play
from chevalet.core.state import NO_PIECES, Action, Move, SeatView
from chevalet.core.tally import Tally, penalties_of
from chevalet.engine.evaluator import Evaluator
from chevalet.engine.sight import Outlook
from chevalet.rami.bots.baselines import are_partners, completions, count, with_top_discard
from chevalet.rami.bots.opening_plan import has_hard_opening
from chevalet.rami.bots.turn_endings import goes_out
from chevalet.rami.engine.packings import ALL, BIT, mask_of
from chevalet.rami.engine.prospects import PARTNERS, WILD, Hand
from chevalet.rami.game import GAME
from chevalet.rami.memory import next_seat, seen_to_hold
from chevalet.rami.referee import discardable, must_lay_taken
from chevalet.rami.rules import CARDS, JOKER, Position
from chevalet.rami.solver.best import best_play
from chevalet.rami.solver.lesser_plays import best_with_jokers, parts_of, with_fewest_jokers

STALE = 16  # After so many moves in which nobody drew from the stock or laid, it draws, so that every round ends.
MOST_PARTS = 3  # The lesser plays that are weighed.
DISCARDS, DISCARDS_AFTER_PLAY = 6, 4


class CardSight:
    def __init__(self, view: SeatView[Position]) -> None:
        self.view, self.position = view, view.position
        self.on_table = self.position.table.pieces
        # The discards of concern are those that come to the next seat, or out of turn to the seat that has to act.
        turn = next_seat(view)
        self.is_own_turn, rival = turn == view.seat, (turn + (turn == view.seat)) % len(view.counts)
        known = seen_to_hold(view.history, rival)
        self.rival_holds = mask_of(known)
        self.rival_threw = mask_of([it.piece for it in view.history if it[:2] == (rival, "play") and it.piece])
        seen = Counter(self.on_table + self.position.rack + view.discards + known)
        self.unseen_jokers = max(0, self.position.rules.joker_count - seen[JOKER])
        self.unseen = [sum([BIT[card] for card in CARDS if seen[card] <= copies]) for copies in range(2)]
        self.hand = cache(self._hand)

    @cached_property
    def most(self) -> Play | None:
        return best_play(self.position) if self.is_own_turn and self.view.phase == "meld" else None

    @cached_property
    def most_with_top(self) -> Play | None:
        return best_play(with_top_discard(self.view))

    def options(self) -> list[Action]:
        if self.view.phase == "draw":
            return self._draws()
        position, most = self.position, self.most
        if most and goes_out(position, most):
            return [Action.play(most.after, most.discard)]
        if must_lay_taken(position) and not most:
            return [Action.draw()]
        cards = self._by_use(self.hand(position.table))
        endings = [] if must_lay_taken(position) else self._endings(position.table, cards, DISCARDS)
        for play in {bytes(sorted(it.laid)): it for it in self._plays() if it}.values():
            endings += self._endings(play.after, cards, DISCARDS_AFTER_PLAY)
        return endings

    def is_cut_short(self) -> bool:
        most = self.most_with_top if self.view.phase == "draw" else self.most
        return most is not None and most.proof == "budget"

    def _draws(self) -> list[Action]:
        position, recent = with_top_discard(self.view), self.view.history[-STALE:]
        if goes_out(position, self.most_with_top):
            return [Action.draw("discard")]
        is_stale = len(recent) == STALE and not any(move.kind == "draw" or move.laid for move in recent)
        if is_stale or (must_lay_taken(position) and not self.most_with_top):
            return [Action.draw()]
        return [Action.draw(), Action.draw("discard")]

    def _plays(self) -> Iterator[Play | None]:
        position, most = self.position, self.most
        if most:
            thrifty = with_fewest_jokers(position, most)
            yield from (most, thrifty, *islice(parts_of(position, thrifty), MOST_PARTS))
            if most.laid.jokers > thrifty.laid.jokers + 1:
                yield best_with_jokers(position, most.laid.jokers - 1)

    def _endings(self, table: Table, cards: list[Piece], most: int) -> list[Action]:
        """Return the turns that leave a table and throw one of the first `cards` that may be thrown."""
        allowed = discardable(self.position, self.hand(table).position.rack)
        throws = [card for card in cards if card in allowed and card is not JOKER] or allowed[:1]
        return [Action.play(table, card) for card in throws[:most]]

    def _by_use(self, hand: Hand) -> list[Piece]:
        """Return the different cards of a hand, first those that it would miss least."""

        def use(card: Piece) -> tuple[float, Piece]:
            it, opening = hand.prospect(card), hand.opening(card)
            hopes = sum([self._count(hand, cards) for cards in (*it.gains, opening.for_points, opening.for_run)])
            towards_opening = 15 * opening.is_pure + min(opening.points, self.position.rules.opening)
            return 20 * (it.loose + (card is JOKER)) - hopes - towards_opening - card.penalty / 4, card

        return sorted(set(hand.position.rack), key=use)

    def _hand(self, table: Table, taken: Piece | None = None) -> Hand:
        """Return the hand that is left once a table is made, or that a card `taken` joins."""
        position, laid = self.position, minus(table.pieces, self.on_table)
        rack = Pieces([*minus(position.rack, laid), *([taken] if taken else [])])
        return Hand(Position(table, rack, position.opened or bool(laid), position.rules, taken or position.taken))

    def _count(self, hand: Hand, cards: int) -> int:
        """Count the unseen copies of some cards."""
        jokers = self.unseen_jokers if cards & WILD else 0
        cards |= hand.faces if cards & WILD else 0
        return (cards & self.unseen[0]).bit_count() + (cards & self.unseen[1]).bit_count() + jokers

    def outlook(self, action: Action | None) -> Outlook:
        view, position, pile = self.view, self.position, self.view.discards
        table, thrown, most, top, move = position.table, None, self.most, pile[-1] if pile else None, None
        if action and action.table is not None:
            hand, thrown, top = self.hand(action.table), action.discard, action.discard
            move = Move(view.seat, "play", minus(position.rack, hand.position.rack), thrown)
        elif action and action.source == "discard":
            hand, most, move = self.hand(table, top), self.most_with_top, Move(view.seat, "take", piece=top)
        elif action:
            hand, thrown, move = self.hand(table), position.taken, Move(view.seat, "draw")
        else:
            hand = self.hand(table)
        rack = minus(hand.position.rack, [thrown] if thrown else [])
        must_throw = move.kind == "take" if move else self.is_own_turn and view.phase == "meld"
        if must_throw:
            allowed = discardable(hand.position, rack)
            thrown = top = next((card for card in self._by_use(hand) if card in allowed), None)
        laid, kind = move.laid if move else NO_PIECES, move and move.kind
        it, opening, unseen = hand.prospect(thrown), hand.opening(thrown), self._count(hand, ALL | WILD) or 1
        helpers, room = self._count(hand, it.gains[0]), self._count(hand, hand.fits)
        hopes = (*it.gains, it.outs, it.partners, opening.for_points, opening.for_run, hand.faces)
        facts = (
            *(len(view.counts), view.pool, len(pile), kind == "play", kind == "draw", must_throw),
            *(must_throw and goes_out(hand.position, most), count(most) * must_throw),
            *(len(rack), rack.penalty, rack.jokers, self.unseen_jokers / unseen, len(hand.position.table)),
            *(it.loose, it.penalty, it.spare, it.loose_alone, len(rack) < 3, len(rack) == 1),
            *[self._count(hand, cards) / unseen for cards in hopes],
            *(room / unseen, self._count(hand, hand.fits & ~self._fits_before) / unseen, self._count(hand, it.outs)),
            *(has_hard_opening(hand.position), max(0, position.rules.opening - opening.points), opening.is_pure),
            *(self._risk(hand, top) if top else (0,) * 8),
            *(bool(top and BIT[top] & cards) for cards in (it.outs, it.gains[0], it.gains[1])),
            *self._house,
        )
        held = max(0, count(most) - len(laid)) if kind == "play" else 0
        (penalty,) = penalties_of([Tally(rack, hand.position.opened)], position.rules, position.rules.unopened_penalty)
        return Outlook(facts, move, len(rack), penalty, held, it.loose, helpers, room)

    @cached_property
    def _fits_before(self) -> int:
        return self.hand(self.position.table).fits

    def _risk(self, hand: Hand, card: Piece) -> tuple[float, ...]:
        """Describe what a card on top of the pile could be worth to the seat that may take it."""
        ones, twos = self.unseen
        copies = {
            other: bool(other & ones) + bool(other & twos) + 4 * bool(other & self.rival_holds) for other in _near(card)
        }
        return (
            *(card is JOKER, card.penalty, bool(BIT[card] & hand.fits), bool(BIT[card] & hand.faces)),
            sum([copies[one] * copies[other] for one, other in _pairs(card)]),
            (PARTNERS[card] & self.rival_holds).bit_count(),
            (PARTNERS[card] & self.rival_threw).bit_count(),
            bool(BIT[card] & self.rival_threw),
        )

    @cached_property
    def _house(self) -> tuple[float, ...]:
        rules = self.position.rules
        return (
            *(rules.opening, rules.pure_run, rules.jokers_per_meld == "one", rules.take_discard == "to_lay"),
            *(rules.joker_count, rules.hand_size, rules.rami_sec, rules.unopened_penalty),
        )


@cache
def _near(card: Piece) -> list[int]:
    return [BIT[other] for other in CARDS if BIT[other] & PARTNERS[card]]


@cache
def _pairs(card: Piece) -> list[tuple[int, int]]:
    """Return the pairs of cards that make a meld with one."""
    partners = [other for other in CARDS if BIT[other] & PARTNERS[card]]
    return [(BIT[a], BIT[b]) for a, b in combinations(partners, 2) if are_partners(a, b) and card in completions(a, b)]


EVALUATOR = Evaluator(GAME, CardSight)
