import random

THROWS = 1000000


def throw(sides):
    total = 0
    for die in range(4):
        total += random.randrange(sides) + 1
    return total


def main():
    sides = int(input("How many sides? "))
    counts = {}
    for i in range(THROWS):
        total = throw(sides)
        counts[total] = counts.get(total, 0) + 1
    for total in sorted(counts):
        print(f"{total:2}: {counts[total] / THROWS:.4f}")


if __name__ == "__main__":
    main()

# answer: counts outcome 4 = 1/1296
# answer: counts outcome 14 = 73/648
