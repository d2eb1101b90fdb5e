//! Each game's readable trial and its kernel against the exact distribution: case by case where the cases are few,
//! and otherwise by a seeded chi-square test.

use crate::{LIMITS, game, run, small_labs, solve};
use kocka_lib::model::prelude::*;
use kocka_lib::random::{Draws, ZEROS};
use kocka_lib::simulate::{Codes, Tally, run_plainly};
use std::collections::BTreeMap;
use std::rc::Rc;
use wide::u16x8;

pub const SEED: u64 = 2013;

/// An honest simulation is this many standard deviations out about once in 300,000 seeds.
pub const TOO_FAR: f64 = 4.5;

/// The most sequences of draws that are gone through one by one.
const MOST_LISTED: usize = 60_000;

/// Pearson's statistic as a standard normal variable (Wilson and Hilferty). Rare bins are pooled.
pub fn surprise(counts: &[u64], chances: &[f64]) -> f64 {
    let trials = counts.iter().sum::<u64>() as f64;
    let mut pools = vec![(0.0, 0.0)];
    for (&count, &chance) in counts.iter().zip(chances) {
        if chance == 0.0 && count > 0 {
            return f64::INFINITY;
        }
        if pools[pools.len() - 1].1 >= 20.0 && chance > 0.0 {
            pools.push((0.0, 0.0));
        }
        let (seen, expected) = pools.last_mut().unwrap();
        *seen += count as f64;
        *expected += chance * trials;
    }
    if let [.., before, last] = &mut pools[..]
        && last.1 < 5.0
    {
        *before = (before.0 + last.0, before.1 + last.1);
        pools.pop();
    }
    let freedom = pools.len() as f64 - 1.0;
    let statistic: f64 = pools.iter().map(|(seen, expected)| (seen - expected).powi(2) / expected).sum();
    let variance = 2.0 / (9.0 * freedom);
    if freedom == 0.0 { 0.0 } else { ((statistic / freedom).cbrt() - 1.0 + variance) / variance.sqrt() }
}

/// Whether the outcomes follow the exact distribution, and each estimate is near its exact figure.
fn fits(tally: &Tally, solution: &Solution) -> bool {
    let (outcomes, expected) = (solution.exact.outcomes().len(), solution.expected());
    if tally.bins.len() != expected.len() {
        return false;
    }
    assert_eq!(tally.bins[..outcomes].iter().sum::<u64>(), tally.trials);
    // A new problem may ask about something so rare that it comes up once or twice, or never.
    let may_be_rare = solution.game.kernel().is_none();
    let estimate_fits = |figure: &kocka_lib::present::Figure| match (&figure.exact, figure.gauge.read(tally)) {
        (Some(exact), Some(estimate)) => {
            let sigma = figure.gauge.limit(expected).unwrap().1 / (tally.trials as f64).sqrt();
            let leeway = if may_be_rare { 2.5 / estimate.counted as f64 } else { 1e-9 };
            (estimate.value - exact.to_f64()).abs() <= TOO_FAR * sigma + leeway
        }
        (exact, estimate) => {
            exact.is_none() && estimate.is_none() || may_be_rare && exact.is_some() && is_rare(figure, expected)
        }
    };
    solution.figures().iter().all(estimate_fits) && surprise(&tally.bins[..outcomes], expected) < TOO_FAR
}

/// Whether so few trials count for it that none need have come up.
fn is_rare(figure: &kocka_lib::present::Figure, expected: &[f64]) -> bool {
    figure.gauge.share_counted(expected) < 1e-3
}

/// Counts the draws that pass through it.
struct Counting(Stream, u64);

impl Random for Counting {
    fn below(&mut self, bound: u32) -> u32 {
        self.1 += 1;
        self.0.below(bound)
    }
}

