"""Decimals that calculate as fractions and print as the nearest float."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from .tape import Unsupported

# Well under the 4,300 digits beyond which CPython refuses to print an integer.
MOST_BITS = 8000


def rational(value: object) -> Fraction | None:
    """The value of any kind of number, or None for anything else."""
    if isinstance(value, Exact):
        return value.value
    return Fraction(value) if isinstance(value, (int, Fraction)) else None


def bounded(value: Any) -> Any:
    if isinstance(value, (int, Fraction)):
        if value.numerator.bit_length() + value.denominator.bit_length() > MOST_BITS:
            raise Unsupported("a number is too large")
    return value


def _whole_power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1:
        raise Unsupported("a power may be irrational")
    if abs(exponent) > MOST_BITS:
        raise Unsupported("a number is too large")
    return base**exponent.numerator


def _method(operation: Callable, wrap: Callable, reflected: bool = False) -> Callable:
    def method(self: "Exact", other: object) -> Any:
        number = rational(other)
        if number is None:
            return NotImplemented
        return wrap(operation(number, self.value) if reflected else operation(self.value, number))

    return method


def _arithmetic(operation: Callable, wrap: Callable = lambda value: Exact(value)) -> tuple[Callable, Callable]:
    return _method(operation, wrap), _method(operation, wrap, reflected=True)


class Exact:
    """Stands wherever CPython has a float, so mixing it with a Fraction gives an Exact too."""

    __slots__ = ("value",)

    def __init__(self, value: int | Fraction) -> None:
        self.value: Fraction = bounded(Fraction(value))

    __add__, __radd__ = _arithmetic(operator.add)
    __sub__, __rsub__ = _arithmetic(operator.sub)
    __mul__, __rmul__ = _arithmetic(operator.mul)
    __truediv__, __rtruediv__ = _arithmetic(operator.truediv)
    __floordiv__, __rfloordiv__ = _arithmetic(operator.floordiv)
    __mod__, __rmod__ = _arithmetic(operator.mod)
    __pow__, __rpow__ = _arithmetic(_whole_power)
    __divmod__, __rdivmod__ = _arithmetic(divmod, lambda pair: tuple(map(Exact, pair)))
    __eq__ = _method(operator.eq, bool)
    __lt__ = _method(operator.lt, bool)
    __le__ = _method(operator.le, bool)
    __gt__ = _method(operator.gt, bool)
    __ge__ = _method(operator.ge, bool)

    def __hash__(self) -> int:
        return hash(self.value)

    def __neg__(self) -> "Exact":
        return Exact(-self.value)

    def __pos__(self) -> "Exact":
        return self

    def __abs__(self) -> "Exact":
        return Exact(abs(self.value))

    def __bool__(self) -> bool:
        return bool(self.value)

    def __int__(self) -> int:
        return math.trunc(self.value)

    __trunc__ = __int__

    def __floor__(self) -> int:
        return math.floor(self.value)

    def __ceil__(self) -> int:
        return math.ceil(self.value)

    def __round__(self, digits: int | None = None) -> "int | Exact":
        return round(self.value) if digits is None else Exact(round(self.value, digits))

    def __float__(self) -> float:
        return float(self.value)

    def __repr__(self) -> str:
        return repr(float(self))

    def __format__(self, spec: str) -> str:
        return format(float(self), spec)

    def is_integer(self) -> bool:
        return self.value.denominator == 1


def divide(left: Any, right: Any) -> Any:
    if isinstance(left, int) and isinstance(right, int):
        return Exact(Fraction(left, right))
    return bounded(left / right)


def multiply(left: Any, right: Any) -> Any:
    return bounded(left * right)


def power(left: Any, right: Any) -> Any:
    base, exponent = rational(left), rational(right)
    if base is None or exponent is None:
        return left**right
    result = bounded(_whole_power(base, exponent))
    if isinstance(left, Exact) or isinstance(right, Exact):
        return Exact(result)
    if isinstance(left, Fraction):
        return result
    if exponent >= 0:
        return result.numerator
    return result if isinstance(right, Fraction) else Exact(result)


def to_decimal(value: Any = 0) -> Exact:
    """The program's `float`."""
    # The real conversion goes first, to raise what CPython raises.
    if not math.isfinite(float(value)):
        raise Unsupported("a decimal is not finite")
    return Exact(Fraction(value) if isinstance(value, str) else rational(value))


def to_fraction(*parts: Any) -> Fraction:
    """The program's `Fraction`."""
    if len(parts) == 1 and isinstance(parts[0], Exact):
        return parts[0].value
    return Fraction(*parts)
