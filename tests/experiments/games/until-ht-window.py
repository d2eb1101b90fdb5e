"""Heads, then tails

Toss a coin until the last two tosses are the pattern. How long does it take?
"""
from random import choice


def trial(pattern="HT"):
    last = ""
    tosses = 0
    while last != pattern:
        last = (last + choice("HT"))[-2:]
        tosses += 1
    return tosses


# answer: result mean = 4
# answer: result outcome 5 = 1/8
