"""Runs a program over every sequence of draws."""

import ast
import traceback
from dataclasses import dataclass

from .forms import Function, Plain, Script
from .rewrite import FILENAME, compile_program
from .tape import Limits, Tape, Unsupported
from .world import World


@dataclass(frozen=True)
class Program:
    """A script names the line of its loop and its questions: finding them is the engine's job."""

    name: str
    source: str
    input: str = ""
    loop: int | None = None
    questions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Solution:
    expected: dict
    sequences: int
    failures: int


def solve(program: Program, limits: Limits = Limits()) -> Solution:
    form = _form(program, limits)
    tape = Tape(limits)
    world = World(tape, program.input)
    error_lines: list[int] = []
    while True:
        try:
            result = form.trial(world)
        except Unsupported:
            raise
        except (OverflowError, MemoryError, RecursionError) as error:
            raise Unsupported(f"a limit of CPython: {error}") from error
        except Exception as error:
            error_lines.append(_line(error))
        else:
            form.record(result, tape.chance())
        if not tape.advance():
            expected = {"error_lines": sorted(set(error_lines))} if error_lines else form.expected()
            return Solution(expected, tape.sequences, len(error_lines))


def _line(error: Exception) -> int:
    frames = traceback.walk_tb(error.__traceback__)
    return [line for frame, line in frames if frame.f_code.co_filename == FILENAME][-1]


def _form(program: Program, limits: Limits) -> Function | Script:
    if program.loop is not None:
        return Script(program.source, program.loop, program.questions)
    if any(map(_is_trial, ast.parse(program.source).body)) and not _draws_when_imported(program, limits):
        return Function(program.source)
    return Plain(program.source)


def _is_trial(node: ast.stmt) -> bool:
    if not isinstance(node, ast.FunctionDef) or node.name != "trial":
        return False
    arguments = node.args
    return len(arguments.defaults) == len(arguments.posonlyargs + arguments.args) and all(arguments.kw_defaults)


def _draws_when_imported(program: Program, limits: Limits) -> bool:
    tape = Tape(limits)
    try:
        World(tape, program.input).run(compile_program(program.source), "experiment")
    except Exception:
        # The full run meets the same error, and reports it.
        pass
    return tape.position > 0
