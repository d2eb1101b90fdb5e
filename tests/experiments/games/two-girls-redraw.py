"""Two girls

Visit families with two children until one has a girl. Does it have two?
"""
import random


def is_girl():
    return random.random() < 0.5


def trial():
    older = younger = False
    while not (older or younger):
        older, younger = is_girl(), is_girl()
    return older and younger


# answer: result chance = 1/3
