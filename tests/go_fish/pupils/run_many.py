"""Runs the program in the first argument once for each game. Form feeds part the games, and the outputs."""

import io
import sys

program = compile(sys.argv[1], "program", "exec")
for game in sys.stdin.read().split("\f"):
    sys.stdin = io.StringIO(game)
    exec(program, {"__name__": "__main__"})
    print(end="\f")
