"""Times the test games in CPython, and four of them in Icepool.

It prints a line of JSON that lists them. Then each line that it reads names a peer and a game, and gets the seconds.
"""

import ast
import json
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from pathlib import Path
from types import FunctionType

import icepool
from icepool import Die

GAMES = Path(__file__).parent.parent / "tests/experiments/games"
INPUT = "6"
RUN_SECONDS = 0.05
FEWEST_SCRIPT_TRIALS = 1000


def seconds_of(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def is_trial_count(node: ast.AST) -> bool:
    """Among the games, only a script has so large a number, and only as its count of trials."""
    return isinstance(node, ast.Constant) and isinstance(node.value, int) and node.value >= FEWEST_SCRIPT_TRIALS


def timer_of(source: str) -> Callable[[int], float]:
    """Gives the seconds that a number of trials take. Compiling is not timed, and printing does nothing."""
    tree = ast.parse(source)
    names = {"__name__": "__main__", "input": lambda prompt="": INPUT, "print": lambda *values, **options: None}

    def compiled(statements: list[ast.stmt]) -> Callable[[], object]:
        return FunctionType(compile(ast.Module(statements, []), "game", "exec"), names)

    if counts := [node for node in ast.walk(tree) if is_trial_count(node)]:

        def time_script(trials: int) -> float:
            for count in counts:
                count.value = trials
            return seconds_of(compiled(tree.body))

        return time_script

    if any(isinstance(node, ast.FunctionDef) and node.name == "trial" for node in tree.body):
        compiled(tree.body)()
        trial = names["trial"]
    else:
        imports = [node for node in tree.body if isinstance(node, (ast.Import, ast.ImportFrom))]
        compiled(imports)()
        trial = compiled([node for node in tree.body if node not in imports])

    def play(trials: int) -> None:
        for _ in range(trials):
            trial()

    return lambda trials: seconds_of(play, trials)


@cache
def trial_clock(source: str) -> Callable[[], float]:
    """Each call plays for about `RUN_SECONDS`, and gives the seconds of one trial."""
    timer = timer_of(source)
    trials = round(1000 * RUN_SECONDS / min(timer(1000), timer(1000)))
    return lambda: timer(trials) / trials


def sum_of_100_dice(die: Die) -> Fraction:
    """In stages, which is faster than `100 @ die`."""
    return (4 @ (5 @ (5 @ die))).probability(350)


def craps(die: Die) -> Fraction:
    throw = 2 @ die

    def wins(point: int) -> bool | Die:
        if point in (2, 3, 7, 11, 12):
            return point in (7, 11)
        return Die({True: throw.quantity(point), False: throw.quantity(7)})

    return throw.map(wins).probability(True)


def risk_battle(die: Die) -> Fraction:
    """No state comes twice, so recursion will do, and is several times faster than `repeat="inf"`."""
    losses = {(a, d): die.pool(a).sort_pair("<=", die.pool(d)).size().simplify() for a in (1, 2, 3) for d in (1, 2)}

    @cache
    def wins(attackers: int, defenders: int) -> bool | Die:
        if attackers == 0 or defenders == 0:
            return defenders == 0
        fallen = min(2, attackers, defenders)
        loss = losses[min(3, attackers), min(2, defenders)]
        return loss.map(lambda lost: wins(attackers - lost, defenders - (fallen - lost)), star=False).simplify()

    return wins(10, 10).probability(True)


def ruin_from_50(_: Die) -> Fraction:
    bet = Die([-1, 1])
    return Die([50]).map(lambda money: money + bet if 0 < money < 100 else money, repeat="inf").probability(100)


ICEPOOL = {"sum-100-dice": sum_of_100_dice, "craps-loop": craps, "risk-battle": risk_battle, "ruin-50": ruin_from_50}
ICEPOOL_ONLY = {"sum-100-dice", "risk-battle", "ruin-50"}


def fresh_die() -> Die:
    """A die remembers its sums, and Icepool remembers pools, binomials and what each evaluator has worked out."""
    icepool.Pool.clear_cache()
    icepool.math.comb_row_cache.clear()
    vars(icepool.evaluator.size_evaluator).pop("_cache", None)
    return Die(range(1, 7))


def seconds_in_icepool(solve: Callable[[Die], Fraction], source: str) -> float:
    answer = solve(fresh_die())
    if f" = {answer}\n" not in source:
        raise ValueError(f"{solve.__name__} gives {answer}, which is not among its game's answers.")
    return min(seconds_of(solve, fresh_die()) for _ in range(3))


def main() -> None:
    sources = {path.stem: path.read_text(encoding="utf-8") for path in sorted(GAMES.glob("*.py"))}
    peers = {"cpython": [name for name in sources if name not in ICEPOOL_ONLY], "icepool": list(ICEPOOL)}
    print(json.dumps({"input": INPUT, "sources": sources, "peers": peers}), flush=True)
    for peer, name in map(str.split, sys.stdin):
        source = sources[name]
        print(trial_clock(source)() if peer == "cpython" else seconds_in_icepool(ICEPOOL[name], source), flush=True)


if __name__ == "__main__":
    main()
