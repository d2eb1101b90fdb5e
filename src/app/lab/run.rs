//! The lab's simulation: what is asked for, and the jobs that get there.

use super::{App, Job};
use crate::present::picture::Scene;
use crate::simulate::{self, DEFAULT_TRIALS, MOST_TRIALS, Progress};
use crate::teach::study::Study;

const SLOT: &str = "trials";

/// A stretch of this many draws takes about a millisecond, and is played on the spot.
const LIGHT_DRAWS: u64 = 600_000;

/// After a parameter changes, a longer run starts again with only this many.
const MOST_REPLAYED: u64 = 10_000_000;

pub struct Run {
    pub seed: u64,
    /// The seed's field as it was typed, which may hold no valid seed.
    pub typed_seed: Option<String>,
    pub progress: Progress,
    /// The trial that "+1" added last, and its number.
    pub watched: Option<(u64, Scene)>,
    /// The number of trials that the reader asked for.
    pub wanted: u64,
}

impl Run {
    pub fn new(seed: u64, wanted: u64) -> Self {
        Self { seed, typed_seed: None, progress: Progress::default(), watched: None, wanted }
    }

    pub fn shorten(&mut self) {
        if self.wanted > MOST_REPLAYED {
            self.wanted = DEFAULT_TRIALS;
        }
    }

    pub fn is_endless(&self) -> bool {
        self.wanted == MOST_TRIALS
    }
}

pub fn is_running(app: &App) -> bool {
    app.lab.as_ref().is_some_and(|lab| lab.study.is_some() && lab.run.progress.is_running())
}

/// Plays the wanted trials again from the first.
pub fn restart(app: &mut App) {
    app.cancel(SLOT);
    app.change_lab(|lab| (lab.run.progress, lab.run.watched) = Default::default());
    add(app, 0);
}

pub fn set_wanted(app: &mut App, trials: u64) {
    app.change_lab(|lab| lab.run.wanted = trials);
    restart(app);
}

pub fn add(app: &mut App, trials: u64) {
    let Some(lab) = &mut app.lab else { return };
    let run = &mut lab.run;
    run.wanted = (run.wanted + trials).min(MOST_TRIALS);
    run.progress.extend_to(run.wanted);
    run.watched = None;
    let (Ok((_, setup)), Some(study)) = (&lab.checked, &lab.study) else { return write_link(app) };
    let game = setup.game();
    if trials == 1 {
        run.watched = Some((run.wanted, setup.scene(&simulate::draws_of(&*game, run.seed, run.wanted - 1))));
    }
    let missing = run.wanted - run.progress.tally.trials;
    if (missing + simulate::BLOCK_TRIALS) * game.bounds().len() as u64 <= LIGHT_DRAWS {
        while let Some(trials) = run.progress.next_stretch(missing) {
            run.progress.take(trials.start, simulate::run(&*game, run.seed, trials), &study.gauges());
        }
    }
    write_link(app);
}

pub fn stop(app: &mut App) {
    app.cancel(SLOT);
    app.change_lab(|lab| {
        lab.run.progress.stop();
        lab.run.wanted = lab.run.progress.tally.trials;
    });
}

/// A link to an endless run restores it as far as it had got when it last stood still.
pub fn write_link(app: &mut App) {
    if let Some(lab) = app.lab.as_ref().filter(|lab| !lab.run.is_endless() && lab.quiz.is_none()) {
        let trials = lab.run.wanted;
        app.link.put("trials", (trials != DEFAULT_TRIALS).then(|| trials.to_string()));
    }
}

/// Makes a job of the next stretch, if there is one.
pub fn queue_trials(app: &mut App) -> Option<()> {
    let lab = app.lab.as_mut().filter(|lab| lab.study.is_some() && lab.run.progress.is_running())?;
    let trials = lab.run.progress.next_stretch(simulate::step_size(&*lab.checked.as_ref().ok()?.1.game()))?;
    let start = trials.start;
    let job = Job::Trials { subject: lab.subject()?, seed: lab.run.seed, trials };
    app.add_work(SLOT, job, move |app, tally| {
        app.change_lab(|lab| {
            lab.run.progress.take(start, tally, &lab.study.as_ref().map(Study::gauges).unwrap_or_default())
        });
    });
    Some(())
}
