//! The step of a story that clears up each of a robot's mistakes.

use super::Story;
use crate::casino::{Letter, RobotMistake};
use crate::message::Message;

#[derive(Clone, Copy)]
pub struct Remedy {
    pub story: &'static Story,
    /// Counted from 0.
    pub step: usize,
}

impl Remedy {
    /// For an unknown mistake, it is the start of the game's story.
    pub fn of(mistake: RobotMistake, letter: Letter) -> Self {
        use RobotMistake::*;
        let name = match mistake {
            FixedSum | OffByOne => "formula",
            AlwaysStays | IgnoresHint => "cases",
            FiftyFifty => "hundred",
            EchoesHint | SwappedModuli => "table",
            UnweightedSums => "many",
            OpenedDoor | Unknown => "play",
        };
        let story = Story::of(letter.problem()).expect("each game of the casino has a story");
        Self { story, step: story.steps.iter().position(|(step, _)| *step == name).expect("the story has this step") }
    }

    /// What follows the `#` of the page's address.
    pub fn link(self) -> String {
        format!("story?problem={}&step={}", self.story.problem, self.step + 1)
    }

    pub fn invitation(self) -> Message {
        let (story, title) = (msg!(format!("{}-title", self.story.problem)), self.story.title(self.step));
        msg!("mistake-story", story = story, step = self.step + 1, title = title)
    }
}
