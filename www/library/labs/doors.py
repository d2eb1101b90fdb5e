# sheet: n=5..10 k=1..3
"""Doors

Should you stay with your door, or switch?
"""
from random import choice


def trial(
    n=5,  # 3..20
    k=2,  # 1..18
    host="knows",  # knows | random
):
    closed = ["prize"] + ["empty"] * (n - 1)
    pick = choice(closed)
    closed.remove(pick)
    for _ in range(min(k, n - 2)):
        opened = "empty" if host == "knows" else choice(closed)
        if opened == "prize":
            return None
        closed.remove(opened)
    other = choice(closed)
    return {"switch": other == "prize", "stay": pick == "prize"}


if __name__ == "__main__":
    print(trial())
