"""A round of Risk

Three dice attack two. The highest are compared, then the second highest, and the defender wins ties. How many armies
does the attacker lose?
"""
from random import randint


def throw(dice):
    return sorted((randint(1, 6) for _ in range(dice)), reverse=True)


def trial(
    attackers=3,  # 1..3
    defenders=2,  # 1..2
):
    return sum(attack <= defence for attack, defence in zip(throw(attackers), throw(defenders)))


# answer: result outcome 0 = 1445/3888
# answer: result outcome 1 = 2611/7776
# answer: result outcome 2 = 2275/7776
