# topic: cards
# age: 14
# picture: card card card:1
# sheet: aces=2..3 others=3..6
"""The first ace

How many cards do you turn over before you see an ace?
"""
from random import choice


def trial(
    aces=4,  # 1..12
    others=48,  # 1..48
):
    deck = ["ace"] * aces + ["other"] * others
    turned = 1
    while choice(deck) != "ace":
        deck.remove("other")
        turned += 1
    return turned


if __name__ == "__main__":
    print(trial())
