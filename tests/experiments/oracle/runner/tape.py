"""Walks the tree of draws by replaying the program once for each leaf."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction


class Unsupported(Exception):
    """The oracle has no answer: the program is too large, or the language leaves its meaning open."""


@dataclass(frozen=True)
class Limits:
    """Counts of work, never time, so that every machine accepts the same programs."""

    sequences: int = 2_000_000
    draws: int = 200
    steps_in_trial: int = 1_000_000
    steps: int = 100_000_000


class Tape:
    """The picks of the current run. Past the recorded ones, each draw takes its first branch."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.picks: list[int] = []
        self.widths: list[int] = []
        self.sequences = 0
        self.steps = 0
        self.rewind()

    def rewind(self) -> None:
        self.position = 0
        self.numerator = self.denominator = 1
        self.last_step = min(self.limits.steps, self.steps + self.limits.steps_in_trial)

    def chance(self) -> Fraction:
        return Fraction(self.numerator, self.denominator)

    def step(self) -> bool:
        self.steps += 1
        if self.steps > self.last_step:
            raise Unsupported("too many steps")
        return True

    def uniform(self, width: int) -> int:
        self.denominator *= width
        return self._branch(width)

    def weighted(self, weights: Sequence[Fraction]) -> int:
        # A branch without chance must not run, or its errors would be reported.
        possible = [index for index, weight in enumerate(weights) if weight]
        index = possible[self._branch(len(possible))]
        share = weights[index] / sum(weights)
        self.numerator *= share.numerator
        self.denominator *= share.denominator
        return index

    def advance(self) -> bool:
        """Moves to the next sequence, or returns False after the last."""
        self.sequences += 1
        while self.picks and self.picks[-1] + 1 == self.widths[-1]:
            self.picks.pop()
            self.widths.pop()
        if not self.picks:
            return False
        if self.sequences >= self.limits.sequences:
            raise Unsupported("too many sequences of draws")
        self.picks[-1] += 1
        self.rewind()
        return True

    def _branch(self, width: int) -> int:
        if self.position == len(self.picks):
            if self.position >= self.limits.draws:
                raise Unsupported("too many draws in one trial")
            self.picks.append(0)
            self.widths.append(width)
        self.position += 1
        return self.picks[self.position - 1]
