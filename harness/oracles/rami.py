"""A plain integer program for rami, on text alone. It shares no code with the solver or the referee."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from typing import Any

import numpy as np

from harness.oracles.tiles import CARDS, Meld, Program


def _own_parts(meld: Meld) -> set[tuple[int, int]]:
    """The jokers and the value of each meld that `meld` could have been when it was first laid."""
    places = range(len(meld.shown))
    if meld.is_run:
        parts = [tuple(places[low:high]) for low, high in combinations(range(len(places) + 1), 2)]
    else:
        parts = [*combinations(places, 3), tuple(places)]
    jokers = {part: sum(meld.written[at] == "JK" for at in part) for part in parts if len(part) >= 3}
    return {(count, sum(meld.values[at] for at in it)) for it, count in jokers.items() if len(it) - count >= 2}


def best_rami(
    table: list[list[str]], hand: list[str], opened: bool, rules: Mapping[str, Any], taken: str | None
) -> tuple[int, int]:
    """Return the most cards that can be laid, and then the least penalty left after the discard.

    If the card taken has to be laid and cannot be, nothing is laid or thrown, and the whole hand is left.
    """
    most_jokers = 1 if rules["jokers_per_meld"] == "one" else 13
    must_lay = taken is not None and rules["take_discard"] == "to_lay"
    copies = Counter(hand)
    jokers = copies["JK"] + sum(row.count("JK") for row in table)
    program = Program()
    program.rows |= {"discards": (1, 1), "own jokers": (0, np.inf), "twin": (0, np.inf), "others": (0, np.inf)}
    program.rows |= {("hand", card): (0, count) for card, count in copies.items()}
    program.rows |= {"opening": (0, np.inf), "pure runs": (0, np.inf), "taken laid": (must_lay, np.inf)}
    # "melding" is 1 in a turn that lays anything.
    asked = {} if opened else {"opening": -max(1, rules["opening"]), "pure runs": -int(rules["pure_run"])}
    program.add(0, 1, {"melding": 100, **asked})
    program.rows["melding"] = (0, np.inf)
    for card, count in copies.items():
        terms: dict[Any, int] = {card: -1, ("hand", card): 1, "melding": -1, "own jokers": card == "JK"}
        terms["taken laid"] = card == taken
        program.add(1000 + CARDS.penalty(card), count, {**terms, "twin" if card == taken else "others": 1})
        thrown: dict[Any, int] = {("hand", card): 1, "discards": 1}
        program.add(CARDS.penalty(card), 1, {**thrown, "twin": -(card == taken)})
        if card == taken and count > 1:  # With nothing else left in hand, the twin may go.
            program.add(CARDS.penalty(card), 1, {**thrown, "others": count - len(hand)})
    for meld in CARDS.melds(hand, jokers):
        if len(meld.faces) > most_jokers:
            continue
        terms = {**Counter(meld.written), "pure runs": meld.is_run and not meld.faces}
        program.add(0, 2, terms)
        for own, value in () if opened else _own_parts(meld):
            program.add(0, 2, {**terms, "opening": value, "own jokers": -own})
    for slot, row in enumerate(table):
        program.rows[f"slot {slot}"] = (0, 1)
        was = [set(it.shown) for it in CARDS.readings(row)]
        for meld in CARDS.melds([*row, *hand], jokers):
            keeps_cards = set(row) - {"JK"} <= set(meld.written)
            if keeps_cards and len(meld.faces) <= most_jokers and any(it <= set(meld.shown) for it in was):
                change: Counter[str] = Counter(meld.written)
                change.subtract(row)
                program.add(0, 1, {**change, f"slot {slot}": 1})
    gain = program.solve() or 0
    return gain // 1000, sum(map(CARDS.penalty, hand)) - gain % 1000
