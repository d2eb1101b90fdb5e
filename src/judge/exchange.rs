use super::{Judged, Partner};
use crate::casino::{Ending, Verdict};
use crate::message::Message;
use crate::problems::go_fish::game::{Diagnosis, Test};
use serde::{Deserialize, Serialize};

/// The bytes that a program may print in one Go Fish test.
const LONGEST_OUTPUT: usize = 64 * 1024;

/// Hands over the whole input of a Go Fish test, and collects the output.
pub struct Exchange {
    test: Test,
    input: String,
    output: Vec<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct FishReport {
    pub test: Test,
    pub expected: String,
    pub output: String,
    pub verdict: Verdict,
    pub summary: Message,
    /// Present if the program finished.
    pub diagnosis: Option<Diagnosis>,
}

impl Exchange {
    pub fn new(test: Test) -> Self {
        Self { input: test.game.to_string(), test, output: Vec::new() }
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

    /// The program has its whole input from the start, so it cannot have been waiting for more.
    fn judge(&mut self, ending: Ending) -> Judged {
        let (test, output) = (self.test.clone(), String::from_utf8_lossy(&self.output).into_owned());
        let (verdict, summary, diagnosis) = match ending {
            _ if self.has_heard_enough() => (Verdict::BadOutput, msg!("fish-flooded", limit = LONGEST_OUTPUT), None),
            Ending::Finished => {
                let diagnosis = test.game.diagnose(&output);
                let verdict = if diagnosis.correct { Verdict::Passed } else { Verdict::WrongAnswer };
                (verdict, diagnosis.summary.clone(), Some(diagnosis))
            }
            Ending::Crashed => (Verdict::Crashed, msg!("fish-crashed"), None),
            Ending::TimedOut | Ending::Waiting | Ending::Unresponsive => {
                (Verdict::TimeLimit, msg!("fish-time-limit"), None)
            }
        };
        let expected = test.game.answer().to_string();
        Judged::GoFish(Box::new(FishReport { test, expected, output, verdict, summary, diagnosis }))
    }
}
