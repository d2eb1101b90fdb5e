"""Roll until a six

You throw a die until it shows a six. How many throws does it take, and what do they add up to, the six included?
"""
from random import randint


def trial():
    throws = 0
    total = 0
    while True:
        face = randint(1, 6)
        throws += 1
        total += face
        if face == 6:
            return {"throws": throws, "total": total}


# answer: throws mean = 6
# answer: throws outcome 3 = 25/216
# answer: total mean = 21
# answer: total outcome 8 = 7/216
