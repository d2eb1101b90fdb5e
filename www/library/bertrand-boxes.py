# topic: surprises
# age: 14
# picture: box box box
# sheet: gold=1..4 mixed=3..5
"""Bertrand’s boxes

You take out a gold coin. Is the other coin in the box gold too?
"""
from random import choice, sample


def trial(
    gold=1,  # 1..10
    mixed=1,  # 1..10
    silver=1,  # 1..10
):
    boxes = [["gold", "gold"]] * gold
    boxes += [["gold", "silver"]] * mixed
    boxes += [["silver", "silver"]] * silver
    first, second = sample(choice(boxes), 2)
    if first != "gold":
        return None
    return second == "gold"


if __name__ == "__main__":
    print(trial())
