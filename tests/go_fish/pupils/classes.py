# A class with sorted cards. A player looks for fours when he is about to ask, and everyone does at the end.
class Player:
    def __init__(self):
        self.cards = sorted(int(word) for word in input().split())
        self.fours = 0

    def add(self, cards):
        self.cards = sorted(self.cards + cards)

    def give(self, rank):
        given = []
        while rank in self.cards:
            self.cards.remove(rank)
            given.append(rank)
        return given

    def lay_down(self):
        i = 0
        while i + 3 < len(self.cards):
            if self.cards[i] == self.cards[i + 3]:
                self.fours += 1
                del self.cards[i : i + 4]
            else:
                i += 1


table = [Player(), Player(), Player()]
stock = [int(word) for word in input().split()][::-1]
active = table[0]
answer = None
for _ in range(int(input())):
    number, rank = map(int, input().split())
    active.lay_down()
    if not stock or not active.cards:
        break
    cards = table[number - 1].give(rank)
    if answer is None:
        answer = len(cards)
    active.add(cards or [stock[-1]])
    if not cards and stock.pop() != rank:
        active = table[number - 1]
for player in table:
    player.lay_down()
print(answer)
print(table[0].fours, table[1].fours, table[2].fours)
