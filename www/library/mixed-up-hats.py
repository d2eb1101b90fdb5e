# topic: surprises
# age: 14
# picture: hat hat hat
# sheet: people=4..6 own=0..2
"""Mixed-up hats

Does anybody go home with the right hat?
"""
from random import choice


def trial(
    people=6,  # 2..10
    own=0,  # 0..10
):
    hats = list(range(people))
    right = 0
    for person in range(people):
        hat = choice(hats)
        hats.remove(hat)
        if hat == person:
            right += 1
    return {"exactly": right == own, "right": right}


if __name__ == "__main__":
    print(trial())
