//! What the command's judge and the page's workshop share: the other side of a running program.

use crate::casino::{Deal, Ending, Referee, Report, Verdict};
use crate::problems::go_fish::game::{self, LONGEST_OUTPUT, Outcome, Test};
use serde::{Deserialize, Serialize};

const SHOWN_ROUNDS: u32 = 3;

/// The other side of the program's standard input and output.
pub trait Partner {
    /// What is new for the program to read.
    fn take_input(&mut self) -> String;
    /// Whether no more input will come.
    fn is_done(&self) -> bool;
    fn hear(&mut self, output: &[u8]);
    /// Whether nothing that the program does can save it any more.
    fn has_heard_enough(&self) -> bool;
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
}

/// Hands over the whole input of a Go Fish test, and collects the output.
pub struct Exchange {
    input: String,
    pub output: Vec<u8>,
}

impl Exchange {
    pub fn new(test: &Test) -> Self {
        Self { input: test.game.to_string(), output: Vec::new() }
    }

    pub fn ending(&self, ending: Ending) -> game::Ending {
        match ending {
            _ if self.has_heard_enough() => game::Ending::Flooded,
            Ending::Finished => game::Ending::Finished,
            Ending::Crashed => game::Ending::Crashed,
            Ending::TimedOut => game::Ending::TimeLimit,
        }
    }
}

impl Partner for Exchange {
    fn take_input(&mut self) -> String {
        std::mem::take(&mut self.input)
    }

    fn is_done(&self) -> bool {
        self.input.is_empty()
    }

    fn hear(&mut self, output: &[u8]) {
        self.output.extend(output);
    }

    fn has_heard_enough(&self) -> bool {
        self.output.len() > LONGEST_OUTPUT
    }
}

/// What one start of a program is judged on.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "a run has a few dozen cases")]
pub enum Case {
    Casino(Deal),
    GoFish(Test),
}

pub enum Judged {
    Casino(Box<Report>),
    GoFish { test: Test, output: String, outcome: Box<Outcome> },
}

impl Case {
    pub fn partner(&self) -> Box<dyn Partner> {
        match self {
            Self::Casino(deal) => Box::new(Referee::new(*deal)),
            Self::GoFish(test) => Box::new(Exchange::new(test)),
        }
    }

    /// Judges a run by all that it printed. A deal always answers alike, so that is the whole dialogue.
    pub fn judge(&self, ending: Ending, output: &[u8]) -> Judged {
        match self {
            Self::Casino(deal) => {
                let mut referee = Referee::new(*deal);
                referee.feed(output);
                Judged::finish(&mut referee, ending)
            }
            Self::GoFish(test) => {
                let mut exchange = Exchange::new(test);
                exchange.hear(output);
                let output = String::from_utf8_lossy(output).into_owned();
                let outcome = Box::new(test.judge(exchange.ending(ending), &output));
                Judged::GoFish { test: test.clone(), output, outcome }
            }
        }
    }
}

impl Judged {
    /// A long game that was lost by its guesses shows the dialogue up to the first weak one, not its end.
    pub fn finish(referee: &mut Referee, ending: Ending) -> Self {
        let mut report = referee.finish(ending);
        if let Some(round) = report.losing_round().map(|round| round.number).filter(|_| !report.dialogue_is_whole) {
            report.dialogue = referee.record().lines_up_to(round, SHOWN_ROUNDS);
        }
        Self::Casino(report.into())
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Casino(report) => report.verdict,
            Self::GoFish { outcome, .. } => match outcome.verdict {
                game::Verdict::Passed => Verdict::Passed,
                game::Verdict::WrongAnswer => Verdict::WrongAnswer,
                game::Verdict::TimeLimit => Verdict::TimeLimit,
                game::Verdict::Crashed => Verdict::Crashed,
                game::Verdict::BadOutput => Verdict::BadOutput,
            },
        }
    }
}
