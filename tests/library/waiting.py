"""Waiting times."""
from fractions import Fraction
from math import comb

from tools import game, span


@game(sixes=span(1, 5), sides=span(6, 20))
def until_six(sixes=1, sides=6):
    return sixes * sides


@game(stickers=span(2, 30))
def coupon_collector(stickers=6):
    return sum(Fraction(stickers, missing) for missing in range(1, stickers + 1))


@game(tries=span(1, 10), sides=span(6, 12))
def ludo(tries=3, sides=6):
    first = 1 - Fraction(sides - 1, sides) ** tries
    return {"first": first, "turns": 1 / first}


@game(colours=span(2, 8), each=span(2, 10))
def socks(colours=3, each=4):
    no_pair = [Fraction(comb(colours, k) * each**k, comb(colours * each, k)) for k in range(colours + 1)]
    return {"two": Fraction(each - 1, colours * each - 1), "socks": sum(no_pair)}
