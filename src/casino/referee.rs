//! Our casino for one game. The judge, the practice server and the page all play through it.
//!
//! The host passes on [`Referee::take_said`], hands back what the player says, and asks for the
//! [`Report`] when the player has stopped, or at once when [`Referee::has_failed`].

mod failure;
mod report;

pub use report::{Ending, Report};

use super::dealer::Dealer;
use super::dialogue::{SpokenLine, spaced};
use super::game::CasinoGame;
use super::grade::Grade;
use super::levels::Deal;
use super::mistakes::Habit;
use super::odds::Clue;
use super::pass::{Verdict, pass_mark};
use super::protocol::{ProtocolStep, Side};
use super::record::Record;
use crate::input::{Block, Word};
use crate::math::Fraction;
use crate::message::{Message, Notice, Place, Result};
use std::fmt::Write;

/// In bytes. A level's 2,000 guesses fit on one line many times over.
pub const LONGEST_LINE: usize = 1 << 16;
const LONGEST_WHOLE_DIALOGUE: usize = 64;
const LAST_LINES: usize = 10;
const ROUNDS_UP_TO_WEAK_GUESS: u32 = 3;
const STRICT_PERCENT: u8 = 99;
const LENIENT_PERCENT: u8 = 80;

#[derive(Clone, Debug)]
pub struct Referee {
    deal: Deal,
    dealer: Dealer,
    record: Record,
    hits: u32,
    said: String,
    partial_word: Vec<u8>,
    line_length: usize,
    /// What was wrong with the output, and the word that showed it.
    offence: Option<(Notice, String)>,
}

impl Referee {
    pub fn new(deal: Deal) -> Self {
        let record = Record::started(deal.game, deal.rounds);
        let said = record.opening_lines().into_iter().map(|line| line.text + "\n").collect();
        let dealer = Dealer::new(deal.game, deal.seed);
        let mut referee =
            Self { deal, dealer, record, hits: 0, said, partial_word: Vec::new(), line_length: 0, offence: None };
        referee.start_round();
        referee
    }

    /// All that the casino will say, to run a program elsewhere. None for B, where that depends on the picks.
    pub fn whole_input(deal: Deal) -> Option<String> {
        if matches!(deal.game, CasinoGame::Doors(_)) {
            return None;
        }
        let mut referee = Self::new(deal);
        while referee.play_best().is_some() {}
        Some(referee.said)
    }

