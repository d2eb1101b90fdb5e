"""Prints programs with their exact results, one JSON line each.

    python3 main.py FIRST COUNT    the seeded programs from FIRST up to, but without, FIRST + COUNT
    python3 main.py FILE.py...     the given functions or plain programs
"""

import json
import sys
from pathlib import Path

from generator.programs import seeded
from runner.solve import Program, Solution, solve
from runner.tape import Unsupported


def report(program: Program, solution: Solution) -> None:
    line = {"name": program.name, "source": program.source, "input": program.input, "expected": solution.expected}
    print(json.dumps(line))


def main(arguments: list[str]) -> None:
    if len(arguments) == 2 and all(argument.isdecimal() for argument in arguments):
        first, count = map(int, arguments)
        for index in range(first, first + count):
            report(*seeded(index))
    elif arguments and all(argument.endswith(".py") for argument in arguments):
        for path in arguments:
            try:
                program = Program(path, Path(path).read_text(encoding="utf-8"))
                report(program, solve(program))
            except (OSError, SyntaxError, Unsupported) as error:
                sys.exit(f"{path}: {error}")
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
