"""A long evening

You have 50 coins, and bet one at a time on a fair toss. Do you reach 100 before you lose them all?
"""
from random import choice


def trial():
    money = 50
    while 0 < money < 100:
        money += choice([-1, 1])
    return money == 100


# answer: result chance = 1/2
