//! Any text as a program: nothing may panic or run on, and the reductions may not change a figure.
#![no_main]

use kocka_lib::experiment::{Experiment, ExperimentReport, Reductions, Request, RunPlan};
use kocka_lib::text::Lang;
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|source: &str| -> Corpus {
    let experiment = match Experiment::load(&Request { input: "6".into(), ..Request::of(source) }) {
        Ok(experiment) => experiment,
        // Otherwise nearly all the time would go to the parser's own errors.
        Err(error) => return if error.kind().starts_with("python-") { Corpus::Reject } else { Corpus::Keep },
    };
    let plan = RunPlan { seed: 1, trials: 3, is_chosen: true };
    let run = experiment.simulate(plan).ok();
    let solve = |reductions| experiment.solver(reductions).and_then(|mut solver| solver.finish());
    match solve(Reductions::ALL) {
        Ok(exact) => {
            let report = ExperimentReport {
                experiment: &experiment,
                exact: Some(&exact),
                run: run.as_ref().map(|run| (run, plan)),
            };
            report.text(Lang::En);
            report.json(Lang::En);
            if let (true, Ok(plain)) = (exact.is_complete, solve(Reductions { cycles: true, ..Reductions::NONE })) {
                let is_listed = |figures: &kocka_lib::experiment::QuestionFigures| {
                    figures.rest.exact().is_some_and(|rest| rest.is_zero())
                };
                let is_comparable = plain.is_complete && exact.questions.iter().all(is_listed);
                assert!(
                    !is_comparable || exact.questions.iter().all(|own| plain.questions.contains(own)),
                    "{exact:?}\n{plain:?}"
                );
            }
        }
        Err(error) => _ = Lang::En.tell(&error),
    }
    Corpus::Keep
});
