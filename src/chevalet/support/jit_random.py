"""Random numbers inside kernels, which are the same on every machine and with every version of NumPy."""

from chevalet.support.jit import Bytes, Ints, inline


@inline
def random_below(generator: Ints, bound: int) -> int:
    """Step a linear congruential generator, whose state is `generator[0]`, and scale its best bits to `bound`."""
    generator[0] = generator[0] * 6364136223846793005 + 1442695040888963407
    return int((generator[0] >> 33 & 0x7FFFFFFF) * bound >> 31)


@inline
def shuffle(generator: Ints, items: Bytes | Ints, first: int, end: int) -> None:
    for last in range(end - 1, first, -1):
        other = first + random_below(generator, last - first + 1)
        items[last], items[other] = items[other], items[last]
