"""Rewrites a program's tree to call the hooks of `world.py`, keeping every line number."""

import ast
from collections.abc import Sequence
from types import CodeType

FILENAME = "<experiment>"
ARITHMETIC = {ast.Div: "divide", ast.Pow: "power", ast.Mult: "multiply"}
SET_OPERATORS = (ast.BitAnd, ast.BitOr, ast.BitXor, ast.Sub)


def _load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def _hook(name: str, place: ast.AST, *arguments: ast.expr) -> ast.Call:
    return ast.copy_location(ast.Call(_load(f"__{name}__"), list(arguments), []), place)


def _statement(call: ast.Call) -> ast.Expr:
    return ast.copy_location(ast.Expr(call), call)


def _assign(target: ast.expr, value: ast.expr, place: ast.AST) -> ast.Assign:
    return ast.copy_location(ast.Assign([target], value), place)


class Rewriter(ast.NodeTransformer):
    def __init__(self, source: str, loop: int | None, questions: Sequence[str]) -> None:
        self.lines = source.encode().splitlines()
        self.loop, self.questions = loop, questions

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if not isinstance(node.value, float):
            return node
        # The written digits, since the parser has already rounded the value. Places inside f-strings are unreliable.
        written = self.lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode(errors="replace")
        try:
            digits = written if float(written) == node.value else repr(node.value)
        except ValueError:
            digits = repr(node.value)
        return _hook("decimal", node, ast.Constant(digits))

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if type(node.op) in ARITHMETIC:
            return _hook(ARITHMETIC[type(node.op)], node, node.left, node.right)
        return _hook("keep_sorted", node, node) if isinstance(node.op, SET_OPERATORS) else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt | list[ast.stmt]:
        self.generic_visit(node)
        if not isinstance(node.op, (ast.Div, ast.Pow)):
            return node
        name, target = ARITHMETIC[type(node.op)], node.target
        if isinstance(target, ast.Name):
            return _assign(target, _hook(name, node, _load(target.id), node.value), node)
        # The container and the index may draw, so each is evaluated once.
        parts = [_load("__container__"), _load("__key__")]
        value = _hook(name, node, ast.Subscript(*parts, ast.Load()), node.value)
        return [
            _assign(ast.Name("__container__", ast.Store()), target.value, node),
            _assign(ast.Name("__key__", ast.Store()), target.slice, node),
            _assign(ast.Subscript(*parts, ast.Store()), value, node),
        ]

    def visit_Set(self, node: ast.Set | ast.SetComp) -> ast.expr:
        return _hook("keep_sorted", node, self.generic_visit(node))

    visit_SetComp = visit_Set

    def visit_comprehension(self, node: ast.comprehension) -> ast.comprehension:
        self.generic_visit(node)
        node.ifs.insert(0, _hook("step", node.iter))
        return node

    def visit_While(self, node: ast.While | ast.For | ast.FunctionDef) -> ast.stmt:
        self.generic_visit(node)
        node.body.insert(0, _statement(_hook("step", node)))
        return node

    visit_FunctionDef = visit_While

    def visit_For(self, node: ast.For) -> ast.stmt | list[ast.stmt]:
        self.visit_While(node)
        if node.lineno != self.loop:
            return node
        node.iter = ast.Subscript(node.iter, ast.Slice(upper=ast.Constant(1)), ast.Load())
        node.orelse = []
        before, after = (_hook(name, node, *map(_load, self.questions)) for name in ("before", "after"))
        return [_statement(before), node, _statement(after)]


def compile_program(source: str, loop: int | None = None, questions: Sequence[str] = ()) -> CodeType:
    """With `loop`, the `for` at that line makes one pass, and the questions are reported on both sides of it."""
    tree = Rewriter(source, loop, questions).visit(ast.parse(source))
    return compile(ast.fix_missing_locations(tree), FILENAME, "exec")
