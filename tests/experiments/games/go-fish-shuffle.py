"""The first ask in Go Fish

You hold some sevens, and ask an opponent for his. He has 10 of the 30 cards that you cannot see. How many do you get?
"""
from random import shuffle


def trial(
    held=1,  # 1..3
):
    unseen = ["seven"] * (4 - held) + ["other"] * (26 + held)
    shuffle(unseen)
    hand = unseen[:10]
    return hand.count("seven")


# answer: result mean = 1
# answer: result outcome 0 = 57/203
# answer: result outcome 1 = 95/203
# answer: result outcome 2 = 45/203
# answer: result outcome 3 = 6/203
