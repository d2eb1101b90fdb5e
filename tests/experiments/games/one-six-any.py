"""A six in four throws

De Méré bet that four throws of a die bring at least one six.
"""
from random import randint


def trial(
    throws=4,  # 1..12
):
    return any(randint(1, 6) == 6 for _ in range(throws))


# answer: result chance = 671/1296
