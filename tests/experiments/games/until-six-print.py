from random import randint

throws = 1
while randint(1, 6) != 6:
    throws += 1
print(throws)

# answer: result mean = 6
# answer: result outcome 3 = 25/216
