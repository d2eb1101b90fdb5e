import random

faces = [1, 2, 3, 4, 5, 6]
a = random.choice(faces)
b = random.choice(faces)
if a > b:
    print(a)
else:
    print(b)

# answer: result mean = 161/36
# answer: result outcome 6 = 11/36
