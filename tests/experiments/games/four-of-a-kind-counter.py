"""Four of a kind

Do the top five cards of a shuffled deck hold four of one rank?
"""
from collections import Counter
from random import shuffle


def trial():
    deck = list(range(13)) * 4
    shuffle(deck)
    return sorted(Counter(deck[:5]).values()) == [1, 4]


# answer: result chance = 1/4165
