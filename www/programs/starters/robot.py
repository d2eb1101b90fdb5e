# This robot can talk to the casino, but it guesses badly.
# Improve the three functions whose names start with guess.

# To test it, press "Judge my program" in the Workshop.
# Or type this in a terminal (on Windows, py for python3):
# kocka judge -- python3 robot.py


# Game A: four dice with the numbers 1 to n are thrown.
# Return your guess for their sum.
def guess_sum(n):
    return 4


# Game B: the doors have the numbers 1 to n. Your first
# pick is `picked`, and the host has opened the doors
# in `opened`. Return the door that you choose now.
def guess_door(n, picked, opened):
    return picked


# Game C: each of n coins shows c1 or c2. When their sum
# is divided by m1, the remainder is `hint`. Return your
# guess for the remainder when it is divided by m2.
def guess_remainder(n, c1, c2, m1, m2, hint):
    return 0


def read_numbers():
    return [int(word) for word in input().split()]


def say(number):
    # flush=True sends the line to the casino at once.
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
