"""Three skulls

Each player drops a tail into a skull, and a tie decides nothing. The shaman keeps the two emptier skulls, and pays a
prize to each player of the emptiest. What does he earn in a decided game?
"""
from random import randrange


def trial(
    players=6,  # 3..30
    prize=2,  # 0..5
):
    skulls = [0, 0, 0]
    for _ in range(players):
        skulls[randrange(3)] += 1
    a, b, c = sorted(skulls)
    decided = a < b < c
    return {"decided": decided, "profit": a + b - prize * a if decided else None}


# answer: decided chance = 2/3
# answer: profit mean = 32/27
