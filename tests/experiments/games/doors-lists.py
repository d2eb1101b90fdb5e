"""The doors

One door hides the prize. You point at a door, and the host opens some other, empty ones. Should you switch?
"""
import random


def trial(
    n=5,  # 4..10
    k=2,  # 1..2
):
    doors = range(1, n + 1)
    prize = random.choice(doors)
    pick = random.choice(doors)
    opened = random.sample([door for door in doors if door != prize and door != pick], k)
    closed = [door for door in doors if door not in opened]
    others = [door for door in closed if door != pick]
    return {
        "stay": pick == prize,
        "switch": random.choice(others) == prize,
        "any": random.choice(closed) == prize,
    }


# answer: stay chance = 1/5
# answer: switch chance = 2/5
# answer: any chance = 1/3
