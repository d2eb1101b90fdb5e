import random

games = 50000
throws = 0
total = 0
for game in range(games):
    face = 0
    while face != 6:
        face = random.randint(1, 6)
        throws += 1
        total += face
print("Throws in a game:", throws / games)
print("Their total:", total / games)

# answer: throws mean = 6
# answer: total mean = 21
