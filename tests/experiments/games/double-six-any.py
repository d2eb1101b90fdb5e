"""A double six

Throw two dice 24 times, and look for a double six.
"""
from random import randint


def throw():
    return randint(1, 6), randint(1, 6)


def trial():
    return any(throw() == (6, 6) for _ in range(24))


# answer: result chance = 11033126465283976852912127963392284191/22452257707354557240087211123792674816
