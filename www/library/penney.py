# topic: coins
# age: 17
# picture: coin:1 coin:1 coin:2
# sheet: first=HHH|HHT second=HTH|HTT|THH|THT
"""Penney’s game

Which pattern of three tosses comes up first?
"""
from random import random


def trial(
    first="HHT",  # HHH | HHT | HTH | HTT | THH | THT | TTH | TTT
    second="THH",  # HHH | HHT | HTH | HTT | THH | THT | TTH | TTT
    p=0.5,  # 0.1..0.9
):
    last = ""
    tosses = 0
    while True:
        last += "H" if random() < p else "T"
        tosses += 1
        if last == first or last == second:
            return {"win": last != second, "tosses": tosses}
        last = last[-2:]


if __name__ == "__main__":
    print(trial())
