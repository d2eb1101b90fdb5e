# topic: coins
# age: 17
# picture: coin:1 coin:1 flag
# sheet: yours=1..3 other=4..6
"""Gambler’s ruin

Can you win all the coins of a richer player?
"""
from random import random


def trial(
    yours=3,  # 1..20
    other=7,  # 1..20
    p=0.5,  # 0..1
):
    rounds = 0
    while yours > 0 and other > 0:
        rounds += 1
        if random() < p:
            yours += 1
            other -= 1
        else:
            yours -= 1
            other += 1
    return {"win": other == 0, "rounds": rounds}


if __name__ == "__main__":
    print(trial())
