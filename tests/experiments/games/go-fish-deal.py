import random

cards = 30
wanted = 3
received = 0
for card in range(10):
    if random.randint(1, cards) <= wanted:
        received += 1
        wanted -= 1
    cards -= 1
print(received)

# answer: result mean = 1
# answer: result outcome 0 = 57/203
# answer: result outcome 1 = 95/203
# answer: result outcome 2 = 45/203
# answer: result outcome 3 = 6/203
