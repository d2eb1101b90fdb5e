# topic: cards
# age: 17
# picture: card:7 card:7 card:9 card:9
# sheet: ranks=6..13
"""Poker hands

Which is rarer, two pairs or three of a kind?
"""
from collections import Counter
from random import sample


def trial(
    ranks=13,  # 5..13
):
    deck = list(range(ranks)) * 4
    hand = sample(deck, 5)
    groups = sorted(Counter(hand).values())
    return {
        "pair": groups == [1, 1, 1, 2],
        "pairs": groups == [1, 2, 2],
        "three": groups == [1, 1, 3],
        "house": groups == [2, 3],
        "four": groups == [1, 4],
        "different": groups == [1, 1, 1, 1, 1],
    }


if __name__ == "__main__":
    print(trial())
