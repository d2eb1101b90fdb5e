# topic: cards
# age: 14
# picture: ticket ball:7 ball:23 ball:49
# sheet: picks=2..3 balls=8..12
"""Lottery

How likely is it that all your numbers are drawn?
"""
from random import sample


def trial(
    picks=6,  # 1..7
    balls=49,  # 8..60
):
    drum = ["yours"] * picks + ["other"] * (balls - picks)
    hits = sample(drum, picks).count("yours")
    return {"jackpot": hits == picks, "hits": hits, "none": hits == 0}


if __name__ == "__main__":
    print(trial())
