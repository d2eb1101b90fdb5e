import random

tries = 20000
successes = 0
for attempt in range(tries):
    dice = []
    for i in range(18):
        dice.append(random.randint(1, 6))
    sixes = 0
    for die in dice:
        if die == 6:
            sixes += 1
    if sixes >= 3:
        successes += 1
print(successes / tries)

# answer: successes mean = 15166600495229/25389989167104
