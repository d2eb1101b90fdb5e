"""`calls.py N` calls each operator, function and method with up to N tuples of arguments, fitting or not.

Each line of the output is a program and what CPython prints for it, or null if it fails. The values and calls are
those on which exact decimals and sorted sets make no difference.
"""

import contextlib
import io
import itertools
import json
import random
import sys
from collections.abc import Iterator

START = "from math import *\nfrom collections import Counter, defaultdict\nfrom fractions import Fraction\n"

SMALL = ["0", "1", "-1", "2", "-4", "True", "None"]
NUMBERS = [*SMALL, "0.5", "-2.5", "4.0", "Fraction(1, 4)", "Fraction(-8)"]
HUGE = ["2 ** 63 - 1", "-2 ** 63", "2 ** 64"]
TEXTS = ["''", "'a'", "' a b  a '", "'Šesť,6,'", "'-12'", "'aBa ab'", "','"]
SEQUENCES = ["[]", "[2, 0, 1, 2]", "['b', 'a']", "[[1], []]", "[(1, 'a'), (0, 'b')]", "()", "(1,)", "(2, 1)"]
RANGES = ["range(0)", "range(1, 4)", "range(6, -1, -2)"]
SETS = ["set()", "{0, 1}", "{1, 2, 3}"]
DICTS = ["{}", "{1: 2, 0: 1}", "{'a': 1}", "Counter('abb')", "Counter({1: -1, 2: 3})", "defaultdict(int, {1: 2})"]
COLLECTIONS = TEXTS + SEQUENCES + RANGES + SETS + DICTS
ANY = NUMBERS + COLLECTIONS
INDICES = SMALL + HUGE

SPECS = [
    repr(align + sign + width + rest)
    for align, sign, width, rest in itertools.product(
        ["", "<", "*^", "0>"], ["", "+"], ["", "9", "012"], ["", *", .2f ,.1f .3 .0% d #x e g s".split()]
    )
]
FORMATTED = ["0", "-7", "1234567", "True", "0.5", "-1234.5678", "1e-7", "1e22", "100.0", "'ab'", "None", "[1]"]
PERCENTS = [repr(f"%{flags}{style}") for flags in ["", "5", "-5", "05", "+", ".2", "8.3"] for style in "sdfegr%x"]


def methods(names: str, arguments: str) -> list[str]:
    return [f"a.{name}({arguments})" for name in names.split()]


CALLS: list[tuple[list[str], list[list[str]]]] = [
    ([f"a {sign} b" for sign in ["+", "-", "*", "&", "|", "^", "==", "<", ">=", "in"]], [ANY, ANY]),
    ([f"a {sign} b" for sign in ["+", "-", "*", "//", "%", "<", "=="]], [SMALL + HUGE, SMALL + HUGE]),
    (["a / b", "a // b", "a % b", "divmod(a, b)"], [NUMBERS, ["0", "1", "-4", "0.5", "Fraction(1, 4)", "None"]]),
    (["a ** b", "a << b", "a >> b", "round(a, b)"], [NUMBERS, SMALL]),
    (["comb(a, b)", "perm(a, b)", "gcd(a, b)", "lcm(a, b)"], [NUMBERS, SMALL]),
    (["-a", "+a", "~a", "not a", "abs(a)", "int(a)", "float(a)", "round(a)", "floor(a)", "ceil(a)", "isqrt(a)"], [ANY]),
    ([f"{name}(a)" for name in "len sum min max any all sorted list tuple dict Counter str repr bool".split()], [ANY]),
    ([f"{name}(a)" for name in "ord bin prod Fraction factorial".split()], [ANY]),
    (["list(reversed(a))", "list(enumerate(a, 1))", "sorted(a, reverse=True)", "max(a, key=str)", "[*a, 0]"], [ANY]),
    (["list(zip(a, b))", "sum(a, b)", "max(a, b)", "min(a, default=b)", "a[b]"], [ANY, ANY]),
    (["a[b:c]", "a[b::c]", "a[:b:c]"], [TEXTS + SEQUENCES, INDICES, INDICES]),
    (["a[b:c]", "a[b::c]", "list(range(len(a), b, c))"], [RANGES, SMALL, SMALL]),
    (methods("upper lower title capitalize swapcase strip split isdigit isalpha isupper", ""), [TEXTS]),
    (methods("strip lstrip split rsplit join partition zfill center removeprefix", "b"), [TEXTS, ANY]),
    (methods("count find rfind index startswith endswith split rsplit", "b, c"), [TEXTS, TEXTS, SMALL]),
    (["a.replace(b, c)", "a.replace(b, c, 1)", "a.ljust(9, b) + c"], [TEXTS, TEXTS, TEXTS]),
    (methods("append extend remove pop count index", "b"), [SEQUENCES, ANY]),
    (["a.insert(b, c)", "a.index(c, b)"], [SEQUENCES, SMALL, SMALL]),
    (methods("pop sort reverse clear copy popitem keys values items", ""), [SEQUENCES + DICTS]),
    (methods("get pop setdefault update most_common subtract", "b"), [DICTS, ANY]),
    (methods("issubset issuperset isdisjoint intersection difference", "b"), [SETS, ANY]),
    (methods("union update symmetric_difference add discard remove", "b"), [SETS, SETS + ["1", "(2, 1)"]]),
    (["format(a, b)", "('{:' + b + '}').format(a)"], [FORMATTED, SPECS]),
    (["f'{a:{b}}'"], [["7", "'ab'"], ["2", "9"]]),
    (["b % (a,)", "b % a"], [FORMATTED, PERCENTS]),
]


def programs(most: int) -> Iterator[str]:
    for expressions, pools in CALLS:
        for expression in expressions:
            tuples = list(itertools.product(*pools))
            for values in random.Random(expression).sample(tuples, min(most, len(tuples))):
                settings = "".join(f"{name} = {value}\n" for name, value in zip("abc", values))
                yield f"{START}{settings}print([{expression}, a])"


def printed(program: str) -> str | None:
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            exec(program, {})
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            return None
    return output.getvalue().strip().replace("-0.0,", "0.0,").replace("-0.0)", "0.0)")


if __name__ == "__main__":
    for source in programs(int(sys.argv[1])):
        print(json.dumps([source, printed(source)]))
