"""Sums weighted values into one question of the JSON."""

import re
from fractions import Fraction
from typing import Any

from .exact import Exact, rational
from .tape import Unsupported


def write(value: Any, nested: bool = False) -> str:
    """Python's `str`, but with every number as a fraction."""
    if isinstance(value, Exact):
        return str(value.value)
    if value is None or isinstance(value, (int, Fraction)):
        return str(value)
    if isinstance(value, str):
        return repr(value) if nested else value
    if isinstance(value, tuple):
        return "(" + ", ".join(write(item, True) for item in value) + (",)" if len(value) == 1 else ")")
    raise Unsupported(f"a {type(value).__name__} is not an outcome")


def read_printed(output: str) -> bool | int | str:
    text = output.strip()
    if text in ("True", "False"):
        return text == "True"
    if re.fullmatch(r"0|-?[1-9][0-9]*", text):
        return int(text)
    if re.fullmatch(r"[-+]?[0-9_.]*[0-9][0-9_.]*(e[-+]?[0-9]+|/[0-9]+)?", text):
        raise Unsupported(f"the output {text} may be read as a number or as a word")
    return text


class Tally:
    def __init__(self) -> None:
        # The text is part of the key because True and 1 are equal.
        self.weights: dict[tuple[str, Any], Fraction] = {}

    def add(self, value: Any, weight: Fraction) -> None:
        key = (write(value), value)
        self.weights[key] = self.weights.get(key, 0) + weight

    def question(self, normalise: bool = True) -> dict:
        entries = [(text, value, weight) for (text, value), weight in self.weights.items() if weight]
        if any(rational(value) is not None and not isinstance(value, bool) for _, value, _ in entries):
            entries = [(str(int(v)) if isinstance(v, bool) else text, v, weight) for text, v, weight in entries]
        texts, values = {entry[0] for entry in entries}, {entry[1] for entry in entries}
        if not len(texts) == len(values) == len({entry[:2] for entry in entries}):
            raise Unsupported("equal outcomes are written differently, or different ones alike")
        total = sum(weight for _, _, weight in entries)
        chances: dict[str, Fraction] = {}
        for text, _, weight in entries:
            chances[text] = chances.get(text, 0) + (weight / total if normalise else weight)
        mean = None
        if total and all(rational(value) is not None for value in values):
            mean = str(sum(rational(value) * weight for _, value, weight in entries) / total)
        return {"outcomes": {text: str(chances[text]) for text in sorted(chances)}, "mean": mean}
