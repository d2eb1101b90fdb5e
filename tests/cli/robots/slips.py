"""A robot of dictionaries and sets, with the mistake that its argument names."""

import itertools
import random
import sys
from collections import Counter, defaultdict

slip = sys.argv[1]
game = input()
numbers = [int(word) for word in input().split()]
rounds = range(int(input()))

if game == "A":
    sums = Counter(map(sum, itertools.product(range(1, numbers[0] + 1), repeat=4)))
    guess = {"fixed-sum": 14, "off-by-one": numbers[0] * 4 // 2}.get(slip, sums.most_common(1)[0][0])
    for _ in rounds:
        print(guess)
elif game == "B":
    doors = set(range(1, numbers[0] + 1))
    for _ in rounds:
        mine = random.choice(sorted(doors))
        print(mine, flush=True)
        opened = set(map(int, input().split()))
        wrong = {"always-stays": {mine}, "fifty-fifty": doors - opened, "opened-door": doors - {mine}}
        print(random.choice(sorted(wrong.get(slip, doors - opened - {mine}))), flush=True)
else:
    n, c1, c2, m1, m2 = numbers
    if slip == "swapped-moduli":
        m1, m2 = m2, m1
    totals = [sum(sides) for sides in itertools.product((c1, c2), repeat=n)]
    answers = defaultdict(Counter)
    for total in set(totals) if slip == "unweighted-sums" else totals:
        answers[total % m1][total % m2] += 1
    blind = Counter(total % m2 for total in totals).most_common(1)[0][0]
    for _ in rounds:
        hint = int(input())
        best = answers[hint].most_common(1)[0][0]
        print({"ignores-hint": blind, "echoes-hint": hint % m2}.get(slip, best), flush=True)
