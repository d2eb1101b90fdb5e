"""Bodies that mix the whole language at random, with functions of their own."""

import textwrap

from .writer import Value, Writer

KINDS = "int int int bool bool dec frac str str list list tuple set dict words".split()
DRAWN_KINDS = "int int list list bool str dec tuple set dict words".split()
UNREPORTABLE = ("lazy", "func", "unit", "number")

# Each with the factor by which it may multiply the draw sequences.
FRAGMENTS = [
    (3, "$new_unit = `random.random();random.uniform(-1, 2);1 - random.random()`\n"
        "$new_int = 0 if $new_unit < `0.2;$small / 4` else 1 if $new_unit `* 2;+ 0.5;/ 3` < `1;0.8` else 2"),
    (3, "$new_unit = random.random()\n$new_int = 0\nfor @a in [0.2, 0.5, 0.3]:\n"
        "    $new_unit -= @a\n    if $new_unit < 0:\n        break\n    $new_int += 1"),
    (4, "@a = [random.random() for _ in range(2)]\n$new_int = sum(@b < `0.4;1 / 3` for @b in @a`; + @a`)"),
    (6, "$new_list = ($list + [0, 1])[:3]\nrandom.shuffle($new_list)"),
    (1, "def @c(@a, @b):\n    if @a <= 0:\n        return @b\n    return @c(@a - 1, $int~ab)\n"
        "$new_int = @c($small, $int)"),
    (1, "def @c(@a):\n    return $int if @a < 1 else $int~a `+;-` @c(@a - 1)`; + @c(@a - 2)`\n$new_int = @c($small)"),
    (7, "def @c(@a):\n    if @a == 0 or random.random() < 0.4:\n        return [@a]\n"
        "    return `@c(@a - 1);[@a] + @c(@a - 1);@c(@a - 1) + [random.randrange(2)]`\n$new_list = @c(2)"),
    (1, "def @b(@a):\n    return @a == 0 or @c(@a - 1)\ndef @c(@a):\n    return @a != 0 and @b(@a - 1)\n"
        "$new_bool = @b($small)"),
    (1, "def @c(@a):\n    seen = []\n    def inner(@b):\n        seen.append(@b)\n"
        "        return sum(seen) + $int~ab\n    return inner\n$new_func = @c($int)\n"
        "$new_list = [$new_func(1), $new_func($int)]"),
    (1, "def @c(@a, kept=[]):\n    kept.append(@a)\n    return kept\n@c($int)\n$new_list = @c($int`;, [5]`)"),
    (1, "@a = $int\n$new_func = lambda @b: @a + @b\n@a = $int\n$new_int = $new_func(1)"),
]


def body(writer: Writer) -> list[Value]:
    rng = writer.rng
    for kind in ["int", *rng.sample(DRAWN_KINDS, rng.randint(1, 2))]:
        writer.emit(f"$new_{kind} = {writer.draw(kind) or '$' + kind}")
    for _ in range(rng.randint(2, 7)):
        roll = rng.random()
        if roll < 0.12:
            _function(writer)
        elif roll < 0.16:
            _global(writer)
        elif roll < 0.3:
            size, template = rng.choice([entry for entry in FRAGMENTS if entry[0] <= max(writer.budget, 1)])
            writer.budget /= size
            writer.emit(template)
        else:
            writer.lines += writer.statement().splitlines()
    # Reporting the variables shows what the statements did. Leaving some out lets the engine merge states.
    known = [value for value in writer.variables if value.kind not in UNREPORTABLE]
    results = rng.sample(known, min(len(known), rng.randint(1, 6)))
    return [Value(kind, writer.expression(kind, 2)) for kind in rng.sample(KINDS, rng.randint(1, 2))] + results


def _function(writer: Writer) -> None:
    """Defines a function that reads and mutates the variables around it, and calls it once."""
    rng = writer.rng
    name, result = writer.name("fn"), rng.choice(KINDS)
    kinds = rng.choices(["int", "int", "list", "str", "dict"], k=rng.randint(0, 3))
    parameters = [Value(kind, writer.name("p")) for kind in kinds]
    required = rng.randint(0, len(parameters))
    header = [p.code + ("" if i < required else f"={writer.expression(p.kind, 0)}") for i, p in enumerate(parameters)]

    saved = writer.budget, writer.first_own
    allowance = writer.budget = max(1, min(writer.budget, 4))
    writer.first_own = len(writer.variables)
    with writer.scope(parameters):
        lines = [writer.statement() for _ in range(rng.randint(0, 2))]
        if writer.chance(0.5):
            early = ["if $test:\n    return $KIND", "for @a in $iter:\n    if $test~a:\n        return $KIND"]
            lines.append(writer.fill(rng.choice(early).replace("KIND", result), 1))
        lines.append(writer.fill(f"return ${result}"))
    size = allowance / writer.budget
    writer.budget, writer.first_own = saved
    writer.lines += [f"def {name}({', '.join(header)}):", *textwrap.indent("\n".join(lines), "    ").splitlines()]

    calls = [_call(writer, name, parameters, required) for _ in range(2)]
    writer.budget /= size
    writer.emit(f"$new_{result} = {calls[0]}")
    writer.calls += [(result, call, size) for call in calls]


def _call(writer: Writer, name: str, parameters: list[Value], required: int) -> str:
    positional = writer.rng.randint(0, len(parameters))
    named = [p for i, p in enumerate(parameters) if i >= positional and (i < required or writer.chance(0.5))]
    writer.rng.shuffle(named)
    arguments = [f"${p.kind}" for p in parameters[:positional]] + [f"{p.code}=${p.kind}" for p in named]
    return f"{name}({', '.join(arguments)})"


def _global(writer: Writer) -> None:
    """The body sets the variable first, so that nothing carries over from one trial to the next."""
    name, function = writer.name("shared"), writer.name("bump")
    update = writer.fill(f"{name} `+= by;= {name} * 2 + by;-= by`")
    writer.prelude += [f"{name} = 0", f"def {function}(by=1):", f"    global {name}", f"    {update}"]
    writer.prelude.append(f"    return {name}")
    writer.emit(f"global {name}\n{name} = $int\n$new_int = `{name} + {function}($int);{function}() - {name}`")
    writer.declare("int", name)
    writer.calls.append(("int", f"{function}(`;$int;by=$int`)", 1))
