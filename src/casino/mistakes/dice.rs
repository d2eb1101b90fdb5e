use super::{Habit, RobotMistake, Sign};
use crate::casino::{CasinoGame, Grade};
use crate::problems::dice::Dice;

/// The best guess for ordinary dice. With any others, one game is enough to tell where it came from.
const BEST_WITH_SIX_SIDES: u32 = 14;

pub fn signs(dice: Dice, grade: &Grade, only_guess: Option<u32>) -> Vec<(RobotMistake, Sign)> {
    let middle = (dice.lowest() + dice.highest()) / 2;
    // Two below is 2n, for which each die's middle is n/2 and not (n + 1)/2.
    let is_near = only_guess.is_some_and(|guess| (middle - 2..=middle + 1).contains(&guess));
    let is_weak = !grade.weak_rounds.is_empty();
    vec![
        (RobotMistake::FixedSum, Sign::new(only_guess == Some(BEST_WITH_SIX_SIDES), is_weak && !is_near)),
        (RobotMistake::OffByOne, Sign::new(is_near, is_weak)),
    ]
}

/// Whether games with different dice all got one and the same guess.
pub fn is_sum_fixed(habits: &[&Habit]) -> bool {
    let Some(Habit { game: game @ CasinoGame::Dice(_), only_guess: Some(guess), .. }) = habits.first() else {
        return false;
    };
    habits.iter().all(|habit| habit.only_guess == Some(*guess)) && habits.iter().any(|habit| habit.game != *game)
}
