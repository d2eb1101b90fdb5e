"""Checks the runner against answers known from arithmetic. Run with `python3 test_runner.py`."""

import textwrap
import unittest

from runner.solve import Program, solve
from runner.tape import Unsupported

IMPORTS = "from random import *; from fractions import Fraction; import math\n"


def function(body: str) -> dict:
    return solve(Program("", IMPORTS + "def trial():\n" + textwrap.indent(body, "    "))).expected


def result(body: str) -> dict:
    return function(body)["questions"]["result"]


def printed(source: str, text: str = "") -> dict:
    return solve(Program("", IMPORTS + source, text)).expected["questions"]["result"]


class KnownAnswers(unittest.TestCase):
    def test_means(self) -> None:
        for body, mean in [
            ("return any(randint(1, 6) == 6 for _ in range(4))", "671/1296"),
            ("return max(randint(1, 6), randrange(1, 7))", "161/36"),
            ("d = list(range(5))\nshuffle(d)\nreturn all(c != i for i, c in enumerate(d))", "11/30"),
            ("return sample('rrrbb', 2).count('r') == 2", "3/10"),
            ("return len(set(choices(range(5), k=3))) < 3", "13/25"),
            ("return choices([1, 2, 9], [0.1, 0.2, 0])[0]", "5/3"),
            ("return sum(choices([0, 1], cum_weights=[1, 4], k=2))", "3/2"),
            ("seed(1)\nreturn getrandbits(3)", "7/2"),
            ("return random() < 0.3", "3/10"),
            ("u = random()\nreturn u > 0.2 and 1 - 2 * u > 0", "3/10"),
            ("return uniform(5, 1) < randint(1, 2)", "1/8"),
            ("x = [1]\nx[0] /= 3\nx[0] **= -2\nreturn x[0] + 2 ** -1", "19/2"),
        ]:
            with self.subTest(body):
                self.assertEqual(result(body)["mean"], mean)

    def test_none_conditions_the_trial_or_one_question(self) -> None:
        girls = function("a, b = randrange(2), randrange(2)\nif a or b:\n    return a + b == 2")
        self.assertEqual((girls["counted"], girls["questions"]["result"]["mean"]), ("3/4", "1/3"))
        odd = function("x = randint(1, 3)\nreturn {'odd': x if x % 2 else None, 'never': None}")
        question = {"outcomes": {"1": "1/2", "3": "1/2"}, "mean": "2"}
        self.assertEqual(odd, {"counted": "1", "questions": {"odd": question}})

    def test_outcomes_are_written_as_fractions_and_merged(self) -> None:
        outcomes = result("return choice([2, 2.0, True, 3.5])")["outcomes"]
        self.assertEqual(outcomes, {"1": "1/4", "2": "1/2", "7/2": "1/4"})
        self.assertEqual(result("return 0.5, 'a', (2.0,)"), {"outcomes": {"(1/2, 'a', (2,))": "1"}, "mean": None})

    def test_the_differences_from_cpython(self) -> None:
        for arguments, text in [
            ("0.1 + 0.2 == 0.3, 1 / 3, [4 / 2], Fraction(1, 2) / 2", "True 0.3333333333333333 [2.0] 1/4"),
            ("round(2.675, 2), round(2.5), 1 // 0.1, -1 % 0.3, math.ceil(1.1 * 10)", "2.68 2 10.0 0.2 11"),
            ("f'{2.675:.2f} {0.1 * 3}', '%d %s' % (2.9, float('0.5'))", "2.67 0.3 2 0.5"),
            ("{8, 1, -3} | {16}, {8, 1}.pop(), list(set('cab'))", "{-3, 1, 8, 16} 1 ['a', 'b', 'c']"),
        ]:
            with self.subTest(arguments):
                self.assertEqual(printed(f"print({arguments})")["outcomes"], {text: "1"})
        self.assertRaises(Unsupported, function, "return int(random() * 6)")

    def test_a_plain_program_prints_a_number(self) -> None:
        self.assertEqual(printed("print(randint(1, int(input('Sides? '))))", "4\n")["mean"], "5/2")

    def test_errors_are_at_the_innermost_line(self) -> None:
        body = "def f(x):\n    return 1 / x\nx = randint(0, 2)\nf(x)\nreturn [0, 1][x]"
        self.assertEqual(function(body), {"error_lines": [4, 7]})

    def test_a_script_gives_the_increases_in_one_pass(self) -> None:
        source = IMPORTS + (
            "n, counts, big, empty = 5, [1] * 4, [9], {}\nfor _ in range(1000):\n    x = randint(1, 3)\n"
            "    n += x\n    counts[x] += x\n    if x > 1:\n        big.append(x)\nprint(1 / 0)"
        )
        questions = solve(Program("", source, "", 3, ("n", "counts", "big", "empty"))).expected["questions"]
        self.assertEqual(questions["n"], {"outcomes": {}, "mean": "2"})
        self.assertEqual(questions["counts"], {"outcomes": {"1": "1/3", "2": "2/3", "3": "1"}, "mean": "7/3"})
        self.assertEqual(questions["big"], {"outcomes": {"2": "1/2", "3": "1/2"}, "mean": "5/2"})
        self.assertEqual(questions["empty"], {"outcomes": {}, "mean": None})


if __name__ == "__main__":
    unittest.main()
