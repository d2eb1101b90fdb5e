"""Dice."""
from fractions import Fraction

from tools import binomial, game, span, sum_chance

# Each strange die as its low number, its high number and the chance of the high one.
STRANGE = {"A": (3, 6, Fraction(1, 6)), "B": (2, 5, Fraction(1, 2)), "C": (1, 4, Fraction(5, 6))}


@game(total=span(2, 12), sides=span(6, 20))
def two_dice(total=7, sides=6):
    return {"hit": Fraction(sides - abs(total - sides - 1), sides**2), "sum": sides + 1}


@game(first=span(3, 18), second=span(3, 18))
def galileo(first=9, second=10):
    return {"first": sum_chance(3, 6, first), "second": sum_chance(3, 6, second), "sum": Fraction(21, 2)}


@game(single=span(1, 20), double=span(1, 60))
def de_mere(single=4, double=24):
    return {"six": 1 - Fraction(5, 6) ** single, "sixes": 1 - Fraction(35, 36) ** double}


@game(dice=span(1, 8), sides=span(2, 20))
def better_die(dice=2, sides=6):
    lowest = sum(Fraction(k, sides) ** dice for k in range(1, sides + 1))
    return {"highest": sides + 1 - lowest, "lowest": lowest}


@game(throws=span(1, 10), yours=list(STRANGE), other=list(STRANGE))
def non_transitive_dice(throws=1, yours="A", other="B"):
    def sums(die):
        low, high, p = STRANGE[die]
        return [(low * (throws - k) + high * k, binomial(throws, k, p)) for k in range(throws + 1)]

    def beats(one, two):
        return sum(p * q for a, p in sums(one) for b, q in sums(two) if a > b)

    return {"win": beats(yours, other), "lose": beats(other, yours)}
