//! Each lab's last long run and its longest, in the store: the link, so that it can be brought back,
//! and the tally, so that minutes of trials need not be played again.

use super::{Lab, Run};
use crate::app::parts::{Context, Link, Screen, Seed, pack, unpack};
use crate::simulate::{DEFAULT_TRIALS, Progress, Tally};
use std::fmt::Write;
use std::rc::Rc;

const LAST: &str = "last";
const LONGEST: &str = "longest";

impl Lab {
    pub(super) fn keep_run(&mut self, cx: &mut Context) {
        let (progress, trials) = (&self.run.progress, self.run.trials_to_restore());
        let has_news = self.run.kept_trials.is_some_and(|kept| kept != progress.tally.trials);
        let Some(run) = self.run_name().filter(|_| has_news && trials > DEFAULT_TRIALS) else { return };
        let longest = self.kept(LONGEST, "run", cx).and_then(|kept| kept.number("trials")).unwrap_or(0);
        // Under a question the link would give the answer away, and the question keeps its own count.
        let is_offered = self.quiz.is_none();
        let tally: Rc<str> = written(progress).with("run", &run).to_string().into();
        for slot in std::iter::once(LAST).chain((is_offered && trials >= longest).then_some(LONGEST)) {
            cx.store.put(&self.key(slot, "tally"), Some(tally.clone()));
            if is_offered {
                cx.store.put(&self.key(slot, "run"), Some(run.clone().with("trials", trials).to_string().into()));
            }
        }
        self.run.kept_trials = Some(progress.tally.trials);
    }

    /// The start of the wanted run, if the store holds it.
    pub(super) fn kept_progress(&self, cx: &Context) -> Option<Progress> {
        let name = self.run_name().filter(|_| self.run.wanted > DEFAULT_TRIALS)?.to_string();
        [LONGEST, LAST].into_iter().find_map(|slot| {
            let progress = read(&self.kept(slot, "tally", cx).filter(|kept| kept.get("run") == Some(&name))?)?;
            let Tally { trials, bins, outcomes } = &progress.tally;
            let fits = self.game()?.kernel().map_or(outcomes.len() <= bins.len(), |kernel| bins.len() == kernel.bins());
            (*trials <= self.run.wanted && fits).then_some(progress)
        })
    }

    /// The links of the kept runs whose place the run on screen has taken.
    pub(super) fn earlier_runs(&self, cx: &Context) -> Vec<Link> {
        let is_replaced = |kept: &Link| {
            kept.number("trials") > Some(self.run.wanted) || kept.number("seed") != Some(self.run.seed.number())
        };
        let kept = [LAST, LONGEST].into_iter().filter_map(|slot| self.kept(slot, "run", cx));
        let mut runs: Vec<_> = kept
            .filter(|kept| self.quiz.is_none() && kept.problem_id() == self.problem.id && is_replaced(kept))
            .collect();
        runs.dedup();
        runs
    }

    pub(super) fn bring_back_run(&mut self, kept: &Link, cx: &mut Context) -> Option<()> {
        self.save(cx);
        self.typed.pairs = kept.parameters_of(&self.problem);
        self.checked = super::check(&self.problem, &self.typed.pairs);
        self.run = Run::new(Seed::Named(kept.number("seed")?), kept.number("trials")?);
        self.start(cx);
        Some(())
    }

    fn key(&self, slot: &str, kind: &str) -> String {
        format!("{slot}-{kind}-{}", self.problem.name())
    }

    fn kept(&self, slot: &str, kind: &str, cx: &Context) -> Option<Link> {
        Some(Link::parse(cx.store.get(&self.key(slot, kind))?))
    }

    fn run_name(&self) -> Option<Link> {
        Some(self.subject()?.link().with("seed", self.run.seed.number()))
    }
}

fn written(Progress { tally, history, .. }: &Progress) -> Link {
    // Up to 100,000 bins are written every second, so they are parted by a sign that a link need not escape.
    let mut bins = String::new();
    for bin in &tally.bins {
        let _ = write!(bins, "{bin}.");
    }
    let mut record = Link::to("tally").with("trials", tally.trials).with("bins", bins);
    record.put("outcomes", (!tally.outcomes.is_empty()).then(|| pack(&tally.outcomes)));
    for (trials, estimates) in history {
        // As bits, which come back exactly.
        let bits = estimates.iter().map(|estimate| estimate.map_or(String::new(), |value| value.to_bits().to_string()));
        let point: Vec<_> = std::iter::once(trials.to_string()).chain(bits).collect();
        record.pairs.push(("point".into(), point.join(",")));
    }
    record
}

fn read(record: &Link) -> Option<Progress> {
    let point = |point: &str| {
        let mut numbers = point.split(',').map(|number| number.parse::<u64>().ok());
        Some((numbers.next()??, numbers.map(|bits| bits.map(f64::from_bits)).collect()))
    };
    let bins = record.get("bins")?.split_terminator('.').map(|bin| bin.parse().ok()).collect::<Option<_>>()?;
    let mut progress = Progress::default();
    let outcomes = record.get("outcomes").map_or(Some(Vec::new()), unpack)?;
    progress.tally = Tally { trials: record.number("trials")?, bins, outcomes };
    progress.history = record.all("point").filter_map(point).collect();
    progress.stop();
    Some(progress)
}
