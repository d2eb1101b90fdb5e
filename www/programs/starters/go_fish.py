# Reads a game of Go Fish and prints an answer, but does not play the moves yet.
# Test it with:  kocka judge --game go-fish -- python3 go_fish.py


def read_numbers():
    return [int(word) for word in input().split()]


hands = {player: read_numbers() for player in (1, 2, 3)}
deck = read_numbers()  # deck[0] is the top card
moves = int(input())

received = 0  # the cards that player 1 gets in the first move
pokers = {1: 0, 2: 0, 3: 0}
turn = 1

for move in range(moves):
    asked, rank = read_numbers()
    # Your part: player `turn` asks player `asked` for `rank`.

print(received)
print(pokers[1], pokers[2], pokers[3])
