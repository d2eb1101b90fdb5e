import random

# Anna has 3 coins and Boris has 7. They toss for one coin at a time until somebody has them all.
matches = 20000
wins = 0
tosses = 0
for match in range(matches):
    anna, boris = 3, 7
    while anna > 0 and boris > 0:
        tosses += 1
        if random.random() < 0.5:
            anna += 1
            boris -= 1
        else:
            anna -= 1
            boris += 1
    if boris == 0:
        wins += 1
print("Anna wins", wins / matches)
print("Tosses in a match", tosses / matches)

# answer: wins mean = 3/10
# answer: tosses mean = 21
