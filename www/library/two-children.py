# topic: surprises
# age: 14
# picture: child child
# sheet: children=2..7
"""Two children

If one of two children is a girl, is the other a girl too?
"""
from random import choice


def trial(
    children=2,  # 2..8
):
    family = [choice(["girl", "boy"]) for _ in range(children)]
    only_girls = "boy" not in family
    return {
        "any": only_girls if "girl" in family else None,
        "oldest": only_girls if family[0] == "girl" else None,
    }


if __name__ == "__main__":
    print(trial())
