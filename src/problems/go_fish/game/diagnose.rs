//! Says whether a student's output is right, and if not, which usual mistakes would print it.

use super::imitation::{Bug, Imitation};
use super::printed::Printed;
use super::style::Style;
use super::{FishAnswer, FishGame, Mistake, Replay};
use crate::input::Block;
use crate::message::Message;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    pub correct: bool,
    pub expected: FishAnswer,
    /// The result in a sentence or two. It introduces the findings, or says that none fits.
    pub summary: Message,
    /// The mistakes in printing, and then the other suspects, likeliest first.
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub mistake: Mistake,
    /// The first move that goes wrong, where 0 is the deal. A mistake in printing belongs to no move.
    pub astray: Option<u32>,
    /// What happens at that move, and what to change.
    pub explanation: Message,
}

impl FishGame {
    /// Checks an output that a person pasted, as the judge checks the same text from a program.
    pub fn diagnose_pasted(&self, output: Block) -> Diagnosis {
        self.diagnose(&output.as_printed())
    }

    /// Checks a program's output as a contest would: four numbers, spaced anyhow, and nothing else.
    pub fn diagnose(&self, output: &str) -> Diagnosis {
        let replay = self.replay();
        let expected = replay.answer();
        let printed = Printed::read(output);
        let right_numbers = printed.shows(expected);
        let suspects = if right_numbers { Vec::new() } else { self.suspects(&printed, &replay) };

        let has_prompts = printed.has_text && (right_numbers || !suspects.is_empty());
        let in_printing = [(has_prompts, Mistake::PrintedPrompts), (printed.has_decimals, Mistake::PrintedDecimals)];
        let mut findings: Vec<_> = in_printing
            .into_iter()
            .filter(|&(is_made, _)| is_made)
            .map(|(_, made)| Finding::in_printing(made))
            .collect();

        let correct = right_numbers && findings.is_empty();
        let summary = match printed.numbers.len() {
            _ if correct => msg!("fish-right"),
            _ if right_numbers => msg!("fish-wrong-printing"),
            _ if !suspects.is_empty() && !findings.is_empty() => msg!("fish-wrong-and-printing"),
            _ if !suspects.is_empty() => msg!("fish-wrong-known", mistakes = suspects.len()),
            _ if printed.starts_with(self.hands.as_flattened()) => msg!("fish-wrong-with-input"),
            _ if printed.has_text => msg!("fish-wrong-text"),
            0 => msg!("fish-wrong-empty"),
            4 => msg!("fish-wrong-unknown"),
            numbers => msg!("fish-wrong-count", numbers = numbers),
        };
        findings.extend(suspects);
        Diagnosis { correct, expected, summary, findings }
    }

    /// The mistakes that print these numbers. The more styles of program do so with one, the likelier it is.
    fn suspects(&self, printed: &Printed, replay: &Replay) -> Vec<Finding> {
        let played = Self { moves: self.moves[..replay.steps.len()].to_vec(), ..self.clone() };
        let answer = |style, bug| Imitation::new(&played, style, bug).answer();
        let styles: Vec<_> = Style::all().filter(|&style| answer(style, None) == replay.answer()).collect();
        let fit = |&bug: &Bug| {
            let wrong_move = Imitation::first_wrong_move(&played, bug)?;
            let fitting = styles.iter().filter(|&&style| printed.shows(answer(style, Some(bug)))).count();
            (fitting > 0).then_some((Reverse(fitting), wrong_move))
        };
        let best_fit = |&mistake: &Mistake| Some((mistake.bugs().iter().filter_map(fit).min()?, mistake));
        let mut suspects: Vec<_> = Mistake::ALL.iter().filter_map(best_fit).collect();
        suspects.sort_by_key(|&((fitting, _), _)| fitting);
        suspects.into_iter().map(|((_, wrong_move), mistake)| Finding::at(mistake, wrong_move, replay)).collect()
    }
}

impl Diagnosis {
    pub fn kinds(&self) -> Vec<&'static str> {
        self.findings.iter().map(|finding| finding.mistake.kind()).collect()
    }
}

impl Finding {
    fn in_printing(mistake: Mistake) -> Self {
        Self { mistake, astray: None, explanation: msg!(mistake.keys().1) }
    }

    fn at(mistake: Mistake, astray: usize, replay: &Replay) -> Self {
        let key = mistake.keys().1;
        let explanation = match astray.checked_sub(1) {
            Some(index) => msg!("fish-astray-move", move = astray, why = replay.steps[index].about(key)),
            None => msg!("fish-astray-deal", why = msg!(key)),
        };
        Self { mistake, astray: Some(astray as u32), explanation }
    }
}
