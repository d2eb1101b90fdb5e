import random


def roll_dice():
    die1 = random.randrange(1, 7)
    die2 = random.randrange(1, 7)
    return die1, die2


games = 100000
wins = 0
losses = 0
for game in range(games):
    total = sum(roll_dice())
    if total == 7 or total == 11:
        status = "won"
    elif total == 2 or total == 3 or total == 12:
        status = "lost"
    else:
        status = "playing"
        point = total
    while status == "playing":
        total = sum(roll_dice())
        if total == point:
            status = "won"
        elif total == 7:
            status = "lost"
    if status == "won":
        wins += 1
    else:
        losses += 1
print(f"{wins} wins and {losses} losses: {wins / games:.2%}")

# answer: wins mean = 244/495
# answer: losses mean = 251/495
