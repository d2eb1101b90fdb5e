"""Times what a teacher might use in Python instead, and prints the best seconds of each as JSON."""

import json
import time
from collections.abc import Callable

import flint
import icepool
import numpy

THROWS = 10_000_000
BATCH = 100_000


def best_of(runs: int, work: Callable[[], object]) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def throw_four_dice() -> None:
    """In batches that fit the cache, which is faster than all at once."""
    generator = numpy.random.default_rng(1)
    counts = numpy.zeros(25, dtype=numpy.int64)
    for _ in range(THROWS // BATCH):
        faces = generator.integers(1, 7, size=(4, BATCH), dtype=numpy.int16)
        counts += numpy.bincount(faces.sum(axis=0, dtype=numpy.int16), minlength=25)


def icepool_table(dice: int, sides: int) -> object:
    """A fresh die each time, since a die remembers its sums."""
    return dice @ icepool.Die(range(1, sides + 1))


seconds = {
    "numpyThrow": best_of(5, throw_four_dice) / THROWS,
    "icepool6": best_of(5, lambda: icepool_table(100, 6)),
    "icepool100": best_of(2, lambda: icepool_table(100, 100)),
    "flint": best_of(3, lambda: flint.fmpz_poly([1] * 100) ** 1000),
}
print(json.dumps(seconds))
