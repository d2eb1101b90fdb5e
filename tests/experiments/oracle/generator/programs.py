"""Makes the program of an index: drafts are written until the runner finds one small and worth testing."""

import itertools
from random import Random

from runner.solve import Program, Solution, solve
from runner.tape import Limits, Unsupported

from . import decks, folds, forms, general, labels, layout, multisets, rewards, scripts
from .statements import HAZARDS
from .writer import Missing, Value, Writer

FAMILIES = dict(general=general, multiset=multisets, label=labels, reward=rewards, deck=decks, fold=folds)
FAMILY_WEIGHTS = [50, 12, 10, 10, 10, 8]
FORMS = {"function": forms.function, "plain": forms.plain, "script": scripts.script}
FORM_WEIGHTS = [55, 22, 23]
FAILING_SHARE = 0.08
LARGE_SHARE = 0.1
SMALL = Limits(sequences=400, draws=40, steps_in_trial=1500, steps=60_000)
LARGE = Limits(sequences=2000, draws=40, steps_in_trial=1500, steps=150_000)


def seeded(index: int) -> tuple[Program, Solution]:
    rng = Random(index)
    # These are fixed before any draft, so that rejections do not shift the mix.
    family = rng.choices(list(FAMILIES), FAMILY_WEIGHTS)[0]
    form = rng.choices(list(FORMS), FORM_WEIGHTS)[0]
    failing, large = rng.random() < FAILING_SHARE, rng.random() < LARGE_SHARE
    for attempt in itertools.count():
        if attempt == 1000:
            raise RuntimeError(f"no usable draft for program {index}")
        budget = rng.choice([200, 600] if large else [20, 50, 120]) if family == "general" else 1
        try:
            program = _draft(Writer(rng, budget), f"{index}-{family}-{form}", family, form, failing)
            solution = solve(program, LARGE if large else SMALL)
        except (Missing, Unsupported):
            continue
        if _is_useful(solution, failing):
            return program, solution


def _draft(writer: Writer, name: str, family: str, form: str, failing: bool) -> Program:
    def body(writer: Writer) -> list[Value]:
        results = FAMILIES[family].body(writer)
        if failing:
            _add_hazards(writer, results)
        return results

    draft = FORMS[form](writer, body)
    source = layout.source(writer.rng, draft.lines)
    loop = draft.loop and [line.strip() for line in source.split("\n")].index(draft.loop) + 1
    return Program(name, source, draft.input, loop, draft.questions)


def _add_hazards(writer: Writer, results: list[Value]) -> None:
    """A hazard's value is never reported, so an engine that drops unused values must still find its error."""
    for value in results:
        if value.kind == "score":
            writer.emit(f"$new_int = int({value.code})")
    for _ in range(writer.rng.choice([1, 1, 2])):
        writer.emit(*HAZARDS)


def _is_useful(solution: Solution, failing: bool) -> bool:
    if failing or solution.failures:
        return failing and 0 < solution.failures < solution.sequences
    questions = solution.expected["questions"].values()
    # The language leaves open what an empty word is as an outcome, and what a printed None is.
    if any(text in ("", "None") for question in questions for text in question["outcomes"]):
        return False
    return solution.sequences > 1 and any(len(question["outcomes"]) != 1 for question in questions)
