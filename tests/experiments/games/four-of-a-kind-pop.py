"""Four of a kind

Deal five cards from a shuffled deck, one by one, and count each rank in the hand.
"""
import random


def trial():
    deck = list(range(13)) * 4
    random.shuffle(deck)
    hand = []
    for _ in range(5):
        hand.append(deck.pop())
    for card in hand:
        if hand.count(card) == 4:
            return True
    return False


# answer: result chance = 1/4165