/// Whether the game's own run, and its readable trial, fit an exact answer.
fn verdicts(game: &Rc<dyn Game>, solution: &Solution) -> [bool; 2] {
    let mut counting = Counting(Stream::new(SEED), 0);
    (0..100).for_each(|_| drop(game.play(&mut counting)));
    let trials = (4_000_000_000 / counting.1.max(1)).min(1_000_000);
    let mut plain = run_plainly(&|random| game.play(random), SEED, 0..trials).unwrap();
    plain.list(solution.exact.outcomes());
    let own = game.kernel().map(|kernel| kernel.run(SEED, 0..4 * trials));
    [own.as_ref().unwrap_or(&plain), &plain].map(|tally| fits(tally, solution))
}

/// Gives one sequence of draws, going on with zeros, and then turns to the next like an odometer.
#[derive(Default)]
struct EverySequence {
    draws: Vec<(u32, u32)>,
    place: usize,
}

impl Random for EverySequence {
    fn below(&mut self, bound: u32) -> u32 {
        self.draws.extend((self.place == self.draws.len()).then_some((0, bound)));
        self.place += 1;
        self.draws[self.place - 1].0
    }
}

/// The chance of each outcome and the mean of each score, over all that `play` can draw. None if that is too much.
fn by_listing(game: &dyn Game) -> Option<(BTreeMap<Outcome, Fraction>, Vec<Fraction>)> {
    let (mut sequence, mut chances, mut means) = (EverySequence::default(), BTreeMap::new(), Vec::new());
    for _ in 0..MOST_LISTED {
        let Trial { outcome, scores } = game.play(&mut sequence).unwrap();
        let cases = sequence.draws.iter().map(|&(_, bound)| UBig::from(bound)).product::<UBig>();
        let chance = Fraction::new(1, Some(cases).filter(|cases| *cases < UBig::from(100 * MOST_LISTED))?);
        let sum = chances.entry(outcome).or_insert(Fraction::ZERO);
        *sum = &*sum + &chance;
        means.resize(scores.len().max(means.len()), Fraction::ZERO);
        means.iter_mut().zip(scores).for_each(|(mean, score)| *mean = &*mean + &(&chance * &score.into()));
        while sequence.draws.pop_if(|(draw, bound)| *draw + 1 == *bound).is_some() {}
        let Some((draw, _)) = sequence.draws.last_mut() else { return Some((chances, means)) };
        (*draw, sequence.place) = (*draw + 1, 0);
    }
    None
}

fn matches_case_by_case(game: &dyn Game, exact: &Distribution) -> Option<bool> {
    let possible = exact.entries().filter(|(_, count)| !count.is_zero());
    let chances = possible.map(|(outcome, count)| (outcome.clone(), exact.share(count.clone()))).collect();
    let means = exact.scores().iter().map(|sum| exact.share(sum.clone())).collect();
    by_listing(game).map(|listed| listed == (chances, means))
}

/// For an author: the outcomes on which the two differ most.
fn disagreement(lab: &str) -> String {
    const TRIALS: u64 = 200_000;
    let (game, exact) = (game(lab), solve(lab).exact);
    let mut tally = run_plainly(&|random| game.play(random), SEED, 0..TRIALS).unwrap();
    tally.list(exact.outcomes());
    let shares = |(outcome, &count): (&Outcome, &u64)| {
        (count as f64 / TRIALS as f64, exact.chance(outcome.clone()).to_f64(), outcome.clone())
    };
    let mut rows: Vec<_> = tally.outcomes.iter().zip(&tally.bins).map(shares).collect();
    rows.sort_by(|one, other| (other.0 - other.1).abs().total_cmp(&(one.0 - one.1).abs()));
    let line = |(played, exact, outcome): &(f64, f64, Outcome)| {
        format!("\n  {outcome:?}: {played:.4} in play, {exact:.4} in exact")
    };
    format!(
        "{lab}: `play`, its kernel if any, and `exact` disagree{}",
        rows.iter().take(4).map(line).collect::<String>()
    )
}

