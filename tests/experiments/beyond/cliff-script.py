import random

# A walk that never reaches the edge never ends, so neither does this script.
walks = 1000
falls = 0
for walk in range(walks):
    position = 1
    while True:
        position += random.choice([-1, 1, 1])
        if position == 0:
            falls += 1
            break
print("He fell in", falls, "of", walks, "walks")
