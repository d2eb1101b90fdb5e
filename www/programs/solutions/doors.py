# Game B. Point at door 1, then switch to any other door that is still closed.
input()  # the game's letter
n, k = map(int, input().split())
rounds = int(input())

for _ in range(rounds):
    print(1, flush=True)
    opened = [int(word) for word in input().split()]
    door = 2
    while door in opened:
        door += 1
    print(door, flush=True)
