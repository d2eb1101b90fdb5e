# topic: games
# age: 17
# picture: pawn die:6 die:5 flag
# sheet: attackers=2 defenders=1 sides=3..8
"""A battle in Risk

Is it better to attack or to defend?
"""
from random import randint


def throw(dice, sides):
    numbers = [randint(1, sides) for _ in range(dice)]
    return sorted(numbers, reverse=True)


def trial(
    attackers=5,  # 1..10
    defenders=5,  # 1..10
    sides=6,  # 2..8
):
    while attackers > 0 and defenders > 0:
        attack = throw(min(3, attackers), sides)
        defence = throw(min(2, defenders), sides)
        for a, d in zip(attack, defence):
            if a > d:
                defenders -= 1
            else:
                attackers -= 1
    return {"win": defenders == 0, "left": attackers}


if __name__ == "__main__":
    print(trial())
