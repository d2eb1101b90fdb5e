//! What the reader has done in a step. It is stored by the step's name, so a story can gain steps.

use crate::app::parts::{Link, Store};
use crate::teach::story::Story;

#[derive(Default)]
pub struct Effort {
    pub is_done: bool,
    pub seed: Option<u64>,
    /// The choices made, the sliders' values, or the trials played before the last click and after it.
    pub numbers: Vec<u32>,
    pub typed: String,
    /// Whether what is typed has been checked.
    pub is_checked: bool,
    pub has_tried: bool,
}

impl Effort {
    pub fn place(story: &Story, step: usize) -> String {
        format!("story/{}/{}", story.problem, story.steps[step].0)
    }

    pub fn read(story: &Story, step: usize, store: &Store) -> Self {
        let kept = Link::parse(store.kept(&Self::place(story, step)).unwrap_or(""));
        Self {
            is_done: kept.is_on("done"),
            seed: kept.number("seed"),
            numbers: kept.numbers("numbers"),
            typed: kept.get("typed").unwrap_or("").into(),
            is_checked: kept.is_on("checked"),
            has_tried: kept.is_on("tried"),
        }
    }

    pub fn keep(&self, story: &Story, step: usize, store: &mut Store) {
        let record = Link::to("effort").with_flag("done", self.is_done).with_some("seed", self.seed);
        let record = record.with_numbers("numbers", &self.numbers).with("typed", &self.typed);
        let record = record.with_flag("checked", self.is_checked).with_flag("tried", self.has_tried);
        store.keep(&Self::place(story, step), &record.to_string());
    }
}

pub fn steps_done(story: &Story, store: &Store) -> Vec<usize> {
    (0..story.steps.len()).filter(|&step| Effort::read(story, step, store).is_done).collect()
}

/// The one after the furthest that is done. After the last, the first that was skipped, or else the start.
pub fn step_to_resume(story: &Story, store: &Store) -> usize {
    let (done, steps) = (steps_done(story, store), story.steps.len());
    let next = done.last().map_or(0, |furthest| furthest + 1);
    if next < steps { next } else { (0..steps).find(|step| !done.contains(step)).unwrap_or(0) }
}
