# topic: waiting
# age: 14
# picture: card:1 card:2 card star
# sheet: stickers=3..8
"""Collecting stickers

How many stickers must you buy to fill the album?
"""
from random import randint


def trial(
    stickers=6,  # 2..30
):
    album = set()
    bought = 0
    while len(album) < stickers:
        album.add(randint(1, stickers))
        bought += 1
    return bought


if __name__ == "__main__":
    print(trial())
