# sheet: held=1..2 hand=5..12
"""Go Fish

Will you get a card on your first move?
"""
from random import sample


def trial(
    held=1,  # 1..3
    hand=10,  # 1..20
):
    sevens = 4 - held
    unseen = ["seven"] * sevens + ["other"] * (30 - sevens)
    got = sample(unseen, hand).count("seven")
    return {"chance": got > 0, "mean": got, "poker": held + got == 4}


if __name__ == "__main__":
    print(trial())
