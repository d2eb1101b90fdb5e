"""Pepys's question to Newton

What is the chance of at least three sixes among 18 dice?
"""
from random import randint


def trial(
    dice=18,  # 1..24
    sixes=3,  # 1..4
):
    faces = [randint(1, 6) for _ in range(dice)]
    return faces.count(6) >= sixes


# answer: result chance = 15166600495229/25389989167104
