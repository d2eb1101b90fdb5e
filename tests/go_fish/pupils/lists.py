# Lists of cards. After every move it looks through all three hands.
hands = [list(map(int, input().split())) for i in range(3)]
deck = list(map(int, input().split()))
pokers = [0, 0, 0]


def check():
    for p in range(3):
        for r in range(1, 11):
            if hands[p].count(r) == 4:
                pokers[p] += 1
                hands[p] = [c for c in hands[p] if c != r]


check()
now = 0
first = 0
for i in range(int(input())):
    other, r = map(int, input().split())
    other -= 1
    if r in hands[other]:
        got = [c for c in hands[other] if c == r]
        hands[now] += got
        hands[other] = [c for c in hands[other] if c != r]
        if i == 0:
            first += len(got)
    else:
        card = deck.pop(0)
        hands[now].append(card)
        if card != r:
            now = other
    check()
print(first)
print(*pokers)
