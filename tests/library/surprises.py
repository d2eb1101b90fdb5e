"""Surprises."""
from fractions import Fraction
from math import factorial, perm

from tools import game, span


@game(people=span(2, 60), days=span(2, 365))
def birthdays(people=23, days=365):
    return 1 - Fraction(perm(days, people), days**people)


@game(
    share="0.01 0.02 0.05 0.1 0.2 0.33 0.4 0.5".split(),
    found="0.5 0.6 0.75 0.8 0.9 0.95 0.99 1".split(),
    alarm="0 0.01 0.05 0.1 0.2 0.33 0.4 0.5".split(),
)
def medical_test(share=Fraction("0.01"), found=Fraction("0.9"), alarm=Fraction("0.05")):
    positive = share * found + (1 - share) * alarm
    return {"ill": share * found / positive, "positive": positive}


@game(children=span(2, 8))
def two_children(children=2):
    return {"any": Fraction(1, 2**children - 1), "oldest": Fraction(1, 2 ** (children - 1))}


@game(people=span(2, 10), own=span(0, 10))
def mixed_up_hats(people=6, own=0):
    terms = range(people - own + 1)
    return {"exactly": sum(Fraction((-1) ** k, factorial(k) * factorial(own)) for k in terms), "right": 1}


@game(gold=span(1, 10), mixed=span(1, 10), silver=span(1, 10))
def bertrand_boxes(gold=1, mixed=1, silver=1):
    return Fraction(2 * gold, 2 * gold + mixed)
