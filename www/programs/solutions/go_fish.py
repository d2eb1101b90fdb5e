# Go Fish: remember only how many cards of each rank
# each player has.


def read_numbers():
    return [int(word) for word in input().split()]


held = {player: [0] * 11 for player in (1, 2, 3)}
# How many times each player has made four of a kind.
pokers = {1: 0, 2: 0, 3: 0}


# A player gets every card through this function, so it
# finds every four of a kind.
def take(player, rank, cards):
    held[player][rank] += cards
    if held[player][rank] == 4:
        held[player][rank] = 0
        pokers[player] += 1


for player in (1, 2, 3):
    for rank in read_numbers():
        take(player, rank, 1)
deck = read_numbers()

turn = 1
for move in range(int(input())):
    asked, rank = read_numbers()
    cards = held[asked][rank]
    if move == 0:
        print(cards)
    if cards > 0:
        held[asked][rank] = 0
        take(turn, rank, cards)
    else:
        drawn = deck.pop(0)
        take(turn, drawn, 1)
        if drawn != rank:
            turn = asked

print(pokers[1], pokers[2], pokers[3])
