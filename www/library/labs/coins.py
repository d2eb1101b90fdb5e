# sheet: n=4..7 m1=2..3 m2=4..5
"""Coins

How much does a hint help?
"""
from math import comb
from random import random


def best_guess(hint, n, c1, c2, m1, m2, p):
    chances = [0] * m2
    for h in range(n + 1):
        total = (n - h) * c1 + h * c2
        if total % m1 == hint:
            chances[total % m2] += comb(n, h) * p**h * (1 - p)**(n - h)
    return chances.index(max(chances))


def trial(
    n=7,  # 1..30
    c1=1,  # 0..10
    c2=2,  # 0..10
    m1=3,  # 1..10
    m2=4,  # 1..10
    p=0.5,  # 0..1
):
    total = sum(c2 if random() < p else c1 for _ in range(n))
    guess = best_guess(total % m1, n, c1, c2, m1, m2, p)
    return {"chance": guess == total % m2}


if __name__ == "__main__":
    print(trial())
