# topic: coins
# age: 14
# picture: coin:2 coin:2 coin:2 coin:2
# sheet: tosses=4..6 length=3..4
"""Streaks

How often does a coin show the same side many times in a row?
"""
from random import choice


def trial(
    tosses=20,  # 1..50
    length=4,  # 2..10
):
    last = ""
    streak = 0
    longest = 0
    for _ in range(tosses):
        side = choice("HT")
        streak = streak + 1 if side == last else 1
        longest = max(longest, streak)
        last = side
    return {"streak": longest >= length, "longest": longest}


if __name__ == "__main__":
    print(trial())
