# Game A. The middle sum of four dice can be thrown in the most ways.
input()  # the game's letter
n = int(input())
rounds = int(input())

for _ in range(rounds):
    print(2 * (n + 1), flush=True)
