"""Draws that are only compared with each other, and near misses that tell them apart."""

from .multisets import observe
from .writer import Value, Writer

DRAWS = ["random.randint(1, DAYS)", "random.randrange(DAYS)", "random.choice(range(DAYS))", "random.randint(1, DAYS)"]
SKEWED = ["random.choice([1, 1, 2, 3])", "random.choices([1, 2, 3], [1, 1, 2])[0]", "random.randint(1, 4) // 2"]
OTHER_RANGES = ["random.randint(1, DAYS + 1)", "random.randint(2, DAYS + 1)", "random.randint(1, 2)"]

BUILDS = """
days = [DRAW for _ in range(SIZE)]¶OUT = len(set(days))
days = []¶for _ in range(SIZE):¶    days.append(DRAW)¶OUT = len(set(days)) < len(days)
a, b, c = DRAW, DRAW, DRAW¶days = [a, b, c]¶OUT = `a == b;a == b != c;a in (b, c);(a, b) == (b, c)`
days = random.choices(range(1, DAYS + 1), k=SIZE)¶OUT = days.count(days[0])
days = random.sample(range(1, DAYS + 1), 2) + [DRAW]¶OUT = len(set(days))
days = [DRAW]¶while len(days) < SIZE and days[-1] not in days[:-1]:¶    days.append(DRAW)¶OUT = len(days)
seen = set()¶for _ in range(SIZE):¶    seen.add(DRAW)¶days = list(seen)¶OUT = len(seen)
seen = collections.Counter(DRAW for _ in range(SIZE))¶days = list(seen)¶OUT = max(seen.values())
"""

SEARCHES = [
    "days = `[];[];[];[1]`\nfound = False\nfor _ in range(SIZE):\n    day = DRAW\n    if day in days:\n"
    "        found = True\n        `break;pass`\n    days.append(day)",
    "seen = set()\nfound = 0\nfor _ in range(SIZE):\n    day = DRAW\n    if day in seen:\n"
    "        found += 1\n        `break;continue`\n    seen.add(day)\ndays = [day]",
    "last = DRAW\nfound = 0\nfor _ in range(SIZE - 1):\n    day = DRAW\n    found += day == last\n"
    "    `last = day;pass`\ndays = [last]",
]

BLIND = """
OUT = days[0] `==;!=` days[-1]
OUT = DRAW `in;not in` days
OUT = days.count(`DRAW;days[-1]`)
OUT = days.index(days[-1])
OUT = max(days.count(day) for day in days)
OUT = sum(a == b for a in days for b in days)
OUT = days == days[::-1]
OUT = len(set(days) `&;|;-` {DRAW})
OUT = len({day: 0 for day in days})
TEXT = tuple(sorted(collections.Counter(days).values()))
TEXT = tuple(days.index(day) for day in days)
"""

TELLING = """
OUT = `days[0] == 1;days[-1] != DAYS;2 in days;days.count(1);len(set(days) | {1});days[0] == 1.0;days[0] == True`
OUT = `OTHER in days;days[0] == OTHER;len(set(days + [OTHER]))`
OUT = days[0] `<;>=` days[-1]
OUT = `max(days);sorted(days)[0];min(set(days))` == days[0]
OUT = days.count(`list(set(days))[0];set(days).pop()`)
OUT = `[5, 5, 6, 7, 7, 7, 8];(0, 1, 0, 0, 1, 1, 0)`[days[0]]
OUT = {1: 10, 2: 20}.get(days[0], 0)
OUT = `days[0];sum(days);days[0] % 2;abs(days[0] - days[-1]);bool(days[0]);all(days)`
OUT = days[0] + 1 in days
OUT = len(days) in days
OUT = len(range(days[0]))
OUT = 1 if days[0] else 2
OUT = sum(day in days for day in range(`2;DAYS`))
OUT = days[0] if `len(set(days)) == 1;random.random() < 0.01` else 0
OUT = random.randint(0, days[0] % 2) in days
marks = [0] * (DAYS + 2)¶for day in days:¶    marks[day] += 1¶OUT = `max(marks);marks[1];marks.index(max(marks))`
TEXT = `str(days[0]) + '.';f'day {days[-1]}';(days[0], len(days));str(set(days))`
"""


def body(writer: Writer) -> list[Value]:
    rng = writer.rng
    days, size = rng.choice([(2, 5), (3, 3), (3, 3), (3, 4), (4, 3), (4, 3), (5, 3)])
    draw = rng.choice(SKEWED if writer.chance(0.12) else DRAWS)
    words = {"DRAW": draw, "OTHER": rng.choice(OTHER_RANGES), "DAYS": str(days), "SIZE": str(size)}
    if writer.chance(0.35):
        results = [observe(writer, rng.choice(SEARCHES).replace("\n", "¶") + "¶OUT = found", **words)]
    else:
        results = [observe(writer, BUILDS, **words)]
    tables = [BLIND] * writer.chance(0.5) + [TELLING] * writer.chance(0.5)
    rng.shuffle(tables)
    return results + [observe(writer, table, **words) for table in tables]
