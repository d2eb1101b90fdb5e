# topic: waiting
# age: 11
# picture: pawn die:6
# sheet: tries=2..4 sides=6..8
"""Leaving home in Ludo

How long do you wait before your piece can start?
"""
from random import randint


def six_in_turn(tries, sides):
    for _ in range(tries):
        if randint(1, sides) == 6:
            return True
    return False


def trial(
    tries=3,  # 1..10
    sides=6,  # 6..12
):
    turns = 1
    while not six_in_turn(tries, sides):
        turns += 1
    return {"first": turns == 1, "turns": turns}


if __name__ == "__main__":
    print(trial())
