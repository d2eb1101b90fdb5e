"""All that a program can reach: built-ins, modules, its input and its output."""

import builtins
import collections
import functools
import io
import math
from types import CodeType, SimpleNamespace
from typing import Any, NoReturn

from . import draws, exact
from .sets import SortedSet, keep_sorted
from .tape import Tape, Unsupported

EXACT_MATH = "floor ceil trunc comb perm factorial gcd lcm isqrt prod".split()
_literal = functools.cache(exact.to_decimal)


class Module(SimpleNamespace):
    """Importing is always fine, but using what the oracle lacks must not pass for an error of the program."""

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("__"):
            raise AttributeError(name)
        raise Unsupported(f"{name} is outside the exact language")


def _module(source: object, names: list[str]) -> Module:
    return Module(**{name: getattr(source, name) for name in names})


class World:
    def __init__(self, tape: Tape, text: str) -> None:
        self.text = text
        self.modules = {
            "random": _module(draws.Draws(tape), draws.NAMES),
            "math": _module(math, EXACT_MATH),
            "collections": _module(collections, ["Counter", "defaultdict"]),
            "fractions": Module(Fraction=exact.to_fraction),
        }
        self.builtins = vars(builtins) | {
            "float": exact.to_decimal,
            "set": SortedSet,
            "print": self._print,
            "input": self._input,
            "__import__": lambda name, *_: self.modules.get(name, Module()),
            "__decimal__": _literal,
            "__divide__": exact.divide,
            "__multiply__": exact.multiply,
            "__power__": exact.power,
            "__keep_sorted__": keep_sorted,
            "__step__": tape.step,
        }

    def run(self, code: CodeType, name: str = "__main__", **hooks: Any) -> dict[str, Any]:
        """Runs the module afresh, so that no sequence of draws sees what another left behind."""
        self.output = io.StringIO()
        self.unread = self.text.splitlines()
        variables = {"__builtins__": self.builtins, "__name__": name, **hooks}
        exec(code, variables)
        return variables

    def _print(self, *values: object, **options: Any) -> None:
        print(*values, file=self.output, **options)

    def _input(self, prompt: object = "") -> str:
        if not self.unread:
            raise EOFError("EOF when reading a line")
        return self.unread.pop(0)
