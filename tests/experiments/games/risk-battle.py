"""A battle in Risk

Up to three dice attack up to two, round after round, until one side has no armies. Does the attacker win?
"""
from random import randint


def throw(dice):
    return sorted([randint(1, 6) for _ in range(dice)], reverse=True)


def trial(
    attackers=10,  # 1..20
    defenders=10,  # 1..20
):
    while attackers > 0 and defenders > 0:
        attack = throw(min(3, attackers))
        defence = throw(min(2, defenders))
        for a, d in zip(attack, defence):
            if a > d:
                defenders -= 1
            else:
                attackers -= 1
    return defenders == 0


# answer: result chance = 7340395068308443285781798760441527888695/12932500439436224970290233607304580694016
