# topic: waiting
# age: 11
# picture: die:1 die:4 die:6
# sheet: sixes=2..4 sides=6..10
"""Waiting for a six

How many throws does it take to get a six?
"""
from random import randint


def trial(
    sixes=1,  # 1..5
    sides=6,  # 6..20
):
    throws = 0
    for _ in range(sixes):
        throws += 1
        while randint(1, sides) != 6:
            throws += 1
    return throws


if __name__ == "__main__":
    print(trial())
