"""Two heads in a row

How many tosses of a coin does it take?
"""
from random import random


def trial(
    heads=2,  # 1..6
):
    tosses = 0
    streak = 0
    while streak < heads:
        tosses += 1
        if random() < 0.5:
            streak += 1
        else:
            streak = 0
    return tosses


# answer: result mean = 6
# answer: result outcome 5 = 3/32
