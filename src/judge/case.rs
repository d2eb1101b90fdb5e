use super::exchange::{Exchange, FishReport};
use crate::casino::{Deal, Ending, Referee, Report, Verdict};
use crate::input::Paste;
use crate::message::Result;
use crate::problems::go_fish::game::Test;
use serde::{Deserialize, Serialize};

/// The other side of the program's standard input and output.
pub trait Partner {
    /// What is new for the program to read.
    fn take_input(&mut self) -> String;
    /// Whether no more input will come.
    fn is_done(&self) -> bool;
    fn hear(&mut self, output: &[u8]);
    /// Whether nothing that the program does can save it any more.
    fn has_heard_enough(&self) -> bool;
    fn judge(&mut self, ending: Ending) -> Judged;
}

impl Partner for Referee {
    fn take_input(&mut self) -> String {
        self.take_said()
    }

    fn is_done(&self) -> bool {
        self.has_said_everything()
    }

    fn hear(&mut self, output: &[u8]) {
        self.feed(output);
    }

    fn has_heard_enough(&self) -> bool {
        self.has_failed()
    }

    fn judge(&mut self, ending: Ending) -> Judged {
        Judged::Casino(self.finish(ending).into())
    }
}

/// What one start of a program is judged on.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "a run has a few dozen cases")]
pub enum TestCase {
    Casino(Deal),
    GoFish(Test),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Judged {
    Casino(Box<Report>),
    GoFish(Box<FishReport>),
}

impl TestCase {
    pub fn partner(&self) -> Box<dyn Partner> {
        match self {
            Self::Casino(deal) => Box::new(Referee::new(*deal)),
            Self::GoFish(test) => Box::new(Exchange::new(test.clone())),
        }
    }

    /// Judges a run by all that it printed. A deal always answers alike, so that is the whole dialogue.
    pub fn judge(&self, ending: Ending, output: &[u8]) -> Judged {
        let mut partner = self.partner();
        partner.hear(output);
        partner.judge(ending)
    }

    /// Judges an output that a person pasted, as if the program had printed it here.
    pub fn judge_pasted(&self, text: &str) -> Result<Judged> {
        Ok(self.judge(Ending::Finished, Paste::output_alone(text)?.as_printed().as_bytes()))
    }
}

impl Judged {
    pub fn casino(&self) -> Option<&Report> {
        if let Self::Casino(report) = self { Some(report) } else { None }
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Casino(report) => report.verdict,
            Self::GoFish(report) => report.verdict,
        }
    }
}
