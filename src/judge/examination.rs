//! One program's way through its tests: which comes next, the points, and the mistakes behind the lost ones.

use super::{Aftermath, Judged, Series, TestCase};
use crate::casino::{CasinoGame, Deal, Habit, LEVEL_ROUNDS, Letter, Report, RobotMistake, Verdict, telling_games};
use crate::message::Message;
use crate::problems::go_fish::game::Mistake;
use serde::{Deserialize, Serialize};

const TELLING_SEED: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamedMistake {
    Robot(RobotMistake),
    Fish(Mistake),
}

impl NamedMistake {
    pub const UNKNOWN: Self = Self::Robot(RobotMistake::Unknown);

    pub fn kind(self) -> &'static str {
        match self {
            Self::Robot(mistake) => mistake.kind(),
            Self::Fish(mistake) => mistake.kind(),
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Robot(mistake) => mistake.title(),
            Self::Fish(mistake) => mistake.title(),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Examination {
    pub rows: Vec<Series>,
    /// The [`telling_games`] that were played, since a level ends too early to tell some mistakes apart.
    /// One that the program broke off has no habit.
    probes: Vec<(CasinoGame, Option<Habit>)>,
}

impl Examination {
    pub fn new(rows: Vec<Series>) -> Self {
        Self { rows, probes: Vec::new() }
    }

    /// The first row that is not decided.
    pub fn current(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.verdict().is_none())
    }

    pub fn next_case(&self) -> Option<TestCase> {
        let deal = |game| TestCase::Casino(Deal { game, rounds: LEVEL_ROUNDS, seed: TELLING_SEED, lenient: false });
        self.rows.iter().find_map(Series::next_case).cloned().or_else(|| self.next_probe().map(deal))
    }

    /// Takes what came of [`Self::next_case`].
    pub fn record(&mut self, judged: Judged, aftermath: Aftermath) {
        if let Some(row) = self.current() {
            self.rows[row].record(judged, aftermath);
        } else if let Some(Report { deal, played, habit, .. }) = judged.casino() {
            self.probes.push((deal.game, (*played == deal.rounds).then(|| habit.clone())));
        }
    }

    /// Takes back each verdict that a busy computer may have caused. Returns whether there was one.
    pub fn reopen_slow_rows(&mut self) -> bool {
        self.rows.iter_mut().filter(|row| row.may_be_slow()).map(|row| row.last = None).count() > 0
    }

    pub fn points(&self) -> usize {
        self.rows.iter().filter(|row| row.verdict() == Some(Verdict::Passed)).count()
    }

    /// Why a row of the casino was lost. None while the games that tell are still to be played.
    pub fn robot_mistake(&self, row: &Series) -> Option<RobotMistake> {
        let report = suspect_game(row).filter(|_| self.next_case().is_none())?;
        let letter = report.habit.letter();
        let mut habits = Vec::new();
        for (row, report) in self.suspects(letter) {
            habits.extend(row.habits.iter().chain(report.losing_round().map(|_| &report.habit)));
        }
        habits.extend(self.probes.iter().flat_map(|(_, habit)| habit).filter(|habit| habit.letter() == letter));
        RobotMistake::of(&habits)
            .filter(|&found| report.losing_round().is_some() || found == RobotMistake::SwappedModuli)
    }

    /// Of Go Fish's suspects, it is the likeliest.
    pub fn mistake_in(&self, row: &Series) -> Option<NamedMistake> {
        let (Judged::GoFish(report), _) = row.failure()? else {
            return self.robot_mistake(row).map(NamedMistake::Robot);
        };
        let likeliest = report.diagnosis.as_ref()?.findings.first();
        Some(likeliest.map_or(NamedMistake::UNKNOWN, |finding| NamedMistake::Fish(finding.mistake)))
    }

    /// Each once, in the order of the levels.
    pub fn mistakes(&self) -> Vec<NamedMistake> {
        let mut mistakes = Vec::new();
        for row in &self.rows {
            mistakes.extend(self.mistake_in(row).filter(|mistake| !mistakes.contains(mistake)));
        }
        mistakes
    }

    fn suspects(&self, letter: Letter) -> impl Iterator<Item = (&Series, &Report)> {
        let lost = self.rows.iter().filter_map(|row| Some((row, suspect_game(row)?)));
        lost.filter(move |(_, report)| report.habit.letter() == letter)
    }

    /// A short try has none.
    fn next_probe(&self) -> Option<CasinoGame> {
        let is_suspect = |&letter: &Letter| self.suspects(letter).any(|(row, _)| row.level.is_some());
        let mut games = Letter::ALL.into_iter().filter(is_suspect).flat_map(telling_games);
        games.find(|game| self.probes.iter().all(|(played, _)| played != game))
    }
}

/// The game that a row lost by its guesses, or in which swapped moduli would have led outside the robot's table.
fn suspect_game(row: &Series) -> Option<&Report> {
    let report = row.failure()?.0.casino()?;
    let may_overrun = report.verdict == Verdict::Crashed
        && matches!(report.deal.game, CasinoGame::Coins(coins) if coins.m1 > coins.m2)
        && report.habit.fits(RobotMistake::SwappedModuli);
    (report.losing_round().is_some() || may_overrun).then_some(report)
}
