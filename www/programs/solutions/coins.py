# Game C: count the outcomes for each hint and each answer.
# After a hint, guess the answer with the most outcomes.

from math import comb

# The first line is the game's letter.
input()
n, c1, c2, m1, m2 = map(int, input().split())
rounds = int(input())

throws = [[0] * m2 for _ in range(m1)]
for heads in range(n + 1):
    total = heads * c1 + (n - heads) * c2
    # comb(n, heads) is the number of outcomes in which
    # exactly `heads` coins show c1.
    throws[total % m1][total % m2] += comb(n, heads)

for _ in range(rounds):
    row = throws[int(input())]
    print(row.index(max(row)), flush=True)
