import random

deck = list(range(13)) * 4
deals = 200000
fours = 0
for deal in range(deals):
    random.shuffle(deck)
    hand = sorted(deck[:5])
    if hand[0] == hand[3] or hand[1] == hand[4]:
        fours += 1
print(fours, "in", deals)

# answer: fours mean = 1/4165
