# topic: dice
# age: 14
# picture: die:2 die:5 star
# sheet: sides=4..10
"""The better die

How much do you gain if only your highest die counts?
"""
from random import randint


def trial(
    dice=2,  # 1..8
    sides=6,  # 2..20
):
    highest = 1
    lowest = sides
    for _ in range(dice):
        number = randint(1, sides)
        highest = max(highest, number)
        lowest = min(lowest, number)
    return {"highest": highest, "lowest": lowest}


if __name__ == "__main__":
    print(trial())
