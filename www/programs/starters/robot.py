# A casino robot that knows the protocol but plays badly.
# Improve the three guess functions.
# Test it with:  kocka judge -- python3 robot.py


def guess_sum(n):
    """Game A: four dice with faces 1..n are thrown.
    Return their sum."""
    return 4


def guess_door(n, picked, opened):
    """Game B: you picked one of the doors 1..n, and the host
    opened a list of others. Return your final door."""
    return picked


def guess_remainder(n, c1, c2, m1, m2, hint):
    """Game C: n coins show c1 or c2, and hint is their sum % m1.
    Return their sum % m2."""
    return 0


def read_numbers():
    return [int(word) for word in input().split()]


def say(number):
    # Without flush, the line could wait in a buffer
    # while the casino waits for it.
    print(number, flush=True)


game = input().strip()
parameters = read_numbers()
rounds = int(input())

for _ in range(rounds):
    if game == "A":
        say(guess_sum(parameters[0]))
    elif game == "B":
        picked = 1
        say(picked)
        say(guess_door(parameters[0], picked, read_numbers()))
    else:
        say(guess_remainder(*parameters, int(input())))
