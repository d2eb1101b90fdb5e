# topic: dice
# age: 14
# picture: die:2 die:3 die:5
# sheet: first=6..10 second=11..14
"""Galileo’s three dice

Which sum comes up more often, 9 or 10?
"""
from random import randint


def trial(
    first=9,  # 3..18
    second=10,  # 3..18
):
    total = randint(1, 6) + randint(1, 6) + randint(1, 6)
    return {
        "first": total == first,
        "second": total == second,
        "sum": total,
    }


if __name__ == "__main__":
    print(trial())
