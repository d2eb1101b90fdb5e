"""The program's `random` module, which reads its draws from a tape and raises what CPython's raises."""

from collections.abc import Iterable, MutableSequence, Sequence
from fractions import Fraction
from typing import Any

from .exact import rational
from .interval import Interval, Point
from .tape import Tape, Unsupported

NAMES = "randint randrange choice choices sample shuffle random uniform getrandbits seed".split()


class Draws:
    def __init__(self, tape: Tape) -> None:
        self.tape = tape

    def seed(self, a: object = None) -> None:
        pass

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        values = range(start) if stop is None else range(start, stop, step)
        if not values:
            raise ValueError("empty range for randrange()")
        return self.choice(values)

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def getrandbits(self, k: int) -> int:
        return self.tape.uniform(1 << k)

    def choice(self, seq: Sequence) -> Any:
        if not len(seq):
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self.tape.uniform(len(seq))]

    def choices(
        self, population: Sequence, weights: Iterable | None = None, *, cum_weights: Sequence | None = None, k: int = 1
    ) -> list:
        if weights is None and cum_weights is None:
            return [self.choice(population) for _ in range(k)]
        shares = _shares(weights, cum_weights)
        if len(shares) != len(population):
            raise ValueError("The number of weights does not match the population")
        if sum(shares) <= 0:
            raise ValueError("Total of weights must be greater than zero")
        if min(shares) < 0:
            raise Unsupported("a weight is negative")
        return [population[self.tape.weighted(shares)] for _ in range(k)]

    def sample(self, population: Sequence, k: int, *, counts: Iterable[int] | None = None) -> list:
        if not isinstance(population, Sequence):
            raise TypeError("Population must be a sequence")
        pool = list(population)
        if counts is not None:
            pool = [item for item, count in zip(pool, counts, strict=True) for _ in range(count)]
        if not 0 <= k <= len(pool):
            raise ValueError("Sample larger than population or is negative")
        return [pool.pop(self.tape.uniform(len(pool))) for _ in range(k)]

    def shuffle(self, x: MutableSequence) -> None:
        for last in reversed(range(1, len(x))):
            other = self.tape.uniform(last + 1)
            x[last], x[other] = x[other], x[last]

    def random(self) -> Interval:
        return Interval(Point(self.tape))

    def uniform(self, a: Any, b: Any) -> Any:
        return a + (b - a) * self.random()


def _shares(weights: Iterable | None, cum_weights: Sequence | None) -> list[Fraction]:
    if weights is not None and cum_weights is not None:
        raise TypeError("Cannot specify both weights and cumulative weights")
    numbers = [rational(weight) for weight in (cum_weights if weights is None else weights)]
    if None in numbers:
        raise TypeError("a weight is not a number")
    if weights is None:
        return [high - low for low, high in zip([0, *numbers], numbers)]
    return numbers
