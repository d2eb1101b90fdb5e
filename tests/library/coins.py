"""Coins and random walks."""
from fractions import Fraction
from math import comb, prod

from tools import CHANCES, HALF, binomial, game, solve, span

PATTERNS = "HHH HHT HTH HTT THH THT TTH TTT".split()


@game(slot=span(0, 16), rows=span(1, 16), p=CHANCES)
def galton_board(slot=6, rows=12, p=HALF):
    return {"hit": binomial(rows, slot, p), "place": rows * p}


@game(yours=span(1, 20), other=span(1, 20), p=CHANCES)
def gamblers_ruin(yours=3, other=7, p=HALF):
    if p == HALF:
        return {"win": Fraction(yours, yours + other), "rounds": yours * other}
    if p == 0:
        return {"win": 0, "rounds": yours}
    odds = Fraction(1 - p) / p
    win = (1 - odds**yours) / (1 - odds ** (yours + other))
    return {"win": win, "rounds": (win * (yours + other) - yours) / (2 * p - 1)}


@game(first=PATTERNS, second=PATTERNS, p="0.1 0.2 0.37 0.5 0.6 0.75 0.9".split())
def penney(first="HHT", second="THH", p=HALF):
    """Conway's overlaps: fair bets on either pattern pay, on average, the number of tosses."""

    def overlap(end, start):
        lengths = [k for k in (1, 2, 3) if end[-k:] == start[:k]]
        return sum(1 / prod(p if side == "H" else 1 - p for side in start[:k]) for k in lengths)

    if first == second:
        return {"win": 0, "tosses": overlap(first, first)}
    bets = [[overlap(first, pattern), overlap(second, pattern), -1, 0] for pattern in (first, second)]
    win, _, tosses = solve(bets + [[1, 1, 0, 1]])
    return {"win": win, "tosses": tosses}


@game(tosses=span(1, 50), length=span(2, 10))
def coin_streak(tosses=20, length=4):
    def at_least(run):
        """The other outcomes are twice the ordered sums of parts below `run`."""
        sums = [1]
        for total in range(1, tosses + 1):
            sums.append(sum(sums[max(0, total - run + 1) : total]))
        return 1 - Fraction(2 * sums[tosses], 2**tosses)

    return {"streak": at_least(length), "longest": sum(at_least(run) for run in range(1, tosses + 1))}


@game(yours=span(1, 12), other=span(1, 12), p=CHANCES)
def problem_of_points(yours=2, other=3, p=HALF):
    def rounds(needed, spare, q):
        return sum((needed + k) * comb(needed + k - 1, k) * q**needed * (1 - q) ** k for k in range(spare))

    most = yours + other - 1
    return {
        "win": sum(binomial(most, k, p) for k in range(yours, most + 1)),
        "rounds": rounds(yours, other, p) + rounds(other, yours, 1 - p),
    }
