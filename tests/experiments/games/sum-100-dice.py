"""A hundred dice

You throw many dice and add them up.
"""
from random import randint


def trial(
    dice=100,  # 1..200
):
    total = 0
    for _ in range(dice):
        total += randint(1, 6)
    return total


# answer: result mean = 350
# answer: result outcome 350 = 211626289699720876779325110056760077261291341544525363062928447069862398743/9073869770834318140231809266084136396349218201013262104764888421798571409408
