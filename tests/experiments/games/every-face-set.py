"""Every face

You throw a die until every face has appeared. How many throws does it take?
"""
from random import randint


def trial(
    sides=6,  # 2..10
):
    seen = set()
    throws = 0
    while len(seen) < sides:
        seen.add(randint(1, sides))
        throws += 1
    return throws


# answer: result mean = 147/10
# answer: result outcome 6 = 5/324