#[test]
fn every_trial_follows_its_exact_distribution() {
    for lab in small_labs() {
        assert!(verdicts(&game(&lab), &solve(&lab)) == [true; 2], "{}", disagreement(&lab));
    }
}

#[test]
fn every_small_game_gives_its_exact_distribution_case_by_case() {
    let verdict = |lab: String| Some((matches_case_by_case(&*game(&lab), &solve(&lab).exact)?, lab));
    let verdicts: Vec<_> = small_labs().filter_map(verdict).collect();
    assert!(verdicts.len() >= 40, "{verdicts:?}");
    for (matches, lab) in verdicts {
        assert!(matches, "{}", disagreement(&lab));
    }
}

#[test]
fn the_largest_games_follow_the_exact_distribution() {
    // The extra ones lie on either side of 2¹⁶ codes, where the kernels change their form.
    let extra = ["dice?n=923&dice=71", "dice?n=925&dice=71", "skulls?players=623", "skulls?players=627"];
    for lab in LIMITS.iter().chain(&extra) {
        assert_eq!(verdicts(&game(lab), &solve(lab)), [true; 2], "{lab}");
    }
}

/// Turns a quarter of the low draws into the highest.
struct Loaded<'a>(&'a mut dyn Random);

impl Random for Loaded<'_> {
    fn below(&mut self, bound: u32) -> u32 {
        let draw = self.0.below(bound);
        if draw < bound / 2 && self.0.below(4) == 0 { bound - 1 } else { draw }
    }
}

/// Any game, with its trial played on loaded draws.
struct Biased(Rc<dyn Game>);

impl Game for Biased {
    fn rules(&self) -> Message {
        self.0.rules()
    }

    fn play(&self, random: &mut dyn Random) -> Result<Trial> {
        self.0.play(&mut Loaded(random))
    }

    fn exact(&self) -> Result<Exact> {
        self.0.exact()
    }

    fn questions(&self) -> Vec<Question> {
        self.0.questions()
    }
}

#[test]
fn a_biased_trial_fails_both_tests() {
    for lab in ["birthdays", "dice", "doors", "coins", "skulls", "go-fish"] {
        assert_eq!(verdicts(&(Rc::new(Biased(game(lab))) as _), &solve(lab)), [false; 2], "{lab}");
    }
    let lab = "birthdays?people=3&days=7";
    assert_eq!(matches_case_by_case(&Biased(game(lab)), &solve(lab).exact), Some(false));
}

/// Four dice, each a random byte modulo 6: faces 1 to 4 come up 43 times for the others' 42.
struct ModuloDice;

impl Kernel for ModuloDice {
    fn bounds(&self) -> Vec<u16> {
        vec![256; 4]
    }

    fn codes(&self) -> usize {
        21
    }

    fn play_columns(&self, draws: &mut Draws, codes: &mut Codes) {
        let mut sums = ZEROS;
        for _ in 0..4 {
            for (sum, bytes) in sums.iter_mut().zip(draws.column()) {
                *sum += u16x8::from(bytes.to_array().map(|byte| byte % 6));
            }
        }
        codes.low = sums;
    }
}

#[test]
fn a_biased_generator_fails_the_test() {
    assert!(fits(&run(&game("dice"), SEED, 0..1_000_000), &solve("dice")));
    assert!(!fits(&<dyn Kernel>::run(&ModuloDice, SEED, 0..1_000_000), &solve("dice")));
}

#[test]
fn a_wrong_game_fails_the_test() {
    for (played, claimed) in [
        ("doors?host=random", "doors?host=knows"),
        ("doors?host=knows", "doors?host=random"),
        ("doors?n=10&k=2", "doors?n=10&k=1"),
        ("coins?n=19", "coins?n=7"),
        ("skulls?players=22", "skulls?players=21"),
    ] {
        assert_eq!(verdicts(&game(played), &solve(claimed)), [false; 2], "{played}");
    }
}
