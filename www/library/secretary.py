# topic: cards
# age: 17
# picture: card:4 card:8 card
# sheet: skip=1..3 cards=5..6
"""The highest card

When should you stop looking and choose?
"""
from random import choice


def trial(
    skip=2,  # 0..9
    cards=8,  # 3..10
):
    deck = list(range(1, cards + 1))
    record = 0
    for turned in range(cards):
        card = choice(deck)
        deck.remove(card)
        if turned >= skip and card > record:
            break
        record = max(record, card)
    return card == cards


if __name__ == "__main__":
    print(trial())
