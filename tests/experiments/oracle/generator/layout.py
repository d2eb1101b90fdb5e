"""Turns generated lines into a source file: imports in a random style, and no needless parentheses."""

import ast
import re
from random import Random

MODULES = {"random": "rnd", "math": "m", "collections": "col", "fractions": "fr"}


def source(rng: Random, lines: list[str]) -> str:
    code = "\n".join(lines)
    if rng.random() < 0.05:
        code = "random.seed(42)\n" + code
    imports = [rng.choice(["import time", "import sys, os", "import numpy as np"])] if rng.random() < 0.05 else []
    for module, alias in MODULES.items():
        statement, code = _import(rng, module, alias, code)
        imports += statement
    title = ['"""A game\n\nWhat are its chances?\n"""'] if rng.random() < 0.1 else []
    return _bare_generators(ast.unparse(ast.parse("\n".join([*title, *imports, code])))) + "\n"


def _import(rng: Random, module: str, alias: str, code: str) -> tuple[list[str], str]:
    use = re.compile(rf"\b{module}\.(\w+)")
    names = sorted(set(use.findall(code)))
    if not names:
        return [], code
    styles = [
        (f"import {module}", rf"{module}.\1"),
        (f"from {module} import {', '.join(names)}", r"\1"),
        (f"import {module} as {alias}", rf"{alias}.\1"),
        (f"from {module} import *", r"\1"),
        (f"from {module} import {', '.join(f'{name} as my_{name}' for name in names)}", r"my_\1"),
    ]
    statement, replacement = rng.choices(styles, [4, 4, 1, 1, 1])[0]
    return [statement], use.sub(replacement, code)


def _bare_generators(code: str) -> str:
    """`ast.unparse` writes `sum((x for x in xs))`, which nobody else does."""
    lines = [bytearray(line.encode()) for line in code.split("\n")]
    cuts = []
    pending: list[ast.AST] = [ast.parse(code)]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Call) and len(node.args) == 1 and not node.keywords:
            if isinstance(inner := node.args[0], ast.GeneratorExp):
                cuts += [(inner.lineno, inner.col_offset), (inner.lineno, inner.end_col_offset - 1)]
        # Places inside f-strings are unreliable.
        if not isinstance(node, ast.JoinedStr):
            pending += ast.iter_child_nodes(node)
    for line, column in sorted(cuts, reverse=True):
        del lines[line - 1][column]
    return b"\n".join(lines).decode()
