"""Expands templates into typed Python, keeping track of the variables in scope and of the draws spent.

    `a;b;c`      one of the alternatives
    $int         an expression of that type, and likewise for each type of `expressions.py`
    $int~ab      the same, evaluated repeatedly with the bound variables @a and @b in scope
    @a @b @w     fresh bound variables: @w is a string and the others are integers
    $var_list    a variable in scope, the same one throughout the template
    $own_list    one that this function may assign to
    $new_list    a new variable, in scope after the template; $new_list2 is a second one
    $bare_int    an expression without quotes, as an f-string needs in Python 3.11
    $block $loop on a line of their own: random statements, run once or repeatedly
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

from .expressions import DRAWS, LITERALS, RULES
from .statements import COMPOUND, EXITS, SIMPLE

HOLE = re.compile(r"\$([a-z]+)(?:_([a-z]+)(\d?))?(?:~([a-z]+))?")
# A guess is enough, since the runner rejects a program that turns out too large.
TYPICAL_PASSES = 3


class Missing(Exception):
    """A template needs a variable that is not in scope."""


@dataclass(frozen=True)
class Value:
    kind: str
    code: str


class Writer:
    def __init__(self, rng: Random, budget: float) -> None:
        self.rng = rng
        # The factor by which the number of draw sequences may still grow.
        self.budget = budget
        self.passes = 1
        self.prelude: list[str] = []
        self.lines: list[str] = []
        self.variables: list[Value] = []
        self.first_own = 0
        self.calls: list[tuple[str, str, float]] = []
        self.nesting = 0
        self.in_loop = False
        # What the enclosing form allows: `print`, `return` of a number, and `return None`.
        self.prints = self.returns = self.conditions = False
        # Set once the body returns a number by itself, so that its end must do the same.
        self.returned = False
        self.names = 0

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def name(self, stem: str) -> str:
        self.names += 1
        return f"{stem}{self.names}"

    def declare(self, kind: str, name: str) -> None:
        self.variables.append(Value(kind, name))

    @contextmanager
    def scope(self, bound: Sequence[Value] = (), passes: int = 1) -> Iterator[None]:
        saved = len(self.variables), len(self.calls), self.passes
        self.variables += bound
        self.passes *= passes
        try:
            yield
        finally:
            del self.variables[saved[0] :], self.calls[saved[1] :]
            self.passes = saved[2]

    def emit(self, *templates: str) -> None:
        """Adds one of the templates to the body."""
        self.lines += self.pick(templates).splitlines()

    def pick(self, templates: Sequence[str], depth: int = 2) -> str:
        for _ in range(50):
            budget = self.budget
            try:
                return self.fill(self.rng.choice(templates), depth)
            except Missing:
                self.budget = budget
        raise Missing

    def fill(self, template: str, depth: int = 2) -> str:
        template = re.sub(r"`([^`]*)`", lambda match: self.rng.choice(match[1].split(";")), template)
        bound = {letter: self._bind(letter) for letter in dict.fromkeys(re.findall(r"@([a-z])", template))}
        template = re.sub(r"@([a-z])", lambda match: bound[match[1]].code, template)
        named: dict[str, str] = {}
        created: list[Value] = []

        def expand(match: re.Match) -> str:
            head, kind, _, letters = match.groups()
            if head in ("var", "own", "new"):
                if match[0] not in named:
                    named[match[0]] = self.name(kind[0]) if head == "new" else self.variable(kind, head == "own")
                    if head == "new":
                        created.append(Value(kind, named[match[0]]))
                return named[match[0]]
            visible = [bound[letter] for letter in letters or ""]
            with self.scope(visible, TYPICAL_PASSES if letters or head == "loop" else 1):
                if head in ("block", "loop"):
                    indent = template[template.rfind("\n", 0, match.start()) + 1 : match.start()]
                    return self._block(head == "loop").replace("\n", "\n" + indent)
                return self._bare(kind, depth) if head == "bare" else self.expression(head, depth)

        code = HOLE.sub(expand, template)
        self.variables += created
        return code

    def variable(self, kind: str, own: bool = False) -> str:
        names = [value.code for value in self.variables[self.first_own if own else 0 :] if value.kind == kind]
        if not names:
            raise Missing
        # Favouring the newest makes bound variables matter, and chains the statements together.
        return names[-1] if self.chance(0.45) else self.rng.choice(names)

    def expression(self, kind: str, depth: int = 2) -> str:
        """Always in parentheses: `layout.py` drops those that are not needed."""
        if self.chance(0.15) and (code := self.draw(kind)):
            return code
        if kind in LITERALS and (depth <= 0 or self.chance(0.3)):
            if self.chance(0.8) and any(value.kind == kind for value in self.variables):
                return self.variable(kind)
            if depth <= 0:
                return f"({self.pick(LITERALS[kind], 0)})"
        calls = [call for call in self.calls if call[0] == kind and call[2] == 1]
        if calls and depth > 0 and self.chance(0.25):
            return f"({self.fill(self.rng.choice(calls)[1], depth - 1)})"
        return f"({self.pick(RULES[kind], depth - 1)})"

    def draw(self, kind: str) -> str | None:
        """An expression that draws, if the budget allows one."""
        options = [(template, size) for size, template in DRAWS.get(kind, ())]
        options += [(template, size) for result, template, size in self.calls if result == kind and size > 1] * 6
        options = [option for option in options if option[1] ** self.passes <= self.budget]
        if not options:
            return None
        template, size = self.rng.choice(options)
        self.budget /= size**self.passes
        return f"({self.fill(template, 0)})"

    def statement(self) -> str:
        if self.in_loop and self.chance(0.2):
            return self.pick(EXITS, 1)
        if self.prints and self.chance(0.1):
            return self.fill("print($any`;, $any;, $any, sep='-';, end=' ';, end=''`)", 1)
        if self.nesting < 2 and self.chance(0.3):
            return self.pick(COMPOUND, 1)
        return self.pick(SIMPLE, self.rng.choice((1, 1, 2)))

    def _block(self, loop: bool) -> str:
        saved = self.in_loop
        self.in_loop |= loop
        self.nesting += 1
        try:
            return "\n".join(self.statement() for _ in range(self.rng.randint(1, 2)))
        finally:
            self.in_loop = saved
            self.nesting -= 1

    def _bind(self, letter: str) -> Value:
        return Value("str" if letter == "w" else "int", self.name(letter))

    def _bare(self, kind: str, depth: int) -> str:
        code = self.expression(kind, min(depth, 1))
        if re.search(r"""['"\\]""", code):
            raise Missing
        return code
