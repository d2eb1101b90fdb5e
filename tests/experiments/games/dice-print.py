import random

first = random.randint(1, 6)
second = random.randint(1, 6)
third = random.randint(1, 6)
fourth = random.randint(1, 6)
print(first + second + third + fourth)

# answer: result mean = 14
# answer: result outcome 4 = 1/1296
# answer: result outcome 14 = 73/648
