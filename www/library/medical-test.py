# topic: surprises
# age: 17
# picture: test child
# sheet: share=0.01|0.02|0.05|0.1 found=0.8|0.9 alarm=0.05|0.1
"""A medical test

Does a positive test mean that you are ill?
"""
from random import random


def trial(
    share=0.01,  # 0.01..0.5
    found=0.9,  # 0.5..1
    alarm=0.05,  # 0..0.5
):
    ill = random() < share
    if ill:
        positive = random() < found
    else:
        positive = random() < alarm
    return {"ill": ill if positive else None, "positive": positive}


if __name__ == "__main__":
    print(trial())
