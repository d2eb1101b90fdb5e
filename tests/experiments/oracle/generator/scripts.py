"""Wraps a body as a simulation script, with the ways in which students add up their results."""

from .forms import NUMBERS, Body, Draft, at_top_level, condition, indented, outcome, read_input
from .writer import Value, Writer

# Each is a start and an update of the question NAME, from a NUMBER, an outcome KEY or a TEST.
BY_NUMBER = [
    ("`0;0;10;0.0`", "`NAME += NUMBER;NAME = NAME + NUMBER;NAME = NUMBER + NAME;NAME += NUMBER / 4`"),
    ("0", "if TEST:\n    `NAME += 1;NAME = NAME + 1`"),
    ("`0;100`", "if TEST:\n    NAME += `2;NUMBER`\nelse:\n    NAME `+= -1;-= 1`"),
    ("0", "for _ in range(2):\n    NAME += `1;NUMBER`"),
    ("`[0] * 4;[0, 0, 0, 0, 0];[1 for _ in range(4)]`", "NAME[int(NUMBER) % 4] += `1;1;2;0.5`"),
    ("[0] * 3", "slot = int(NUMBER) % 3\nNAME[slot] = NAME[slot] + 1\nif TEST:\n    NAME[`0;-1`] += 1"),
    ("{slot: 0 for slot in range(3)}", "NAME[int(NUMBER) % 3] += 1"),
    ("{'win': 0, 'loss': 0, 'draw': 0}", "NAME['win' if TEST else 'loss'] += 1"),
    ("[]", "NAME.append(NUMBER)\nif TEST:\n    NAME.append(`0;NUMBER + 1`)"),
    ("[]", "if NUMBER == 12345:\n    NAME.append(1)"),
]

BY_KEY = [
    ("{}", "key = KEY\nNAME[key] = NAME.get(key, 0) + `1;1;2`"),
    ("`{};dict()`", "key = KEY\nif key in NAME:\n    NAME[key] += 1\nelse:\n    NAME[key] = 1"),
    ("{}", "key = KEY\nif key not in NAME:\n    NAME[key] = 1\nelse:\n    NAME[key] += 1"),
    ("{}", "key = KEY\nif key not in NAME:\n    NAME[key] = 0\nNAME[key] += 1"),
    ("`collections.Counter();collections.defaultdict(int)`", "NAME[KEY] += 1"),
    ("collections.Counter()", "if TEST:\n    NAME[KEY] += 1"),
    ("[]", "NAME.append(KEY)"),
    ("[]", "if TEST:\n    NAME.append(KEY)"),
]

# Each is a start before the loop, a use in the body and a reset at its end. None carries anything over.
REUSED = [
    ("cards = `[1, 2, 3];[0, 1, 1]`", "random.shuffle(cards)\nextra = `cards[0];sum(cards[:2]);cards.index(1)`", ""),
    ("running = 0", "for _ in range(2):\n    running += random.randint(0, 1)\nextra = running", "running = 0"),
    ("held = []", "held.append(random.randint(1, 2))\nextra = sum(held)", "`held = [];held.clear()`"),
    ("lucky = False", "if random.random() < 0.2:\n    lucky = True\nextra = int(lucky)", "lucky = False"),
    ("faces = [1, 2, 2]", "extra = random.choice(faces)", ""),
]


def script(writer: Writer, body: Body) -> Draft:
    rng = writer.rng
    setup, text = read_input(writer)
    # What was read is the same in every trial, so the body may not assign to it.
    writer.first_own = len(writer.variables)
    in_function = writer.chance(0.3)
    results = _play(writer, body) if writer.chance(0.3) else _stored(writer, body(writer))
    reset = ""
    if writer.chance(0.3):
        start, use, reset = rng.choice(REUSED)
        setup.append(writer.fill(start))
        writer.emit(use)
        results.insert(0, Value("int", "extra"))
    if not reset and writer.chance(0.15):
        writer.emit(f"if {condition(writer, results)}:\n    continue")
    questions = tuple(_question(writer, value, results, setup) for value in results[:4])
    writer.emit(reset)

    index = "_"
    if writer.chance(0.3):
        index = "run"
        progress = writer.fill("if run % `100;500` == 0:\n    print(`run;'done', run;f'{run} trials'`)").splitlines()
        writer.lines = progress + writer.lines if writer.chance(0.5) else writer.lines + progress
    passes = writer.fill("`1000;10000;10 ** 6;TRIALS;TRIALS;1, TRIALS + 1`")
    header = f"for {index} in range({passes}):"
    if writer.chance(0.1):
        # This loop is long enough to be the trial, but draws nothing.
        setup += ["warm = 0", "for step in range(1001):", "    warm += step"]
    report = [writer.fill(f"print(`{name};'{name}:', {name}`)") for name in questions]
    writer.prelude += ["TRIALS = 5000"] * ("TRIALS" in passes)
    if not in_function:
        lines = [*setup, header, *indented(at_top_level(writer.lines)), *report]
    else:
        call = rng.choice([["simulate()"], ["if __name__ == '__main__':", "    simulate()"]])
        lines = ["def simulate():", *indented([*setup, header, *indented(writer.lines), *report]), *call]
    return Draft(writer.prelude + lines, text, header, questions)


def _stored(writer: Writer, results: list[Value]) -> list[Value]:
    """An update may name its value twice, so the value goes into a variable first."""
    stored = []
    for value in results[:4]:
        if value.kind in ("score", "outcome") and value.code.isidentifier():
            # A copy could keep the engine from treating a counter as a reward.
            stored.append(value)
            continue
        stored.append(Value(value.kind if value.kind in NUMBERS else "outcome", writer.name("value")))
        writer.lines.append(f"{stored[-1].code} = {outcome(writer, value)}")
    return stored


def _play(writer: Writer, body: Body) -> list[Value]:
    """Moves the body into a function, so that the loop draws only through a call."""
    writer.returns = True
    arguments = ", ".join(value.code for value in writer.variables)
    results = _stored(writer, body(writer))
    results = results[:1] if writer.returned else results
    names = ", ".join(value.code for value in results)
    writer.prelude += [f"def play({arguments}):", *indented([*writer.lines, f"return {names}"])]
    writer.lines = [f"{names} = play({arguments})"]
    return results


def _question(writer: Writer, value: Value, results: list[Value], setup: list[str]) -> str:
    name = writer.name("tally")
    start, update = writer.rng.choice(BY_NUMBER * 2 + BY_KEY if value.kind in NUMBERS else BY_KEY)
    # Booleans as the keys of counters would leave open whether the keys are numbers.
    key = f"{value.code} + 0" if value.kind in ("bool", "score") and start != "[]" else value.code
    for word, code in {"NAME": name, "NUMBER": value.code, "KEY": key, "TEST": condition(writer, results)}.items():
        update = update.replace(word, code)
    setup.append(writer.fill(f"{name} = {start}"))
    writer.emit(update)
    return name
