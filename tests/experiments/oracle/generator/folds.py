"""Folds over draws, where side effects and short-circuits show when each item is made."""

from .writer import Value, Writer

ROLLS = ["random.randint(1, 3)", "random.randrange(`2;3`)", "random.choice([-1, 0, 2])", "(random.random() < 0.4)"]

NOTES = [
    "log.append(value)\n    return value",
    "log.append(1)\n    return value + len(log)",
    "log.append(value)\n    return `max(log);log[0] - value;log.count(value)`",
    "if value:\n        log.append(value)\n    return value",
]

ITEMS = [
    "ROLL",
    "ROLL `+;*;>;==` i",
    "ROLL `> 1;== 1;/ 2;% 2`",
    "note(ROLL)",
    "note(ROLL) `> 1;== 1;!= 0`",
    "log.append(i) or ROLL",
    "ROLL `and;or` note(i)",
    "ROLL if i % 2 else note(i)",
    "ROLL + len(log)",
    "pool.pop() * ROLL",
    "`max;sum`(random.randrange(2) for _ in range(i % 3))",
]

CLAUSES = [
    "for i in range(`3;3;4`)",
    "for i in range(`3;3;4`)",
    "for i in range(random.randint(`0;1`, 3))",
    "for i in range(4) if `i != 1;len(log) < 2;note(i) % 2`",
    "for i in range(2) if random.random() < 0.5",
    "for j in range(2) for i in range(j + 1)",
    "for i in (random.randint(1, 2) for _ in range(2))",
    "for i in pool`[:3];[::2]`",
]

FOLDS = [
    "`sum;sum;max;min;any;all;any;all;math.prod`(ITEMS)",
    "sum(ITEMS, `10;0.5;len(log)`)",
    "`max;min`(ITEMS, `default=-1;key=abs;key=lambda x: x % 2;key=note`)",
    "len(`set;list;collections.Counter`(ITEMS))",
    "`sorted;list;tuple`(ITEMS)[`0;-1`]",
    "`1;2;0` `in;not in` ITEMS",
    "`sum;any;all;max`(map(`note;abs;bool`, ITEMS))",
    "`sum;any`(a `*;>` b for a, b in `enumerate(ITEMS);zip(ITEMS, [1, 2]);zip([1, 2], ITEMS)`)",
    "len(log) + `sum;any`(ITEMS) - 2 * len(log)",
]


def body(writer: Writer) -> list[Value]:
    rng = writer.rng
    item = writer.fill(rng.choice(ITEMS).replace("ROLL", rng.choice(ROLLS)))
    opening, closing = rng.choice(["()", "()", "[]"])
    items = f"{opening}{item} {writer.pick(CLAUSES)}{closing}"
    stored = writer.chance(0.25)
    fold = writer.fill(rng.choice(FOLDS).replace("ITEMS", "items" if stored else items))
    results = ["folded"]
    # Defining only what is used leaves the pure folds as plain as a user would write them.
    used = items + fold
    if "note" in used or "log" in used:
        writer.emit("log = []")
        results.append(writer.fill("`len(log);sum(log);log[-1] if log else -1`"))
    if "note" in used:
        writer.emit(f"def note(value):\n    {rng.choice(NOTES)}")
    if "pool" in used:
        writer.emit("pool = [1, 2, 3, 1, 2]")
        results.append("len(pool)")
    if stored:
        writer.emit(f"items = {items}")
        if "log" in used or "note" in used:
            writer.emit("log.append(2)", "log = [1]", "pass")
        results.append(writer.fill("`sum(items);len(list(items))`"))
    writer.emit(f"folded = {fold}")
    return [Value("score", code) for code in results]
