"""Runs each game of a folder in CPython, as a program and then many times, and prints each question's mean as JSON."""
import contextlib
import io
import json
import random
import runpy
import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean

TRIALS = 20_000


def means(path):
    random.seed(1)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        trial = runpy.run_path(str(path), run_name="__main__")["trial"]
    assert printed.getvalue(), path
    results = defaultdict(list)
    for _ in range(TRIALS):
        result = trial()
        for question, value in (result if isinstance(result, dict) else {"result": result}).items():
            if value is not None:
                results[question].append(value)
    return {question: fmean(values) for question, values in results.items()}


if __name__ == "__main__":
    print(json.dumps({path.stem: means(path) for path in Path(sys.argv[1]).glob("*.py")}))
