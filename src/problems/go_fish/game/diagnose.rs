//! Says whether a student's output is right, and if not, which usual mistakes would print it.

use super::{Answer, Game, Mistake, Replay};
use crate::input::Block;
use crate::message::Message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    pub correct: bool,
    pub expected: Answer,
    /// The result in a sentence or two. It introduces the findings, or says that none fits.
    pub summary: Message,
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub mistake: Mistake,
    /// The first move that goes astray, where 0 is the deal. Printing prompts belongs to no move.
    pub astray: Option<u32>,
    /// What happens at that move, and what to change.
    pub explanation: Message,
}

impl Game {
    /// Checks an output that a person pasted, where fences and commas between numbers do no harm.
    pub fn diagnose_pasted(&self, output: Block) -> Diagnosis {
        let mut plain = String::new();
        output.words().for_each(|word| plain.extend(word.chars().chain([' '])));
        self.diagnose(&plain)
    }

    /// Checks a program's output as a contest would: four numbers, spaced anyhow, and nothing else.
    pub fn diagnose(&self, output: &str) -> Diagnosis {
        let replay = self.replay();
        let expected = replay.answer();
        let printed = Printed::read(output);
        let right_numbers = printed.shows(expected);

        let mut findings = Vec::new();
        for &mistake in Mistake::ALL.iter().filter(|_| !right_numbers) {
            let fitting = mistake.detours(self, &replay).into_iter().find(|detour| printed.shows(detour.answer));
            findings.extend(fitting.map(|detour| Finding::at(mistake, detour.astray, &replay)));
        }
        if printed.has_text && (right_numbers || !findings.is_empty()) {
            let mistake = Mistake::PrintedPrompts;
            findings.insert(0, Finding { mistake, astray: None, explanation: msg!(mistake.keys().1) });
        }

        let correct = right_numbers && !printed.has_text;
        let summary = match printed.numbers.len() {
            _ if correct => msg!("fish-right"),
            _ if printed.has_text && findings.len() > 1 => msg!("fish-wrong-and-prompts"),
            _ if !findings.is_empty() => msg!("fish-wrong-known", mistakes = findings.len()),
            _ if printed.has_text => msg!("fish-wrong-text"),
            0 => msg!("fish-wrong-empty"),
            4 => msg!("fish-wrong-unknown"),
            numbers => msg!("fish-wrong-count", numbers = numbers),
        };
        Diagnosis { correct, expected, summary, findings }
    }
}

impl Diagnosis {
    pub fn kinds(&self) -> Vec<&'static str> {
        self.findings.iter().map(|finding| finding.mistake.kind()).collect()
    }
}

impl Finding {
    fn at(mistake: Mistake, astray: usize, replay: &Replay) -> Self {
        let key = mistake.keys().1;
        let explanation = match astray.checked_sub(1) {
            Some(index) => msg!("fish-astray-move", move = astray, why = replay.steps[index].about(key)),
            None => msg!("fish-astray-deal", why = msg!(key)),
        };
        Self { mistake, astray: Some(astray as u32), explanation }
    }
}

/// The numbers in an output, and whether anything else came with them.
struct Printed {
    /// `None` stands for a number too large to be any answer.
    numbers: Vec<Option<u32>>,
    /// Those that are not part of a label such as `Player 2:`.
    unlabelled: Vec<Option<u32>>,
    has_text: bool,
}

impl Printed {
    fn read(output: &str) -> Self {
        let mut printed = Self { numbers: Vec::new(), unlabelled: Vec::new(), has_text: false };
        for piece in output.split_inclusive(|letter: char| !letter.is_ascii_digit() && letter != '-') {
            let digits = piece.trim_end_matches(|letter: char| !letter.is_ascii_digit());
            let after = &piece[digits.len()..];
            printed.has_text |= after.chars().any(|letter| !letter.is_whitespace());
            if !digits.is_empty() {
                printed.numbers.push(digits.parse().ok());
                printed.unlabelled.extend((after != ":").then(|| digits.parse().ok()));
            }
        }
        printed
    }

    /// Prompts come before the answer and may hold numbers, so among text only the last four count.
    fn shows(&self, answer: Answer) -> bool {
        let wanted = answer.numbers().map(Some);
        if self.has_text {
            self.numbers.ends_with(&wanted) || self.unlabelled.ends_with(&wanted)
        } else {
            self.numbers == wanted
        }
    }
}
