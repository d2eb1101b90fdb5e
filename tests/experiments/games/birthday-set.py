"""A shared birthday

What is the chance that two people in a class have the same birthday?
"""
from random import randint


def trial(
    people=23,  # 2..60
):
    days = [randint(1, 365) for _ in range(people)]
    return len(set(days)) < people


# answer: result chance = 38093904702297390785243708291056390518886454060947061/75091883268515350125426207425223147563269805908203125
