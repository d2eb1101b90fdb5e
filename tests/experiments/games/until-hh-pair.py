import random

previous = random.choice("HT")
current = random.choice("HT")
tosses = 2
while previous != "H" or current != "H":
    previous, current = current, random.choice("HT")
    tosses += 1
print(tosses)

# answer: result mean = 6
# answer: result outcome 5 = 3/32
