"""Four dice

You throw four dice and add them up. Which sum should you bet on?
"""
from random import randint


def trial(
    sides=6,  # 2..20
    dice=4,  # 1..10
):
    return sum(randint(1, sides) for _ in range(dice))


# answer: result mean = 14
# answer: result outcome 4 = 1/1296
# answer: result outcome 14 = 73/648
