import hashlib
from collections import Counter

from chevalet.core.deal import new_seed, seed_hash, shuffled


def test_the_shuffle_is_the_documented_one():
    words = hashlib.sha256(b"seed:deal:0").digest()
    items = list("abcde")
    for step, last in enumerate(range(4, 0, -1)):
        other = int.from_bytes(words[4 * step : 4 * step + 4]) % (last + 1)
        items[last], items[other] = items[other], items[last]
    assert shuffled("abcde", "seed", "deal") == items


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(shuffled("abc", str(seed), "deal")) for seed in range(6000))
    assert len(orders) == 6
    assert 900 < min(orders.values()) <= max(orders.values()) < 1100


def test_seeds_are_long_and_committed_by_their_hash():
    seed = new_seed()
    assert (len(seed), seed != new_seed()) == (64, True)
    assert seed_hash(seed) == hashlib.sha256(seed.encode()).hexdigest()
