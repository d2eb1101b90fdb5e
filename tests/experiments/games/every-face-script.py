import random

lengths = []
for game in range(10000):
    ticked = [False] * 6
    throws = 0
    while not all(ticked):
        ticked[random.randrange(6)] = True
        throws += 1
    lengths.append(throws)
print("On average", sum(lengths) / len(lengths), "throws, and at most", max(lengths))

# answer: lengths mean = 147/10
# answer: lengths outcome 6 = 5/324
