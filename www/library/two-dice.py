# topic: dice
# age: 11
# picture: die:3 die:4
# sheet: total=4..10 sides=6..8
"""Two dice

Is every sum equally likely?
"""
from random import randint


def trial(
    total=7,  # 2..12
    sides=6,  # 6..20
):
    first = randint(1, sides)
    second = randint(1, sides)
    return {"hit": first + second == total, "sum": first + second}


if __name__ == "__main__":
    print(trial())
