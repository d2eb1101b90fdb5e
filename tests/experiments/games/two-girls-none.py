"""Two girls

A family has two children, and at least one is a girl. What is the chance that both are?
"""
from random import choice


def trial():
    children = [choice(["girl", "boy"]), choice(["girl", "boy"])]
    if "girl" not in children:
        return None
    return children == ["girl", "girl"]


# answer: result chance = 1/3
