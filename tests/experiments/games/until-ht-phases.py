"""Heads, then tails

First wait for heads, and from then on for tails.
"""
from random import getrandbits

HEADS = 1


def trial():
    tosses = 1
    while getrandbits(1) != HEADS:
        tosses += 1
    tosses += 1
    while getrandbits(1) == HEADS:
        tosses += 1
    return tosses


# answer: result mean = 4
# answer: result outcome 5 = 1/8
