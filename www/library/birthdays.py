# topic: surprises
# age: 11
# picture: cake child child
# sheet: people=3..5 days=7..12
"""Birthdays

Do two people in your class share a birthday?
"""
from random import randint


def trial(
    people=23,  # 2..60
    days=365,  # 2..365
):
    seen = set()
    for _ in range(people):
        day = randint(1, days)
        if day in seen:
            return True
        seen.add(day)
    return False


if __name__ == "__main__":
    print(trial())
