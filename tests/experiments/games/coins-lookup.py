"""Seven coins

Each coin shows 1 or 2. You are told their sum modulo 3, and guess it modulo 4.
"""
from random import choice

GUESS = {0: 0, 1: 2, 2: 3}


def trial():
    total = 0
    for _ in range(7):
        total += choice([1, 2])
    return GUESS[total % 3] == total % 4


# answer: result chance = 91/128
