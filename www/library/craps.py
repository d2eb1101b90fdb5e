# topic: games
# age: 17
# picture: die:5 die:2 coin:1
# sheet: sides=4..7
"""Craps

Is the casino’s best-known dice game fair?
"""
from random import randint


def throw(sides):
    return randint(1, sides) + randint(1, sides)


def trial(
    sides=6,  # 4..12
):
    point = throw(sides)
    if point in (7, 11):
        return True
    if point in (2, 3, 12):
        return False
    while True:
        total = throw(sides)
        if total == point:
            return True
        if total == 7:
            return False


if __name__ == "__main__":
    print(trial())
