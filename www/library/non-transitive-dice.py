# topic: dice
# age: 14
# picture: die:3 die:5 die:4
# sheet: yours=A|B|C other=A|B|C
"""Three strange dice

Which of the three dice is the best?
"""
from random import choice

DICE = {
    "A": [3, 3, 3, 3, 3, 6],
    "B": [2, 2, 2, 5, 5, 5],
    "C": [1, 4, 4, 4, 4, 4],
}


def trial(
    throws=1,  # 1..10
    yours="A",  # A | B | C
    other="B",  # A | B | C
):
    you = sum(choice(DICE[yours]) for _ in range(throws))
    opponent = sum(choice(DICE[other]) for _ in range(throws))
    return {"win": you > opponent, "lose": you < opponent}


if __name__ == "__main__":
    print(trial())
