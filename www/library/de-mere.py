# topic: dice
# age: 14
# picture: die:6 die:6
# sheet: single=2..5 double=2..3
"""De Méré’s two bets

Should you bet on a six in 4 throws, or on a double six in 24 throws?
"""
from random import randint


def trial(
    single=4,  # 1..20
    double=24,  # 1..60
):
    six = False
    for _ in range(single):
        if randint(1, 6) == 6:
            six = True
    sixes = False
    for _ in range(double):
        if randint(1, 6) == 6 and randint(1, 6) == 6:
            sixes = True
    return {"six": six, "sixes": sixes}


if __name__ == "__main__":
    print(trial())
