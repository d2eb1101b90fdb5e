"""Fills the fuzzer's corpus from the tests' programs, and prints a dictionary of the language's words."""

import json
import keyword
import re
import subprocess
import sys
from pathlib import Path

TESTS = Path("tests/experiments")

generated = subprocess.run([sys.executable, TESTS / "oracle/main.py", "0", "300"], capture_output=True, check=True)
programs = [json.loads(line)["source"] for line in generated.stdout.splitlines()]
programs += [path.read_text("utf-8") for path in sorted(TESTS.glob("games/*.py"))]
for path in sorted(TESTS.glob("*.txt")):
    programs += [section.partition("\n")[2] for section in path.read_text("utf-8").split("### ")[1:]]

corpus = Path("fuzz/corpus/experiment")
corpus.mkdir(parents=True, exist_ok=True)
for number, program in enumerate(programs):
    (corpus / f"seed-{number}").write_text(program, "utf-8")

library = "".join(path.read_text("utf-8") for path in Path("src/experiment/library").glob("*.rs"))
extremes = ["9223372036854775807", "-9223372036854775808", "2**63", "4294967296", "1e300", "10**6", "[::-1]", "None"]
for word in sorted({*keyword.kwlist, *re.findall(r'function\(\s*"(\w+)"', library), *extremes}):
    print(f'"{word}"')
