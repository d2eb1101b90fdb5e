from random import randint

attack = [randint(1, 6), randint(1, 6), randint(1, 6)]
defence = [randint(1, 6), randint(1, 6)]
lost = 0
while defence:
    if max(attack) <= max(defence):
        lost += 1
    attack.remove(max(attack))
    defence.remove(max(defence))
print(lost)

# answer: result outcome 0 = 1445/3888
# answer: result outcome 1 = 2611/7776
# answer: result outcome 2 = 2275/7776
