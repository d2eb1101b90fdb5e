# Game B: point at door 1, and then switch to any other
# door that is still closed.

# The first line is the game's letter.
input()
n, k = map(int, input().split())
rounds = int(input())

for _ in range(rounds):
    print(1, flush=True)
    opened = [int(word) for word in input().split()]
    door = 2
    while door in opened:
        door += 1
    print(door, flush=True)
