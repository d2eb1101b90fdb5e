"""The gambler's ruin

You bet one coin at a time on a fair toss, until you reach your goal or have nothing left.
"""
from random import choice


def trial(
    start=3,  # 1..9
    goal=10,  # 10..30
):
    money = start
    bets = 0
    while 0 < money < goal:
        money += choice([-1, 1])
        bets += 1
    return {"wins": money == goal, "bets": bets}


# answer: wins chance = 3/10
# answer: bets mean = 21
