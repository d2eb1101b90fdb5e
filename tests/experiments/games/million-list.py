import random
sides = int(input())
counts = [0] * (4 * sides + 1)
for _ in range(1000000):
    counts[sum(random.randint(1, sides) for _ in range(4))] += 1
print(counts)

# answer: counts outcome 4 = 1/1296
# answer: counts outcome 14 = 73/648
