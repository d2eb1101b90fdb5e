import random

wins = 0
for bet in range(100000):
    for throw in range(4):
        if random.randint(1, 6) == 6:
            wins = wins + 1
            break
print("Won %.2f%% of the bets" % (100 * wins / 100000))

# answer: wins mean = 671/1296
