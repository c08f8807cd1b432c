"""Random rami positions under random house rules, dense enough that their melds compete for cards."""

from random import Random

from chevalet import Meld, Pieces, Table, rami
from chevalet.core.pieces import holds, minus
from chevalet.rami.rules import CARDS, JOKER, LADDERS

RANKS = [(1, 2, 3, 4, 5), (1, 10, 11, 12, 13), (1, 2, 3, 12, 13), (5, 6, 7, 8, 9), (7, 8, 9, 10, 11, 12, 13)]


def random_rules(random: Random) -> rami.Rules:
    return rami.Rules(
        opening=random.choice([0, 30, 51, 51, random.randint(1, 120)]),
        pure_run=random.random() < 0.5,
        jokers_per_meld=random.choice(["any", "one"]),
        take_discard=random.choice(["free", "to_lay"]),
        joker_count=random.choice([6, 6, 4, random.randint(0, 6)]),
        hand_size=random.choice([13, 14]),
        rami_sec=random.random() < 0.5,
        unopened_penalty=random.choice([0, 100, random.randint(1, 200)]),
    )


def random_meld(random: Random, cards: Pieces) -> Meld:
    """Return a row around one of `cards`, with some jokers, and sometimes muddled. It may be invalid."""
    card = random.choice(cards)
    if random.random() < 0.3:
        row = random.sample([ladder[card.number - 1] for ladder in LADDERS], random.randint(3, 4))
    else:
        row = list(LADDERS[card.suit][card.number - 1 :][: random.choice([3, 3, 4, 5, random.randint(3, 13)])])
    row = [JOKER if random.random() < 0.25 else it for it in row]
    return Meld(random.sample(row, len(row)) if random.random() < 0.2 else row)


def random_position(random: Random, largest_hand: int = 15) -> rami.Position:
    """Deal a table and a hand from a few ranks, or from one or two suits."""
    rules = random_rules(random)
    if random.random() < 0.7:
        ranks = random.choice(RANKS)
        cards = Pieces([card for card in CARDS if card.number in ranks])
    else:
        cards = Pieces(CARDS[: random.choice([13, 26])])
    box, table = Pieces([*cards, *cards, *[JOKER] * rules.joker_count]), []
    for _ in range(random.randint(0, 8)):
        meld = random_meld(random, cards)
        if rules.reader.readings(meld) and holds(box, meld) and len(box) - len(meld) > 2:
            table.append(meld)
            box = minus(box, meld)
    hand = Pieces(random.sample(box, random.randint(2, min(largest_hand, len(box)))))
    return rami.Position(Table(table), hand, random.random() < 0.4, rules, random.choice([None, hand[0]]))
