"""Coins and remainders

You are told the coins' sum modulo m1, and guess it modulo m2. The guess is the likeliest one for that hint.
"""
import random
from math import comb

N, C1, C2, M1, M2 = 7, 1, 2, 3, 4

table = [[0] * M2 for _ in range(M1)]
for heads in range(N + 1):
    value = (N - heads) * C1 + heads * C2
    table[value % M1][value % M2] += comb(N, heads)
best = [row.index(max(row)) for row in table]


def trial():
    coins = [C1 if random.random() < 0.5 else C2 for _ in range(N)]
    hint = sum(coins) % M1
    answer = sum(coins) % M2
    return {"hit": best[hint] == answer, "hint": hint}


# answer: hit chance = 91/128
# answer: hint outcome 0 = 21/64
# answer: hint outcome 1 = 43/128
# answer: hint outcome 2 = 43/128
