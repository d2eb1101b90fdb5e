"""Counters that are only added to, and near misses that use them in some other way."""

import textwrap

from .writer import Value, Writer

# Each sets `roll` in every pass, and is bounded, since the runner lists every sequence of draws.
LOOPS = [
    "place = 0\nwhile place < `4;5;6`:\n    roll = random.randint(1, `2;3`)\n    place += roll",
    "for turn in range(`3;4`):\n    roll = random.randint(1, 3)",
    "for turn in range(5):\n    roll = random.randint(1, 3)\n    if roll == 3:\n        break",
    "lives = `2;3`\nwhile lives > 0:\n    roll = 1 if random.random() < 0.3 else 2\n    lives -= roll",
    "for turn in range(2):\n    for roll in random.sample([1, 2, 3], 2):\n        pass",
]

ADDS = [
    "count += `1;1;roll;2;roll * roll;0.5;roll / 3;roll == 1;-1;10 ** 20`",
    "count = `count + roll;1 + count;count - 1;count + roll + 1`",
    "count -= `1;roll`",
    "if roll `== 1;> 1`:\n    count += `1;roll`",
    "if roll == 1:\n    count += 3\nelse:\n    count -= 1",
    "other += `1;roll`\ncount += 1",
]

MISUSES = [
    "if count `> 2;== 2;% 2`:\n    `break;other += 1;count += 1`",
    "if roll == `1;2`:\n    count = `0;1;roll;other;-count`",
    "`other = count;other = max(other, count);other += count;count += other;count, other = other, count`",
    "count `*= 2;+= count;= roll - count;= 2 * count + 1;//= 2;= abs(count - 2);+= count > 1`",
    "if roll == 2:\n    count `*= 2;%= 3`",
    "assert count > -100",
    "other += (lambda: count)()",
]

RETURNS = ["if roll == `1;2`:\n    return `count;count;0;count + 10;other;-count;True`"]
ENDINGS = "`count;count;count;count;count + 1;count + other;count - other;2 * count;count / 2;count + roll`"
READINGS = "`count > 2;count * count;count * roll;count % 2;max(count, 2);count if roll == 1 else 0;count * other`"
COMPARISONS = [
    "`count;count + 1;count - 1;count + other;-count;other;3 * count` `>;>=;<;==;!=` `0;1;2;5;-2;1.5;-0.5;roll;other`",
    "`count;1 - count` in `range(2, 4);range(3, -2, -2);(1, 3)`",
    "random.random() * 4 < `count;other`",
    "`count / 3 - other * 0.5;count * 0.0;-(count / -4);(count + 0.5) / roll`",
]
TEXTS = [
    "f'`Count: ;-;1;;{roll} ;{other}:`{count}`;; times;0;.5;/2;{roll}`'",
    "`'won ';'1';''` + str(count) if roll == 1 else `'lost ';'won ';'won 1';''` + str(`count;count + 1;other`)",
    "f'n{count}' if `roll > 1;count > 2` else `'n2';'n02';'n';2;count`",
    "f'{count}'`[:1]; * 2;.zfill(2); == '2'`",
    "f'{`count:3;count!r;count!s`}'",
]


def body(writer: Writer) -> list[Value]:
    rng = writer.rng
    steps = [rng.choice(ADDS) for _ in range(rng.randint(1, 2))]
    if writer.chance(0.4):
        steps.append(rng.choice(MISUSES))
    if writer.returns and writer.chance(0.25):
        steps += RETURNS
        writer.returned = True
    if writer.conditions and writer.chance(0.25):
        steps.append("if roll == 2 and `True;other == 0;random.random() < 0.5`:\n    return`; None`")
    rng.shuffle(steps)
    loop = rng.choice(LOOPS)
    indent = "    " * (2 if loop.endswith("pass") else 1)
    writer.emit(f"count = `0;0;0;1;5;0.0`\nother = `0;0;1`\n{loop}\n" + textwrap.indent("\n".join(steps), indent))
    if writer.chance(0.15):
        writer.emit(
            "def more(n, total):\n    if n == 0 or random.random() < 0.5:\n        return total\n"
            "    return `more(n - 1, total + 1);1 + more(n - 1, total);2 * more(n - 1, total)`\ncount = more(2, count)"
        )
    if writer.chance(0.2):
        return [Value("outcome", writer.fill(rng.choice(TEXTS)))]
    results = [writer.fill(rng.choice([READINGS, READINGS, *COMPARISONS]) if writer.chance(0.4) else ENDINGS)]
    if writer.chance(0.4):
        results.append(writer.fill("`other;other;roll;count;count > 1`"))
    return [Value("score", code) for code in results]
