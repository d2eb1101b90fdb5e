# This program reads a game of Go Fish and prints an
# answer, but it does not play the moves yet.

# To test it, press "Judge my program" in the Workshop.
# Or type this in a terminal (on Windows, py for python3):
# kocka judge --game go-fish -- python3 go_fish.py


def read_numbers():
    return [int(word) for word in input().split()]


# hands[1], hands[2] and hands[3] are the players' cards.
hands = {player: read_numbers() for player in (1, 2, 3)}
# deck[0] is the top card of the deck.
deck = read_numbers()
moves = int(input())

# How many cards player 1 gets in the first move.
received = 0
# How many times each player has made four of a kind.
pokers = {1: 0, 2: 0, 3: 0}
turn = 1

for move in range(moves):
    asked, rank = read_numbers()
    # Play the move here: player `turn` asks player
    # `asked` for the cards with the number `rank`.

print(received)
print(pokers[1], pokers[2], pokers[3])
