# topic: games
# age: 14
# picture: die:1 die:1 die:4 coin:1
# sheet: dice=2..3 sides=5..8
"""Chuck-a-luck

Three dice give your number three chances. Is the bet fair?
"""
from random import randint


def trial(
    dice=3,  # 1..8
    sides=6,  # 2..12
):
    hits = 0
    for _ in range(dice):
        if randint(1, sides) == 1:
            hits += 1
    return {"profit": hits if hits > 0 else -1, "win": hits > 0}


if __name__ == "__main__":
    print(trial())
