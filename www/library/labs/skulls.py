# sheet: players=6..7 prize=1.5|2.0|2.5|3.0
"""Skulls

Does the shaman make a profit?
"""
from random import randrange


def trial(
    players=6,  # 6..24
    prize=2.0,  # 0..5
    skulls=3,  # 2..4
):
    tails = [0] * skulls
    for _ in range(players):
        tails[randrange(skulls)] += 1
    if len(set(tails)) < skulls:
        return {"profit": None, "decided": False}
    kept = players - max(tails)
    return {"profit": kept - prize * min(tails), "decided": True}


if __name__ == "__main__":
    print(trial())
