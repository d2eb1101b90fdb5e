"""Wraps a body as a `trial` function or as a plain program."""

from collections.abc import Callable
from dataclasses import dataclass

from .writer import Value, Writer

Body = Callable[[Writer], list[Value]]
# A `score` is any number or boolean, and an `outcome` anything that a trial may return.
NUMBERS = ("int", "bool", "dec", "frac", "score")


@dataclass
class Draft:
    lines: list[str]
    input: str = ""
    loop: str | None = None
    questions: tuple[str, ...] = ()


def indented(lines: list[str]) -> list[str]:
    return ["    " + line for line in lines]


def at_top_level(lines: list[str]) -> list[str]:
    """A body declares its globals in case it lands in a function."""
    return [line for line in lines if not line.startswith("global ")]


def printable(value: Value) -> str:
    # A defaultdict prints the address of its lambda.
    return f"dict({value.code})" if value.kind == "tally" else value.code


def outcome(writer: Writer, value: Value) -> str:
    if value.kind in (*NUMBERS, "str", "tuple", "outcome"):
        return f"({value.code})"
    if value.kind in ("list", "words", "set", "range") and writer.chance(0.6):
        return f"tuple({value.code})"
    return f"str({printable(value)})"


def condition(writer: Writer, results: list[Value]) -> str:
    numbers = [value.code for value in results if value.kind in NUMBERS]
    if numbers and writer.chance(0.7):
        return writer.fill(f"({writer.rng.choice(numbers)}) `> 1;== 1;< 2;% 2 == 0`")
    return writer.fill("random.random() < `0.25;0.5`")


def function(writer: Writer, body: Body) -> Draft:
    writer.returns = writer.conditions = True
    options = [("int", "n", "`2;3;-1`"), ("dec", "p", "`0.3;1.5`"), ("bool", "fair", "`True;False`")]
    parameters = []
    for kind, name, default in [*options, ("str", "word", "'ab'")]:
        if writer.chance(0.15):
            parameters.append(f"{name}={writer.fill(default)}")
            writer.declare(kind, name)
    results = body(writer)
    if writer.chance(0.15):
        writer.emit(f"if {condition(writer, results)}:\n    return`; None`")
    lines = [f"def trial({', '.join(parameters)}):", *indented(writer.lines + _ending(writer, results))]
    if writer.chance(0.15):
        lines += ["if __name__ == '__main__':", writer.fill("    print(`trial();[trial() for _ in range(5000)]`)")]
    return Draft(writer.prelude + lines)


def _ending(writer: Writer, results: list[Value]) -> list[str]:
    codes = [outcome(writer, value) for value in results]
    if writer.returned or (len(codes) == 1 and writer.chance(0.85)):
        return [f"return {codes[0]}"]
    if writer.chance(0.3):
        return [f"return {', '.join(codes)},"]
    if writer.chance(0.2):
        codes[-1] += f" if {condition(writer, results)} else None"
    entries = ", ".join(f"'q{index}': {code}" for index, code in enumerate(codes))
    if writer.chance(0.15):
        extra = [f"if {condition(writer, results)}:", f"    answers['extra'] = {codes[0]}"]
        return [f"answers = {{{entries}}}", *extra, "return answers"]
    return [f"return {{{entries}}}"]


def read_input(writer: Writer) -> tuple[list[str], str]:
    """Lines that read a few variables, and the text that they read."""
    lines, text = [], ""
    while writer.chance(0.25):
        template, answer = writer.rng.choice([
            ("$new_int = int(input(`;'How many? '`))", "`2;3; 4 ;-1`"),
            ("$new_dec = float(input(`;'Chance: '`))", "`0.3;2;1e-2`"),
            ("$new_str = input(`;'Name: '`)`;.strip()`", "`Ada; a b `"),
            ("$new_int, $new_int2 = map(int, input().split())", "`1 2;3  0`"),
        ])
        lines.append(writer.fill(template))
        text += writer.fill(answer) + "\n"
    return lines, text


def plain(writer: Writer, body: Body) -> Draft:
    writer.prints = True
    reads, text = read_input(writer)
    results = body(writer)
    codes = [f"({printable(value)})" for value in results]
    if writer.chance(0.3):
        writer.lines += [f"print({code})" for code in codes]
    else:
        label = "'got', " if len(codes) == 1 and writer.chance(0.25) else ""
        writer.lines.append(f"print({label}{', '.join(codes)}" + writer.fill("`;;;, sep=', ';, end='!'`)"))
    if writer.chance(0.7):
        return Draft(writer.prelude + reads + at_top_level(writer.lines), text)
    call = writer.rng.choice([["main()"], ["if __name__ == '__main__':", "    main()"]])
    return Draft([*writer.prelude, "def main():", *indented(reads + writer.lines), *call], text)
