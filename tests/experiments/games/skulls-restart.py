"""The shaman's profit

Six players choose among three skulls, again and again until no two skulls hold equally many tails.
"""
import random

SKULLS = ["left", "middle", "right"]


def trial():
    while True:
        tails = random.choices(SKULLS, k=6)
        counts = [tails.count(skull) for skull in SKULLS]
        if len(set(counts)) == 3:
            break
    kept = sum(counts) - max(counts)
    paid = 2 * min(counts)
    return kept - paid


# answer: result mean = 32/27
# answer: result outcome 1 = 22/27
# answer: result outcome 2 = 5/27
