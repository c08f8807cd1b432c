"""A round as two arrays: a board of integers, and the two piles of cards."""

COLUMNS = 12
MOST_SEATS, MOST_MELDS, MOST_CARDS = 6, 37, 110

# The rows of a board. SEEN is a hand made of the table and the discards; HANDS and MELDS each start a stretch of rows.
ROUND, RULES, SEEN, HANDS = range(4)
MELDS = HANDS + MOST_SEATS
ROWS = MELDS + MOST_MELDS

# The columns of ROUND. MELDS_END is the row after the last meld, and MUST_DRAW makes the next action a draw from the
# stock. TAKES counts the cards taken from the pile since the last such draw.
TURN, HAS_DRAWN, TAKEN, STOCK_SIZE, PILE_SIZE, RESHUFFLES_LEFT, MELDS_END, OVER, DOUBLED, MUST_DRAW, TAKES = range(11)

# The columns of RULES.
SEATS, OPENING, PURE_RUN, MOST_JOKERS, TO_LAY, RAMI_SEC, UNOPENED_PENALTY = range(7)

# The columns of a meld: the rungs of its natural cards, those of its jokers if it is a run, and the count of jokers.
NATURALS, FACES, WILD, IS_RUN = range(4)

# The rows of the piles. The top card of each is its last.
STOCK, PILE = range(2)
