# sheet: n=4..8 dice=2..3
"""Dice

Which sum should you guess?
"""
from random import randint


def trial(
    n=6,  # 2..20
    dice=4,  # 1..12
):
    guess = dice * (n + 1) // 2
    total = sum(randint(1, n) for _ in range(dice))
    return {"chance": total == guess, "sum": total}


if __name__ == "__main__":
    print(trial())
