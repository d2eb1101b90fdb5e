"""TITLE

RULES
"""
from random import randint


def trial(
    sides=6,  # SIDES: 2..20
):
    first = randint(1, sides)
    second = randint(1, sides)
    return first + second
