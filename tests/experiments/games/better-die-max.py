"""The better of two dice

You throw two dice and keep the higher one. What do you get on average?
"""
from random import randint


def trial(
    sides=6,  # 2..20
):
    return max(randint(1, sides), randint(1, sides))


# answer: result mean = 161/36
# answer: result outcome 6 = 11/36
