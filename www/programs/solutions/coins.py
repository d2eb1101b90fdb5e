# Game C. Count the throws by hint and answer, then guess each hint's commonest answer.
from math import comb

input()  # the game's letter
n, c1, c2, m1, m2 = map(int, input().split())
rounds = int(input())

throws = [[0] * m2 for _ in range(m1)]
for heads in range(n + 1):  # comb(n, heads) throws have so many coins showing c1
    total = heads * c1 + (n - heads) * c2
    throws[total % m1][total % m2] += comb(n, heads)

for _ in range(rounds):
    row = throws[int(input())]
    print(row.index(max(row)), flush=True)
