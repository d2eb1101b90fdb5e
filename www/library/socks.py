# topic: waiting
# age: 11
# picture: sock sock sock
# sheet: colours=2..4 each=3..6
"""Socks in the dark

How many socks must you take to get a pair?
"""
from random import choice


def trial(
    colours=3,  # 2..8
    each=4,  # 2..10
):
    drawer = [chr(ord("A") + i) for i in range(colours)] * each
    taken = []
    while len(set(taken)) == len(taken):
        sock = choice(drawer)
        drawer.remove(sock)
        taken.append(sock)
    return {"two": len(taken) == 2, "socks": len(taken)}


if __name__ == "__main__":
    print(trial())
