"""Craps

A first throw of 7 or 11 wins, and one of 2, 3 or 12 loses. Any other is your point: throw it again before a 7.
"""
from random import randint


def trial():
    point = randint(1, 6) + randint(1, 6)
    if point in (7, 11):
        return True
    if point in (2, 3, 12):
        return False
    while True:
        throw = randint(1, 6) + randint(1, 6)
        if throw == point:
            return True
        if throw == 7:
            return False


# answer: result chance = 244/495
