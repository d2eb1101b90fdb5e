"""Runs a student's file as `python file.py` would between two pipes. The worker undoes each run."""

import atexit
import builtins
import importlib.util
import json
import os
import random
import signal
import sys
import traceback
import types

# Imported once here, so that no game pays for compiling them.
import bisect, collections, dataclasses, fractions, functools, heapq, itertools, math, typing  # noqa

DEEPEST_TRACEBACK = 30
BUILTINS = dict(vars(builtins))

# The ways to JavaScript. Python refuses to import a module that is None here.
BRIDGES = {"js", "pyodide_js", "pyodide", "_pyodide", "_pyodide_core", "_ctypes"}
for module in {*sys.modules, *BRIDGES}:
    if module.partition(".")[0] in BRIDGES:
        sys.modules[module] = None


class Stopped(BaseException):
    """Raised in the program once the judge has seen enough."""


def decode(file):
    """Reads a file's bytes as Python reads a program. Returns JSON."""
    try:
        return json.dumps({"text": importlib.util.decode_source(file.encode("latin-1"))})
    except (SyntaxError, ValueError, LookupError) as error:
        return json.dumps({"complaint": str(error)})


def run(name):
    """Returns the fields of `Result` in python.js, as JSON."""
    with open(name, "rb") as file:
        source = file.read()
    main = prepare(name)
    result = {"hasCrashed": False, "traceback": ""}
    try:
        try:
            exec(compile(importlib.util.decode_source(source), name, "exec"), vars(main))
        finally:
            vars(builtins).update(BUILTINS)
    except SystemExit as leaving:
        if leaving.code not in (None, 0):
            result = describe(leaving, name)
    except BaseException as error:
        if isinstance(error, MemoryError):
            traceback.clear_frames(error.__traceback__)
            vars(main).clear()
        result = describe(error, name)
    shut_down(main)
    return json.dumps(result)


def prepare(name):
    def stop(_signal, frame):
        while frame and frame.f_code.co_filename != name:
            frame = frame.f_back
        if frame:
            raise Stopped

    signal.signal(signal.SIGINT, stop)
    random.seed()
    atexit._clear()
    # The real one would end Python itself.
    os._exit = sys.exit
    sys.argv = [name]
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = name
    return main


def describe(error, name):
    report = traceback.TracebackException.from_exception(error, limit=-DEEPEST_TRACEBACK)
    keep_own_frames(report, name)
    result = {"hasCrashed": not isinstance(error, Stopped), "traceback": "".join(report.format())}
    if report.stack:
        result["line"] = report.stack[-1].lineno
    elif isinstance(error, SyntaxError) and error.lineno:
        result["line"] = error.lineno
    return result


def keep_own_frames(report, name):
    report.stack[:] = [frame for frame in report.stack if frame.filename == name]
    for earlier in filter(None, [report.__cause__, report.__context__, *(report.exceptions or [])]):
        keep_own_frames(earlier, name)


def shut_down(main):
    """Lets out what a real Python would print as it exits."""
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        try:
            stream.flush()
        except (AttributeError, ValueError, OSError, Stopped):
            pass  # The program closed or replaced it.
    vars(main).clear()
