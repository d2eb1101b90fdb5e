from random import randrange

games = 100000
stay = 0
switch = 0

for game in range(games):
    is_open = [False] * 5
    prize = randrange(5)
    pick = randrange(5)

    # The host tries doors until he has opened two.
    opened = 0
    while opened < 2:
        door = randrange(5)
        if door != prize and door != pick and not is_open[door]:
            is_open[door] = True
            opened += 1

    other = randrange(5)
    while other == pick or is_open[other]:
        other = randrange(5)

    if pick == prize:
        stay += 1
    if other == prize:
        switch += 1

print("Staying wins", stay / games)
print("Switching wins", switch / games)

# answer: stay mean = 1/5
# answer: switch mean = 2/5
