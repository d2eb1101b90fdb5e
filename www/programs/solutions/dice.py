# Game A: the middle sum of four dice has the most outcomes.

# The first line is the game's letter.
input()
n = int(input())
rounds = int(input())

for _ in range(rounds):
    print(2 * (n + 1), flush=True)
