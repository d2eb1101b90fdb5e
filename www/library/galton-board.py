# topic: coins
# age: 14
# picture: pegs ball:1
# sheet: slot=1..3 rows=4..7
"""Galton board

Where do most of the balls land?
"""
from random import random


def trial(
    slot=6,  # 0..16
    rows=12,  # 1..16
    p=0.5,  # 0..1
):
    place = 0
    for _ in range(rows):
        if random() < p:
            place += 1
    return {"hit": place == slot, "place": place}


if __name__ == "__main__":
    print(trial())
