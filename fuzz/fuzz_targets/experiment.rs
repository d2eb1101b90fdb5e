//! Any text as a program: nothing may panic or run on, and the reductions may not change a figure.
#![no_main]

mod mutation;

use kocka_lib::experiment::{Experiment, ExperimentReport, QuestionFigures, Reductions, Request, RunPlan};
use kocka_lib::text::Lang;
use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};

fuzz_target!(|source: &str| -> Corpus {
    match Experiment::load(&Request { input: "6".into(), ..Request::of(source) }) {
        Ok(experiment) => check(&experiment),
        // Otherwise nearly all the time would go to the parser's own errors.
        Err(error) if error.kind().starts_with("python-") => return Corpus::Reject,
        Err(error) => _ = Lang::En.tell(&error),
    }
    Corpus::Keep
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let mutated = str::from_utf8(&data[..size]).ok().and_then(|source| mutation::mutate(source, seed));
    match mutated.filter(|source| source.len() <= most) {
        Some(source) => {
            data[..source.len()].copy_from_slice(source.as_bytes());
            source.len()
        }
        None => fuzzer_mutate(data, size, most),
    }
});

fn check(experiment: &Experiment) {
    let plan = RunPlan { seed: 1, trials: 3, is_chosen: true };
    let run = experiment.simulate(plan);
    let solve = |reductions| experiment.solver(reductions).and_then(|mut solver| solver.finish());
    let exact = solve(Reductions::ALL);
    let report =
        ExperimentReport { experiment, exact: exact.as_ref().ok(), run: run.as_ref().ok().map(|run| (run, plan)) };
    report.text(Lang::En);
    report.json(Lang::En);

    let is_limit = |kind: &str| kind.contains("too-") || kind == "never-ends";
    let is_listed = |figures: &QuestionFigures| figures.rest.exact().is_some_and(|rest| rest.is_zero());
    match (exact, solve(Reductions { cycles: true, ..Reductions::NONE })) {
        (Ok(reduced), Ok(plain)) if reduced.is_complete && plain.is_complete => {
            let is_same = |own| !is_listed(own) || plain.questions.contains(own);
            assert!(reduced.questions.iter().all(is_same), "{reduced:?}\n{plain:?}");
            assert!(run.as_ref().err().is_none_or(|error| is_limit(error.kind())), "{run:?}");
        }
        (Ok(figures), Err(error)) | (Err(error), Ok(figures)) => {
            assert!(!figures.is_complete || is_limit(error.kind()), "{figures:?}\n{error:?}")
        }
        _ => {}
    }
}
