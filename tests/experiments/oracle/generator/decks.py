"""Shuffles and samples, used in ways that a lazy deck must get right."""

from .multisets import observe
from .writer import Value, Writer

DECKS = [
    "list(range(`4;4;5`))",
    "`[1, 2] * 2;[0, 0, 0, 1, 1];[1, 1, 2, 3];[3, 1, 2]`",
    "[rank for rank in range(2) for suit in 'ab']",
    "[1, True, 2, `1.0;0`]",
    "[random.randint(1, 2), 2, 3]",
]

MIXES = [
    "random.shuffle(deck)",
    "random.shuffle(deck)",
    "alias = deck\nrandom.shuffle(alias)",
    "def mix(cards):\n    random.shuffle(cards)\nmix(deck)",
    "deck = random.sample(deck, `len(deck);3;k=3`)",
    "top = deck[1:]\nrandom.shuffle(top)\ndeck`[1:]; ` = top",
]

MOVES = """
OUT = deck[`0;1;-1;-2`]
OUT = deck.pop(`;;0;1`)
OUT = deck.pop() `+;-;==;<` deck.pop(`;0`)
OUT = `sum;max;len`(deck[`:2;1:3;-2:;::2;1:`])
OUT = len(set(deck[:`2;3`]))
OUT = deck[:2].count(`1;deck[-1]`)
OUT = deck.index(max(deck))
OUT = `sum(deck);len(deck);deck.count(1);2 in deck;deck == sorted(deck);deck[0] == deck[0]`
OUT = `sum;any;all`(card `==;!=` i for i, card in enumerate(deck))
OUT = sum(a < b for a, b in zip(deck, `deck[1:];before;reversed(deck)`))
OUT = deck == before
OUT = deck[random.randrange(2)] + `0;deck[0]`
OUT = random.choice(deck) == deck[0]
OUT = random.sample(deck, 1)[0] - deck[-1]
OUT = 0¶for card in `deck;reversed(deck)`:¶    if card == 1:¶        break¶    OUT += 1
OUT = 0¶while len(deck) > 1 and deck.pop() != 1:¶    OUT += 1
copy = `deck[:];deck.copy();list(deck);deck;deck + [];deck[::-1]`¶OUT = copy.pop() == deck[-1]
hand, deck = deck[:1], deck[1:]¶OUT = hand[0] `<;==;+` deck[0]
first, *rest = deck¶OUT = first - rest[-1]
top = deck[0]¶random.shuffle(deck)¶OUT = top == deck[0]
top = deck.pop()¶random.shuffle(deck)¶OUT = top - deck[0]
deck.`append(7);insert(1, 7);reverse();sort();remove(max(deck));extend([8, 9])`¶OUT = deck[`0;1;-1`]
deck.append(deck.pop(0))¶OUT = deck[-1] - deck[0]
`deck[0] = 9;del deck[0];del deck[:1];deck[0], deck[-1] = deck[-1], deck[0];deck[1] += 5`¶OUT = sum(deck[:2])
TEXT = str(`deck;deck[:2];sorted(deck[:2]);deck[0:1] + before[:1];set(deck[:2])`)
"""

OTHER_ITEMS = [
    "deck = `[[0], [0], [1]];[[0] for _ in range(3)];[[0]] * 2 + [[0]];[[], [], [1], []]`\nbefore = deck[:]\n"
    "`random.shuffle(deck);deck = random.sample(deck, 2)`\ndeck[0].append(`5;random.randint(1, 2)`)\n"
    "TEXT = str(`before;deck;before[0];(deck[1], before[0] is deck[0])`)",
    "deck = [{'n': 0} for _ in range(3)]\nmine = deck[0]\nrandom.shuffle(deck)\ndeck`[0];[-1];.pop()`['n'] += 1\n"
    "OUT = mine['n']",
    "deck = [(rank, suit) for rank in (1, 2) for suit in 'hs']\nrandom.shuffle(deck)\n"
    "TEXT = `deck[0];max(deck[:2]);(deck[0][0] == deck[1][0], deck[-1][1]);tuple(suit for _, suit in deck[:2])`",
    "urn = ['red'] * `2;3` + ['blue'] * 2\nhand = random.sample(urn, `2;3`)\n"
    "TEXT = `hand[0];'/'.join(hand);(hand.count('red'), len(urn));tuple(sorted(hand));urn[0] + hand[-1]`",
    "letters = list('`abba;aab;abcd`')\nrandom.shuffle(letters)\nTEXT = ''.join(letters)`;[:2];.replace('ab', 'x')`",
]


def body(writer: Writer) -> list[Value]:
    if writer.chance(0.25):
        return [observe(writer, writer.rng.choice(OTHER_ITEMS).replace("\n", "¶"))]
    writer.emit(f"deck = {writer.rng.choice(DECKS)}\nbefore = `deck[:];list(deck);deck`")
    writer.emit(*MIXES)
    return [observe(writer, MOVES) for _ in range(writer.rng.randint(1, 3))]
