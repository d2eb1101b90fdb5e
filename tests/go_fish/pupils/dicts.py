# Dictionaries. It looks through the hand of the player who has just got cards.
import sys

data = [int(x) for x in sys.stdin.read().split()]
players = {}
for name in (1, 2, 3):
    players[name] = {"cards": {}, "score": 0}
    for c in data[name * 10 - 10 : name * 10]:
        players[name]["cards"][c] = players[name]["cards"].get(c, 0) + 1
pile = data[30:40]


def put_down(player):
    for c in list(player["cards"]):
        if player["cards"][c] >= 4:
            del player["cards"][c]
            player["score"] += 1


for name in players:
    put_down(players[name])
current = 1
gains = []
for who, want in zip(data[41::2], data[42::2]):
    me, you = players[current], players[who]
    if want in you["cards"]:
        n = you["cards"].pop(want)
        me["cards"][want] = me["cards"].get(want, 0) + n
        gains.append(n)
        put_down(me)
        continue
    gains.append(0)
    top, pile = pile[0], pile[1:]
    me["cards"][top] = me["cards"].get(top, 0) + 1
    put_down(me)
    if top != want:
        current = who
print(gains[0])
print(" ".join(str(players[name]["score"]) for name in players))
