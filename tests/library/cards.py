"""Cards and lotteries."""
from fractions import Fraction
from math import comb

from tools import game, span


@game(picks=span(1, 7), balls=span(8, 60))
def lottery(picks=6, balls=49):
    tickets = comb(balls, picks)
    return {
        "jackpot": Fraction(1, tickets),
        "hits": Fraction(picks**2, balls),
        "none": Fraction(comb(balls - picks, picks), tickets),
    }


@game(ranks=span(5, 13))
def poker_hands(ranks=13):
    hands = {
        "pair": ranks * 6 * comb(ranks - 1, 3) * 4**3,
        "pairs": comb(ranks, 2) * 6**2 * (ranks - 2) * 4,
        "three": ranks * 4 * comb(ranks - 1, 2) * 4**2,
        "house": ranks * 4 * (ranks - 1) * 6,
        "four": ranks * (ranks - 1) * 4,
        "different": comb(ranks, 5) * 4**5,
    }
    return {key: Fraction(count, comb(4 * ranks, 5)) for key, count in hands.items()}


@game(aces=span(1, 12), others=span(1, 48))
def first_ace(aces=4, others=48):
    return 1 + Fraction(others, aces + 1)


@game(skip=span(0, 9), cards=span(3, 10))
def secretary(skip=2, cards=8):
    if skip == 0 or skip >= cards:
        return Fraction(1, cards)
    return sum(Fraction(skip, earlier) for earlier in range(skip, cards)) / cards
