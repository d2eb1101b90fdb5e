# topic: games
# age: 17
# picture: die:4 die:4 die:4 die:4
# sheet: throws=2..3 dice=3 sides=4..6
"""Five alike

Can you make five dice show the same number in three throws?
"""
from random import randint


def trial(
    throws=3,  # 1..8
    dice=5,  # 2..5
    sides=6,  # 2..6
):
    kept = []
    for _ in range(throws):
        new = [randint(1, sides) for _ in range(dice - len(kept))]
        table = sorted(kept + new)
        best = max(table, key=table.count)
        kept = [best] * table.count(best)
    return {"all": len(kept) == dice, "alike": len(kept)}


if __name__ == "__main__":
    print(trial())
