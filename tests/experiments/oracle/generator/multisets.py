"""Lists of draws whose order is never seen, and near misses that see it once."""

from .writer import Value, Writer

# Each with its number of branches.
ITEMS = [
    (2, "random.randint(0, 1)"),
    (3, "random.randint(1, 3)"),
    (3, "random.randrange(3)"),
    (4, "random.randint(1, 4)"),
    (3, "random.choice([1, 2, 2])"),
    (3, "random.choices([1, 2, 3], [3, 2, 1])[0]"),
    # Equal items that print differently, so even `sorted`, `max` and `set` show which came first.
    (3, "random.choice([1, True, `0;2`])"),
    (3, "random.choice([1, 1.0, 2])"),
]

BUILDS = [
    "xs = [ITEM for _ in range(SIZE)]",
    "xs = `[];[];[2];[3, 1]`\nfor _ in range(SIZE):\n    xs.append(ITEM)",
    "xs = []\nwhile len(xs) < SIZE:\n    `xs += [ITEM];xs = xs + [ITEM];xs.insert(0, ITEM);xs.extend([ITEM])`",
    "xs = []\nfor i in range(SIZE):\n    x = ITEM\n    if `x != 2;x not in xs;xs.count(x) < 2;x > i`:\n"
    "        xs.append(x)",
    "xs = []\nwhile len(xs) < SIZE and sum(xs) < 5:\n    xs.append(ITEM)",
    "def throw(n):\n    return [ITEM for _ in range(n)]\nxs = `throw(SIZE);throw(1) + throw(SIZE - 1)`",
    "xs = list(ITEM for _ in range(SIZE))",
    "xs = []\nys = xs\nfor _ in range(SIZE):\n    ys.append(ITEM)",
    "xs = []\nbox = {'dice': xs}\nfor _ in range(SIZE):\n    box['dice'].append(ITEM)",
]

BLIND = """
OUT = xs.count(`1;2;max(xs)`)
OUT = `sum;max;min;len;math.prod`(xs)
OUT = len(set(xs))
OUT = `1;2;3` `in;not in` xs
OUT = sorted(xs`;, reverse=True`)[`0;-1;len(xs) // 2`]
OUT = sum(sorted(xs)[`1:;-2:`])
OUT = max(collections.Counter(xs).values())
OUT = collections.Counter(xs)[`1;2`]
OUT = `sum;any;all`(x `>;==;!=` `1;2` for x in xs)
OUT = len([x for x in xs if xs.count(x) `== 1;> 1`])
OUT = max(set(xs), key=xs.count)
OUT = sorted(xs) == `[1, 2, 3];[1, 1, 2];sorted(set(xs))`
OUT = sum(map(lambda @a: $int~a, xs))
OUT = 0¶for x in xs:¶    if x `>= 2;% 2;== 1`:¶        OUT += `1;x`
OUT = 0¶for x in set(xs):¶    OUT = OUT * 3 + xs.count(x)
xs.sort()¶OUT = xs[`0;-1`]
xs.remove(`min;max`(xs))¶OUT = sum(xs)¶xs.append(1)
TEXT = tuple(sorted(collections.Counter(xs).values()))
TEXT = str(`sorted(xs);set(xs);max(xs);sorted(collections.Counter(xs).items())`)
d = {}¶for x in xs:¶    d[x] = d.get(x, 0) + 1¶TEXT = str(sorted(d.`values;items`()))
"""

SEEING = """
OUT = xs[`0;-1;len(xs) // 2`]
OUT = xs.pop(`;0`)¶xs.append(2)
OUT = xs.index(`max;min`(xs))
OUT = sum(xs[`1:;:2;::2`])
OUT = xs == `sorted(xs);xs[::-1];[1, 2, 1]`
OUT = xs < [2, 1, 2]
OUT = `max;min`(xs, key=`xs.count;lambda x: x % 2;lambda x: abs(x - 2)`)
OUT = sorted(xs, key=`xs.count;lambda x: x % 2`)[0]
OUT = collections.Counter(xs).most_common(`;1`)[0][`0;0;1`]
OUT = list(collections.Counter(xs)`;.values()`)[0]
OUT = sum(i * x for i, x in enumerate(xs))
OUT = `sum;any`(a `<;==` b for a, b in zip(xs, `xs[1:];reversed(xs);[1, 2]`))
OUT = [x for x in xs + [5] if x > 1][0]
OUT, *rest = xs
OUT = 0¶for x in xs:¶    OUT = `OUT * 2 + x;x;x - OUT;max(OUT + x - 2, 0)`
OUT = 0¶for x in xs:¶    if x == `1;2`:¶        break¶    OUT += 1
OUT = 0¶for x in xs:¶    if OUT < 3:¶        OUT += x
OUT = best = 0¶for x in xs:¶    if x > best:¶        best = x¶        OUT += 1
def first(items):¶    for x in items:¶        if x > 1:¶            return x¶    return 0¶OUT = first(xs)
alias = `xs;xs.copy();list(xs);[xs][0];tuple(xs);xs + [1]`¶OUT = alias[0]
alias = xs¶xs = sorted(xs)¶OUT = alias[0] - xs[0]
peek = lambda: xs[0]¶OUT = peek()
OUT = xs[0] if `sum(xs) == 4;len(set(xs)) == len(xs);random.random() < 0.01` else sum(xs)
xs.remove(max(xs))¶xs.append(0)¶OUT = xs[0]
del xs[0]¶xs.append(1)¶OUT = sum(xs)
xs[0] = 2¶OUT = xs.count(2)
seen = []¶OUT = any(seen.append(x) or x == 2 for x in xs) + len(seen)
TEXT = ''¶for x in xs:¶    TEXT += str(x) + '.'
TEXT = `str(xs);f'{xs}';'-'.join(map(str, xs));str(tuple(xs));str(collections.Counter(xs))`
d = {}¶for x in xs:¶    d[x] = d.get(x, 0) + 1¶TEXT = str(`d;list(d);max(d, key=d.get);d.popitem()`)
"""


def observe(writer: Writer, table: str, **words: str) -> Value:
    """Emits a line of the table, in which ¶ breaks the line, OUT names a number and TEXT any other outcome."""
    template = writer.rng.choice(table.strip().splitlines()).replace("¶", "\n")
    result = Value("outcome" if "TEXT" in template else "score", writer.name("r"))
    for word, code in {"OUT": result.code, "TEXT": result.code, **words}.items():
        template = template.replace(word, code)
    writer.lines += writer.fill(template, 1).splitlines()
    return result


def body(writer: Writer) -> list[Value]:
    rng = writer.rng
    width, item = rng.choice(ITEMS)
    size = rng.choice([size for size in range(3, 7) if width**size <= 256])
    writer.emit(rng.choice(BUILDS).replace("ITEM", writer.fill(item)).replace("SIZE", str(size)))
    tables = [BLIND] * rng.randint(1, 2) + [SEEING] * writer.chance(0.55)
    rng.shuffle(tables)
    results = []
    for table in tables:
        results.append(observe(writer, table))
        if writer.chance(0.15):
            writer.emit("xs.append(random.randint(1, 2))", "xs = [x for x in xs if x != 1] + [1]", "xs.reverse()")
    return results
