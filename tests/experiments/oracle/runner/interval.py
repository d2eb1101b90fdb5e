"""The value of random() or uniform(): a point that is known only as far as comparisons have asked."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NoReturn

from .exact import Exact, rational
from .tape import Tape, Unsupported


@dataclass
class Point:
    """Shared by every value scaled or shifted from one draw, so that their comparisons agree."""

    tape: Tape
    low: Fraction = Fraction(0)
    high: Fraction = Fraction(1)

    def is_below(self, cut: Fraction) -> bool:
        if not self.low < cut < self.high:
            return cut >= self.high
        if self.tape.weighted([cut - self.low, self.high - cut]) == 0:
            self.high = cut
            return True
        self.low = cut
        return False


def _refuse(*_: object) -> NoReturn:
    raise Unsupported("a value of random() is not just scaled, shifted or compared with a number")


def _number(value: object) -> Fraction:
    number = rational(value)
    return _refuse() if number is None else number


class Interval:
    """Is `scale * point + shift`. It equals any given number with chance zero."""

    def __init__(self, point: Point, scale: Fraction = Fraction(1), shift: Fraction = Fraction(0)) -> None:
        self.point, self.scale, self.shift = point, scale, shift

    def __add__(self, other: object) -> "Interval":
        return Interval(self.point, self.scale, self.shift + _number(other))

    def __mul__(self, other: object) -> Any:
        factor = _number(other)
        return Interval(self.point, self.scale * factor, self.shift * factor) if factor else Exact(0)

    def __sub__(self, other: object) -> "Interval":
        return self + -_number(other)

    def __rsub__(self, other: object) -> "Interval":
        return -self + other

    def __truediv__(self, other: object) -> "Interval":
        return self * (1 / _number(other))

    def __neg__(self) -> "Interval":
        return self * -1

    def __pos__(self) -> "Interval":
        return self

    def __lt__(self, other: object) -> bool:
        return self.point.is_below((_number(other) - self.shift) / self.scale) == (self.scale > 0)

    def __gt__(self, other: object) -> bool:
        return not self < other

    def __eq__(self, other: object) -> bool:
        _number(other)
        return False

    __radd__, __rmul__, __le__, __ge__ = __add__, __mul__, __lt__, __gt__
    __bool__ = __int__ = __float__ = __round__ = __abs__ = __hash__ = __repr__ = __format__ = _refuse
    __pow__ = __rpow__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = _refuse
