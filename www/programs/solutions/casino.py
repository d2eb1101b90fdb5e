# This program plays all three games, because only the
# last program that you hand in counts.

from math import comb


def read_numbers():
    return [int(word) for word in input().split()]


def dice(rounds, n):
    for _ in range(rounds):
        print(2 * (n + 1), flush=True)


def doors(rounds, n, k):
    for _ in range(rounds):
        print(1, flush=True)
        opened = read_numbers()
        print(min(door for door in range(2, n + 1) if door not in opened), flush=True)


def coins(rounds, n, c1, c2, m1, m2):
    throws = [[0] * m2 for _ in range(m1)]
    for heads in range(n + 1):
        total = heads * c1 + (n - heads) * c2
        throws[total % m1][total % m2] += comb(n, heads)
    for _ in range(rounds):
        row = throws[int(input())]
        print(row.index(max(row)), flush=True)


play = {"A": dice, "B": doors, "C": coins}[input().strip()]
parameters = read_numbers()
play(int(input()), *parameters)
