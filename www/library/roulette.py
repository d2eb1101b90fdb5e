# topic: games
# age: 17
# picture: ball:0 coin:1 coin:2 coin:4
# sheet: spins=2..3 zeros=1..3
"""Doubling in roulette

Can you beat the casino by doubling your bet after each loss?
"""
from random import choice


def trial(
    spins=5,  # 1..12
    zeros=1,  # 0..3
):
    wheel = ["red"] * 18 + ["black"] * 18 + ["green"] * zeros
    profit = 0
    bet = 1
    for _ in range(spins):
        if choice(wheel) == "red":
            profit += bet
            break
        profit -= bet
        bet *= 2
    return {"profit": profit, "win": profit > 0}


if __name__ == "__main__":
    print(trial())
