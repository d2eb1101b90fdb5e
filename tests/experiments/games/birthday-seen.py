"""A shared birthday

People call out their birthdays one by one. Does anybody call a day that has been heard already?
"""
import random


def trial(
    people=23,  # 2..60
):
    seen = set()
    for _ in range(people):
        day = random.randrange(365)
        if day in seen:
            return True
        seen.add(day)
    return False


# answer: result chance = 38093904702297390785243708291056390518886454060947061/75091883268515350125426207425223147563269805908203125
