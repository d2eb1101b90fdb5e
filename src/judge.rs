//! What the command's judge and the page's workshop share: the other side of a running program.

use crate::casino::{Deal, Ending, Referee, Report, Verdict};
use crate::input::Paste;
use crate::message::{Message, Result};
use crate::problems::go_fish::game::{self, Outcome, Test};
use serde::{Deserialize, Serialize};

/// The bytes that a program may print in one Go Fish test.
const LONGEST_OUTPUT: usize = 64 * 1024;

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
    output: Vec<u8>,
}

impl Exchange {
    pub fn new(test: &Test) -> Self {
        Self { input: test.game.to_string(), output: Vec::new() }
    }

    /// The program has its whole input from the start, so it cannot have been waiting for more.
    pub fn outcome(&self, test: &Test, ending: Ending) -> Outcome {
        let (verdict, summary) = match ending {
            _ if self.has_heard_enough() => (game::Verdict::BadOutput, msg!("fish-flooded", limit = LONGEST_OUTPUT)),
            Ending::Finished => return test.game.diagnose(&self.text()).into(),
            Ending::Crashed => (game::Verdict::Crashed, msg!("fish-crashed")),
            Ending::TimedOut | Ending::Waiting | Ending::Unresponsive => {
                (game::Verdict::TimeLimit, msg!("fish-time-limit"))
            }
        };
        Outcome { verdict, summary, diagnosis: None }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.output).into_owned()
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
                Judged::Casino(referee.finish(ending).into())
            }
            Self::GoFish(test) => {
                let mut exchange = Exchange::new(test);
                exchange.hear(output);
                let outcome = Box::new(exchange.outcome(test, ending));
                Judged::GoFish { test: test.clone(), output: exchange.text(), outcome }
            }
        }
    }

    /// Judges an output that a person pasted, as if the program had printed it here.
    pub fn judge_pasted(&self, text: &str) -> Result<Judged> {
        Ok(self.judge(Ending::Finished, Paste::output_alone(text)?.as_printed().as_bytes()))
    }
}

impl Judged {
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

/// Explains the error that a crashed Python program's standard error ends with, if it is a common one.
pub fn python_advice(errors: &str) -> Option<Message> {
    let last_line = errors.trim_end().lines().last()?;
    Some(msg!(match last_line.split_once(':')? {
        ("EOFError", _) => "python-end-of-input",
        ("ValueError", cause) if cause.contains("int()") || cause.contains("unpack") => "python-misread-line",
        ("IndexError" | "KeyError", _) => "python-no-such-item",
        ("NameError", _) => "python-unknown-name",
        ("IndentationError" | "TabError", _) => "python-indentation",
        ("SyntaxError", cause) if cause.contains("U+") => "python-odd-character",
        ("SyntaxError", _) => "python-syntax",
        _ => return None,
    }))
}
