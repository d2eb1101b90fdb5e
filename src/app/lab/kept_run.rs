//! Each lab's last long run, in the store: its link, so that it can be brought back, and its tally,
//! so that minutes of trials need not be played again.

use super::{Lab, Run};
use crate::app::parts::{Context, Link, Screen, Seed};
use crate::simulate::{DEFAULT_TRIALS, Progress, Tally};

impl Lab {
    pub(super) fn keep_run(&mut self, cx: &mut Context) {
        let (progress, trials) = (&self.run.progress, self.run.trials_to_restore());
        let has_news = self.run.kept_trials.is_some_and(|kept| kept != progress.tally.trials);
        let Some(run) = self.run_name().filter(|_| has_news && trials > DEFAULT_TRIALS) else { return };
        cx.store.put(&self.key("tally"), Some(written(progress).with("run", &run).to_string().into()));
        // Under a question the link would give the answer away, and the question keeps its own count.
        if self.quiz.is_none() {
            cx.store.put(&self.key("run"), Some(run.with("trials", trials).to_string().into()));
        }
        self.run.kept_trials = Some(progress.tally.trials);
    }

    /// The start of the wanted run, if the store holds it.
    pub(super) fn kept_progress(&self, cx: &Context) -> Option<Progress> {
        let kept = Link::parse(cx.store.get(&self.key("tally")).filter(|_| self.run.wanted > DEFAULT_TRIALS)?);
        let progress =
            read(&kept).filter(|_| kept.get("run") == self.run_name().map(|run| run.to_string()).as_deref())?;
        let fits = progress.tally.trials <= self.run.wanted && progress.tally.bins.len() == self.setup()?.game().bins();
        fits.then_some(progress)
    }

    /// The kept run's link, if the run on screen has taken its place.
    pub(super) fn earlier_run(&self, cx: &Context) -> Option<Link> {
        let kept = Link::parse(cx.store.get(&self.key("run")).filter(|_| self.quiz.is_none())?);
        let is_longer = kept.number::<u64>("trials")? > self.run.wanted;
        (is_longer || kept.number("seed") != Some(self.run.seed.number())).then_some(kept)
    }

    pub(super) fn bring_back_run(&mut self, cx: &mut Context) -> Option<()> {
        let kept = self.earlier_run(cx)?;
        self.save(cx);
        self.typed.pairs = kept.picked(|name| !["seed", "trials"].contains(&name));
        self.checked = super::check(self.problem, &self.typed.pairs);
        self.run = Run::new(Seed::Named(kept.number("seed")?), kept.number("trials")?);
        self.start(None, cx);
        Some(())
    }

    fn key(&self, kind: &str) -> String {
        format!("{kind}-{}", self.problem.name)
    }

    fn run_name(&self) -> Option<Link> {
        Some(self.plain_link()?.with("seed", self.run.seed.number()))
    }
}

fn written(Progress { tally, history, .. }: &Progress) -> Link {
    let bins: Vec<_> = tally.bins.iter().map(u64::to_string).collect();
    let mut record = Link::to("tally").with("trials", tally.trials).with("bins", bins.join(","));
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
    let bins = record.get("bins")?.split(',').map(|bin| bin.parse().ok()).collect::<Option<_>>()?;
    let mut progress = Progress::default();
    progress.tally = Tally { trials: record.number("trials")?, bins };
    progress.history = record.all("point").filter_map(point).collect();
    progress.stop();
    Some(progress)
}
