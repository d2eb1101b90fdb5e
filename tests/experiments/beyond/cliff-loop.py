"""A step from the edge

A man stands one step from a cliff. Each step takes him away from it with 2/3, and else towards it. Does he ever fall?
"""
from random import random


def trial():
    distance = 1
    while distance > 0:
        if random() < 2 / 3:
            distance += 1
        else:
            distance -= 1
    return True
