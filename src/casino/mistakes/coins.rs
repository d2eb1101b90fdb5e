use super::{ENOUGH_ROUNDS, RobotMistake, Sign, guesses};
use crate::casino::{Clue, Grade};
use crate::math::Distribution;
use crate::problems::coins::Coins;
use rustc_hash::FxHashSet;

/// In both, m1 < m2, so that a robot with swapped moduli stays inside its table.
pub const TELLING: [Coins; 2] =
    [Coins { n: 10, c1: 1, c2: 2, m1: 2, m2: 5 }, Coins { n: 8, c1: 3, c2: 5, m1: 7, m2: 9 }];

/// A second table of more coins would hold up a transcript's grade.
const MOST_COINS: u32 = 100;

/// The different pairs of a hint and the guess after it.
type Replies = FxHashSet<(u32, Option<u32>)>;

pub fn signs(coins: Coins, grade: &Grade, only_guess: Option<u32>) -> Vec<(RobotMistake, Sign)> {
    let hint = |round| if let Clue::Hint(hint) = grade.record.clue(round) { hint } else { 0 };
    let replies: Replies = (0..).map(hint).zip(guesses(grade)).collect();
    let has_several_hints = (0..grade.played()).any(|round| hint(round) != hint(0));
    let is_telling = has_several_hints && grade.played() >= ENOUGH_ROUNDS && !grade.weak_rounds.is_empty();
    let echoes = |modulus: u32| replies.iter().all(|&(hint, guess)| guess == Some(hint % modulus));
    let by_table = |table: Distribution| {
        let (fits, rows) = takes_the_largest(&replies, &table);
        Sign::new(fits, is_telling && rows > 1)
    };

    let mut signs = vec![
        (RobotMistake::EchoesHint, Sign::new(echoes(coins.m1) || echoes(coins.m2), is_telling)),
        (RobotMistake::IgnoresHint, Sign::new(only_guess.is_some(), is_telling)),
    ];
    if coins.n <= MOST_COINS {
        let swapped = Coins { m1: coins.m2, m2: coins.m1, ..coins };
        signs.push((RobotMistake::SwappedModuli, by_table(swapped.pairs())));
        signs.push((RobotMistake::UnweightedSums, by_table(coins.unweighted_pairs())));
    }
    signs
}

/// Whether each guess has the largest count in its hint's row of a table, and how many of those rows are not empty.
fn takes_the_largest(replies: &Replies, table: &Distribution) -> (bool, usize) {
    let cells: Vec<((u32, u32), _)> = table.entries().map(|(pair, count)| (pair.get(), count)).collect();
    let row = |hint: u32| cells.iter().filter(move |((row, _), count)| *row == hint && !count.is_zero());
    let is_largest = |&(hint, guess): &(u32, Option<u32>)| {
        let taken = row(hint).find(|((_, answer), _)| Some(*answer) == guess);
        row(hint).map(|(_, count)| count).max() == taken.map(|(_, count)| count)
    };
    let fits = replies.iter().all(is_largest);
    (fits, replies.iter().take_while(|_| fits).filter(|(hint, _)| row(*hint).next().is_some()).count())
}
