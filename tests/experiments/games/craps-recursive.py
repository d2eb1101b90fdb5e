"""Craps

Each throw of two dice wins, loses, or leads to another throw.
"""
import random


def roll():
    return sum(random.choices(range(1, 7), k=2))


def play(point=None):
    total = roll()
    if point is None:
        if total in {2, 3, 7, 11, 12}:
            return total == 7 or total == 11
        return play(total)
    if total == point or total == 7:
        return total == point
    return play(point)


def trial():
    return play()


# answer: result chance = 244/495
