"""How near a hand of rami is to going out, and to opening, once it has thrown a card."""

from functools import cached_property
from typing import NamedTuple

from chevalet.core.pieces import Piece
from chevalet.rami.bots.baselines import are_partners
from chevalet.rami.bots.opening_plan import has_hard_opening
from chevalet.rami.engine.packings import ALL, BIT, Packing, mask_of, packings_of, parts_of, places_in
from chevalet.rami.rules import CARDS, JOKER, Position

WILD = 1  # In a set of cards: a joker, or a card that frees one.
JOKER_POINTS = 8  # About what a joker adds to an opening.
PARTNERS = {card: mask_of([other for other in CARDS if are_partners(card, other)]) for card in CARDS} | {JOKER: 0}


class Prospect(NamedTuple):
    """If all that can be laid were, `loose` cards would be left that cost `penalty`, and `spare` jokers.

    Without the hand's jokers it would be `loose_alone`. `gains` has the cards that would leave one, two and three
    fewer than a useless draw does, and `outs` those that would go out. `partners` go with a loose card.
    """

    loose: int
    penalty: int
    spare: int
    loose_alone: int
    gains: tuple[int, int, int]
    outs: int
    partners: int


class Opening(NamedTuple):
    """About what a hand's melds are worth and whether one is a pure run, and the cards that would mend each lack."""

    points: int = 0
    is_pure: bool = False
    for_points: int = 0
    for_run: int = 0


class Hand:
    """A hand before a table. `faces` are the cards that would free a joker there, and `fits` all that can be added."""

    def __init__(self, position: Position) -> None:
        self.position, self.jokers = position, position.rack.jokers
        self.faces = self.fits = 0
        for meld in position.table:
            faces, ends = places_in(meld)
            self.faces |= faces
            self.fits |= faces | ends
        self._parts = parts_of(position)
        self._packings = packings_of(position.rack, self._parts)
        self._naturals = [card for card in set(position.rack) if card is not JOKER]
        self._prospects: dict[Piece | None, Prospect] = {}

    def prospect(self, thrown: Piece | None) -> Prospect:
        if thrown not in self._prospects:
            self._prospects[thrown] = self._prospect(thrown)
        return self._prospects[thrown]

    def _without(self, packings: list[Packing], thrown: Piece | None) -> list[Packing]:
        """Keep the packings that do not need a card."""
        if thrown is JOKER:
            return [it._replace(jokers=it.jokers - 1) for it in packings if it.jokers >= 0]
        return [it for it in packings if it.cards & BIT[thrown]] if thrown else packings

    def _prospect(self, thrown: Piece | None) -> Prospect:
        packings = self._without(self._packings, thrown)
        gone, points = (0, 0) if thrown is None or thrown is JOKER else (1, thrown.penalty)
        best = next(it for it in packings if it.jokers >= 0)
        alone = next(it for it in packings if it.jokers >= self.jokers - (thrown is JOKER))
        # By the number of cards that are then left, among them the one to throw: the draws that allow it.
        loose, spare, leaving = best.size - gone, 0, [0] * (best.size + 3)
        for size, _, jokers, cards, wants, takes in packings:
            if (left := size - gone) > loose + 1:
                break
            if jokers < 0:
                leaving[left] |= wants | WILD
                continue
            leaving[left + 1] = ALL | WILD
            leaving[left] |= self.fits | takes | WILD
            if jokers and left:
                leaving[left - 1] |= self._partners(cards, thrown)
            if left == loose:
                spare = max(spare, jokers)
        gains = [0, 0, 0]
        for left in range(loose + 1):
            for gain in range(min(3, loose + 1 - left)):
                gains[gain] |= leaving[left]
        partners = self._partners(best.cards, thrown)
        first, second, third = gains
        return Prospect(
            loose, best.penalty - points, spare, alone.size - gone, (first, second, third), leaving[1], partners
        )

    def _partners(self, cards: int, thrown: Piece | None) -> int:
        found = 0
        for card in self._naturals:
            if cards & BIT[card] and card is not thrown:
                found |= PARTNERS[card]
        return found

    @cached_property
    def _openings(self) -> list[Packing]:
        return packings_of(self.position.rack, [part for part in self._parts if part.is_new])

    def opening(self, thrown: Piece | None) -> Opening:
        if not has_hard_opening(self.position):
            return Opening()
        whole, points, for_points = self._openings[-1].penalty, 0, 0
        for it in self._without(self._openings, thrown):
            worth = whole - it.penalty + JOKER_POINTS * (self.jokers - (thrown is JOKER) - it.jokers)
            if it.jokers >= 0:
                points = max(points, worth)
            elif worth >= self.position.rules.opening:
                for_points |= it.wants | WILD
        needed = BIT[thrown] if thrown and self.position.rack.count(thrown) == 1 else 0
        runs = [it for it in self._parts if it.is_new and it.is_run and not it.packed & needed]
        for_run = 0
        for run in runs:
            for_run |= run.wants
        return Opening(points, any(not run.wants for run in runs), for_points, for_run)
