"""Board games and casinos."""
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb

from tools import game, span, sum_chance


@game(sides=span(4, 12))
def craps(sides=6):
    def chance(total):
        return sum_chance(2, sides, total)

    points = set(range(2, 2 * sides + 1)) - {2, 3, 7, 11, 12}
    return chance(7) + chance(11) + sum(chance(point) ** 2 / (chance(point) + chance(7)) for point in points)


@cache
def top_two(dice, sides):
    """The chances of the two highest dice, from their joint distribution function; one die has only a highest."""
    if dice == 1:
        return {(high,): Fraction(1, sides) for high in range(1, sides + 1)}

    def at_most(high, second):
        second = min(high, second)
        return Fraction(second**dice + dice * (high - second) * second ** (dice - 1), sides**dice)

    return {
        (a, b): at_most(a, b) - at_most(a - 1, b) - at_most(a, b - 1) + at_most(a - 1, b - 1)
        for a in range(1, sides + 1)
        for b in range(1, a + 1)
    }


@cache
def losses(attack, defence, sides):
    """The chances of the attacker's and the defender's losses in one round."""
    chances = Counter()
    for (ours, p), (theirs, q) in product(top_two(attack, sides).items(), top_two(defence, sides).items()):
        wins = [a > d for a, d in zip(ours, theirs)]
        chances[wins.count(False), wins.count(True)] += p * q
    return chances


@game(attackers=span(1, 10), defenders=span(1, 10), sides=span(2, 8))
@cache
def risk(attackers=5, defenders=5, sides=6):
    if attackers == 0 or defenders == 0:
        return {"win": int(attackers > 0), "left": attackers}
    chances = losses(min(attackers, 3), min(defenders, 2), sides)
    after = [(p, risk(attackers - a, defenders - d, sides)) for (a, d), p in chances.items()]
    return {key: sum(p * figures[key] for p, figures in after) for key in ("win", "left")}


@game(dice=span(1, 8), sides=span(2, 12))
def chuck_a_luck(dice=3, sides=6):
    miss = Fraction(sides - 1, sides) ** dice
    return {"profit": Fraction(dice, sides) - miss, "win": 1 - miss}


@game(spins=span(1, 12), zeros=span(0, 3))
def roulette(spins=5, zeros=1):
    ruin = Fraction(18 + zeros, 36 + zeros) ** spins
    return {"profit": 1 - ruin * 2**spins, "win": 1 - ruin}


@cache
def capped(dice, faces, cap):
    """The throws of some dice in which no face comes up more than `cap` times."""
    if faces == 0:
        return int(dice == 0)
    return sum(comb(dice, k) * capped(dice - k, faces - 1, cap) for k in range(min(cap, dice) + 1))


@game(throws=span(1, 8), dice=span(2, 5), sides=span(2, 6))
def five_alike(throws=3, dice=5, sides=6):
    """A Markov chain on the size of the largest group."""

    def at_most(kept, size):
        free = dice - kept
        more = range(min(free, size - kept) + 1)
        return Fraction(sum(comb(free, k) * capped(free - k, sides - 1, size) for k in more), sides**free)

    chances = {0: 1}
    for _ in range(throws):
        chances = {
            size: sum(p * (at_most(kept, size) - at_most(kept, size - 1)) for kept, p in chances.items())
            for size in range(1, dice + 1)
        }
    return {"all": chances[dice], "alike": sum(size * p for size, p in chances.items())}
