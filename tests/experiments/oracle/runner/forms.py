"""The three forms of an experiment: how each runs one trial, and what its questions are."""

import copy
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NoReturn

from .exact import rational
from .outcomes import Tally, read_printed
from .rewrite import compile_program
from .tape import Unsupported
from .world import World


class Function:
    def __init__(self, source: str) -> None:
        self.code = compile_program(source)
        self.counted = Fraction(0)
        self.tallies: dict[str, Tally] = defaultdict(Tally)

    def trial(self, world: World) -> Any:
        return world.run(self.code, "experiment")["trial"]()

    def record(self, result: Any, chance: Fraction) -> None:
        if result is None:
            return
        self.counted += chance
        named = isinstance(result, dict) and all(isinstance(key, str) for key in result)
        for name, value in (result if named else {"result": result}).items():
            if value is not None:
                self.tallies[name].add(value, chance)

    def expected(self) -> dict:
        questions = {name: tally.question() for name, tally in self.tallies.items()}
        return {"counted": str(self.counted), "questions": questions}


class Plain(Function):
    def trial(self, world: World) -> Any:
        world.run(self.code)
        return read_printed(world.output.getvalue())


class _PassEnded(BaseException):
    """Stops a script after its loop, since what follows need only parse."""


class Script:
    def __init__(self, source: str, loop: int, names: Sequence[str]) -> None:
        self.code = compile_program(source, loop, names)
        self.names = names
        self.counters: dict[str, Fraction] = defaultdict(Fraction)
        self.tallies: dict[str, Tally] = defaultdict(Tally)
        self.appended: set[str] = set()

    def trial(self, world: World) -> list[tuple[str, Any, Any]]:
        starts: list = []

        def after(*values: Any) -> NoReturn:
            raise _PassEnded(*values)

        try:
            world.run(self.code, __before__=lambda *values: starts.extend(map(copy.copy, values)), __after__=after)
        except _PassEnded as ended:
            return list(zip(self.names, starts, ended.args))
        raise Unsupported("the script does not complete a pass of its loop")

    def record(self, changes: list[tuple[str, Any, Any]], chance: Fraction) -> None:
        for name, before, after in changes:
            if not isinstance(after, (list, dict)):
                self.counters[name] += rational(after - before) * chance
            elif isinstance(after, list) and len(after) > len(before):
                self.appended.add(name)
                for item in after[len(before) :]:
                    self.tallies[name].add(item, chance)
            else:
                old, new = (dict(enumerate(side)) if isinstance(side, list) else side for side in (before, after))
                for key, count in new.items():
                    if count != old.get(key, 0):
                        self.tallies[name].add(key, rational(count - old.get(key, 0)) * chance)

    def expected(self) -> dict:
        return {"counted": "1", "questions": {name: self._question(name) for name in self.names}}

    def _question(self, name: str) -> dict:
        if name in self.counters:
            return {"outcomes": {}, "mean": str(self.counters[name])}
        return self.tallies[name].question(normalise=name in self.appended)
