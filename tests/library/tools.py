"""What the topics share: the table of games, and some exact arithmetic."""
from fractions import Fraction
from math import comb

GAMES = {}
HALF = Fraction(1, 2)
CHANCES = "0 0.1 0.25 0.37 0.5 0.6 0.99 1".split()


def game(**sweeps):
    """Adds a function to GAMES under the game's name, with the values to try for each parameter."""

    def add(work_out):
        GAMES[work_out.__name__.replace("_", "-")] = (work_out, sweeps)
        return work_out

    return add


def span(low, high):
    """A short span in full, or eight values of a long one with both its ends."""
    if high - low < 12:
        return [str(number) for number in range(low, high + 1)]
    return [str(low + (high - low) * step // 7) for step in range(8)]


def binomial(tries, hits, p):
    return comb(tries, hits) * p**hits * (1 - p) ** (tries - hits) if hits <= tries else 0


def sum_chance(dice, sides, total):
    """De Moivre's formula for the sum of fair dice."""
    terms = range((total - dice) // sides + 1)
    ways = sum((-1) ** k * comb(dice, k) * comb(total - sides * k - 1, dice - 1) for k in terms)
    return Fraction(ways, sides**dice)


def solve(rows):
    """Solves linear equations, each given as its coefficients and then its right side."""
    rows = [[Fraction(entry) for entry in row] for row in rows]
    for column in range(len(rows)):
        pivot = next(index for index in range(column, len(rows)) if rows[index][column])
        rows[column], rows[pivot] = rows[pivot], rows[column]
        unit = [entry / rows[column][column] for entry in rows[column]]
        rows = [[entry - row[column] * one for entry, one in zip(row, unit)] for row in rows]
        rows[column] = unit
    return [row[-1] for row in rows]
