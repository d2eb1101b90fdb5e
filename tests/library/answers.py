"""Prints the figures of the library's games as JSON, worked out without the games' code and without Kocka.

Each game has a row for its defaults, and rows that sweep one parameter at a time over its span.
"""
import json
from fractions import Fraction

import cards
import coins
import dice
import games
import surprises
import waiting
from tools import GAMES

TOPICS = (cards, coins, dice, games, surprises, waiting)  # Importing a topic adds its games to GAMES.


def value(text):
    if text.isalpha():
        return text
    return int(text) if text.isdigit() else Fraction(text)


def row(name, work_out, parameters):
    figures = work_out(**{key: value(text) for key, text in parameters.items()})
    if not isinstance(figures, dict):
        figures = {"result": figures}
    assert all(isinstance(figure, (int, Fraction)) for figure in figures.values()), (name, parameters)
    return {"name": name, "parameters": parameters, "figures": {key: str(figure) for key, figure in figures.items()}}


def rows():
    for name, (work_out, sweeps) in sorted(GAMES.items()):
        yield row(name, work_out, {})
        for parameter, texts in sweeps.items():
            for text in texts:
                yield row(name, work_out, {parameter: text})


if __name__ == "__main__":
    print(json.dumps(list(rows())))
