# topic: coins
# age: 14
# picture: coin:1 coin:2 star
# sheet: yours=1..2 other=3..5
"""The unfinished match

How should two players share the prize if they must stop early?
"""
from random import random


def trial(
    yours=2,  # 1..12
    other=3,  # 1..12
    p=0.5,  # 0..1
):
    rounds = 0
    while yours > 0 and other > 0:
        rounds += 1
        if random() < p:
            yours -= 1
        else:
            other -= 1
    return {"win": yours == 0, "rounds": rounds}


if __name__ == "__main__":
    print(trial())