    pub fn deal(&self) -> Deal {
        self.deal
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn hits(&self) -> u32 {
        self.hits
    }

    /// The whole lines that the casino has said since the last call.
    pub fn take_said(&mut self) -> String {
        std::mem::take(&mut self.said)
    }

    /// Once this holds and what was said is sent, the program's input can be closed.
    pub fn has_said_everything(&self) -> bool {
        self.record.protocol().casino_is_done()
    }

    pub fn is_waiting(&self) -> bool {
        !self.has_failed() && self.record.turn() == Some(Side::Robot)
    }

    /// Whether the output was bad, so that nothing more can change the verdict.
    pub fn has_failed(&self) -> bool {
        self.offence.is_some()
    }

    /// Takes a program's output, cut anyhow. As for `cin`, a word counts once white space follows it.
    pub fn feed(&mut self, output: &[u8]) {
        for &byte in output {
            if self.has_failed() {
                return;
            }
            self.line_length = if byte == b'\n' { 0 } else { self.line_length + 1 };
            if self.line_length > LONGEST_LINE {
                let start = crate::input::excerpt(&String::from_utf8_lossy(&self.partial_word));
                self.offence = Some((error!("line-too-long", limit = LONGEST_LINE), start));
            } else if byte.is_ascii_whitespace() {
                self.end_word();
            } else {
                self.partial_word.push(byte);
            }
        }
    }

    /// Takes one answer from a person. A line that is refused changes nothing, and the game goes on.
    pub fn answer(&mut self, line: &str) -> Result<()> {
        Block::new(line).only_word()?.map_or(Ok(()), |word| self.take(&word).map_err(Notice::unplaced))
    }

    /// Lets the best robot say one line, if the game is not over.
    pub fn play_best(&mut self) -> Option<u32> {
        let (step, reply) = (self.record.step(), self.record.best_move()?);
        self.record.advance(reply);
        self.respond(step);
        Some(reply)
    }

    /// Grades the rounds played so far.
    pub fn grade(&self) -> Grade {
        Grade::new(self.record.clone()).expect("a referee starts by announcing its game")
    }

    pub fn finish(&mut self, ending: Ending) -> Report {
        // A program that was stopped may have been in the middle of a word.
        if ending == Ending::Finished {
            self.end_word();
        }
        let grade = self.grade();
        let share = if self.deal.lenient { f64::from(LENIENT_PERCENT) / 100.0 } else { 1.0 };
        let pass_mark = pass_mark(self.deal.rounds, share * grade.odds().best_chance().to_f64());
        let (verdict, reason) = self.failure(ending).unwrap_or_else(|| self.apply_pass_rules(&grade, pass_mark));

        let mut dialogue = self.record.last_lines(LONGEST_WHOLE_DIALOGUE + 1);
        let dialogue_is_whole = dialogue.len() <= LONGEST_WHOLE_DIALOGUE;
        if !dialogue_is_whole {
            dialogue.drain(..dialogue.len() - LAST_LINES);
        }
        let last_word = self.offence.iter().filter(|(_, word)| !word.is_empty());
        dialogue.extend(last_word.map(|(_, word)| SpokenLine { side: Side::Robot, text: word.clone() }));
        let mut report = Report {
            deal: self.deal,
            verdict,
            reason,
            likely_cause: self.likely_extra_print(),
            played: grade.played(),
            round: self.deal.rounds.min(grade.played() + 1),
            hits: self.hits,
            pass_mark,
            first_weak_round: grade.weak_rounds.first().and_then(|&round| grade.round(round)),
            habit: Habit::of(&grade),
            expected: grade.expected,
            best_expected: grade.best_expected,
            dialogue,
            dialogue_is_whole,
        };
        if let Some(round) = report.losing_round().filter(|_| !dialogue_is_whole) {
            report.dialogue = self.record.lines_up_to(round.number, ROUNDS_UP_TO_WEAK_GUESS);
        }
        report
    }

    fn apply_pass_rules(&self, grade: &Grade, mark: u32) -> (Verdict, Message) {
        let percent = if self.deal.lenient { LENIENT_PERCENT } else { STRICT_PERCENT };
        let (verdict, key) = if self.hits < mark {
            (Verdict::TooFewHits, "casino-why-too-few-hits")
        } else if grade.expected < &grade.best_expected * &Fraction::new(percent, 100u8) {
            (Verdict::WeakGuesses, "casino-why-weak-guesses")
        } else {
            (Verdict::Passed, "casino-why-passed")
        };
        let [expected, best] = grade.hits_in_words();
        (verdict, msg!(key, hits = self.hits, mark = mark, expected = expected, best = best, percent = percent))
    }

    fn end_word(&mut self) {
        let bytes = std::mem::take(&mut self.partial_word);
        if !bytes.is_empty() && !self.has_failed() {
            let text = String::from_utf8_lossy(&bytes);
            let word = Word::new(&text, Place { line: 1, column: 1, length: 0 });
            if self.take(&word).is_err() {
                self.offence = Some((self.refusal(&word), word.quoted()));
            }
        }
    }

    fn take(&mut self, word: &Word) -> Result<()> {
        let step = self.record.step();
        self.record.feed(word)?;
        self.respond(step);
        Ok(())
    }

    /// The casino's part after the robot has taken `step`.
    fn respond(&mut self, step: ProtocolStep) {
        let played = self.record.played();
        if step == ProtocolStep::Guess {
            let guess = self.record.guess(played - 1).and_then(|guess| guess.plain());
            self.hits += u32::from(guess == Some(self.dealer.secret()));
            self.start_round();
        } else if let Clue::Doors { pick, .. } = self.record.clue(played) {
            let opened = self.dealer.open(pick);
            self.say(opened);
        }
    }

    fn start_round(&mut self) {
        if self.record.step() != ProtocolStep::Over
            && let Some(hint) = self.dealer.start_round()
        {
            self.say(vec![hint]);
        }
    }

    fn say(&mut self, numbers: Vec<u32>) {
        numbers.iter().for_each(|&number| self.record.advance(number));
        let _ = writeln!(self.said, "{}", spaced(numbers));
    }
}
