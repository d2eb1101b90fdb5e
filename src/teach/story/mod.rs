//! A story for each problem: short steps with one thing to do in each, from playing by hand to the contest's question.
//!
//! A step's words are the message `story-PROBLEM-STEP`, which is its title, with the attributes `lead` and `done`.
//! Any step can be opened by its link, so only `done` may say what the reader is to find out.

mod activity;
mod coins;
mod dice;
mod doors;
mod go_fish;
mod remedy;
mod skulls;

pub use activity::{Activity, Alternative, Exhibit, Group, Illustration, Pile, Puzzle, Slider, Sliders, Sorting};
pub use remedy::Remedy;

use crate::message::Message;

pub static STORIES: [Story; 5] = [doors::STORY, dice::STORY, coins::STORY, skulls::STORY, go_fish::STORY];

pub struct Story {
    pub problem: &'static str,
    pub steps: &'static [StoryStep],
    /// The step that proves the reader's guess right or wrong.
    pub settles_guess: &'static str,
    /// The link to the workshop for its task, if that is to write a program.
    pub workshop: Option<&'static str>,
}

/// Its name, and what is done in it.
pub type StoryStep = (&'static str, fn() -> Activity);

impl Story {
    pub fn of(problem: &str) -> Option<&'static Self> {
        STORIES.iter().find(|story| story.problem == problem)
    }

    pub fn title(&self, step: usize) -> Message {
        msg!(format!("story-{}-{}", self.problem, self.steps[step].0))
    }

    /// `part` is `lead`, `done`, or an alternative's name.
    pub fn words(&self, step: usize, part: &str) -> Message {
        msg!(format!("{}.{part}", self.title(step).key))
    }

    pub fn activity(&self, step: usize) -> Activity {
        self.steps[step].1()
    }
}
