"""A double six in 24 throws

De Méré also bet that 24 throws of two dice bring a double six. Was that wise?
"""
import random


def trial(
    throws=24,  # 1..50
):
    for _ in range(throws):
        red = random.randint(1, 6)
        blue = random.randint(1, 6)
        if red == 6 and blue == 6:
            return True
    return False


# answer: result chance = 11033126465283976852912127963392284191/22452257707354557240087211123792674816
