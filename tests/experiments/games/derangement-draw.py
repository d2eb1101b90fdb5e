"""No card in its place

Lay out eight cards by picking each one blindly from those that are left, and count how many land where they were.
"""
import random


def trial():
    left = [1, 2, 3, 4, 5, 6, 7, 8]
    in_place = 0
    for place in range(1, 9):
        card = random.choice(left)
        left.remove(card)
        if card == place:
            in_place += 1
    return in_place == 0


# answer: result chance = 2119/5760
