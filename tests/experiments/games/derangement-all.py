"""No card in its place

You shuffle some numbered cards. What is the chance that none stays where it was?
"""
from random import shuffle


def trial(
    n=8,  # 2..10
):
    cards = list(range(n))
    shuffle(cards)
    return all(card != place for place, card in enumerate(cards))


# answer: result chance = 2119/5760
