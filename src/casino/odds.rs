//! The exact chance of any guess, and the best guess, given what the player has seen.

use super::game::{CasinoGame, DoorSet};
use crate::math::{Distribution, Fraction, Strategy};
use crate::problems::coins::Coins;
use crate::problems::dice::Dice;
use crate::problems::doors::Doors;
use dashu_ratio::RBig;

/// What the player knows when guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue<'a> {
    Nothing,
    Doors { pick: u32, opened: &'a [u16] },
    Hint(u32),
}

/// A class of guesses with one chance, so that a million rounds need few fractions.
///
/// For dice it is the sum, and for coins a cell of the table, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuessClass(pub usize);

impl GuessClass {
    pub const HOPELESS: Self = Self(0);
    pub const STAY: Self = Self(1);
    pub const SWITCH: Self = Self(2);
}

#[derive(Debug)]
pub enum Odds {
    Dice { dice: Dice, sums: Distribution, best: u32 },
    Doors(Doors),
    Coins { coins: Coins, pairs: Distribution, strategy: Strategy },
}

impl Odds {
    pub fn new(game: CasinoGame) -> Self {
        match game {
            CasinoGame::Dice(dice) => {
                let sums = dice.sums();
                Self::Dice { best: sums.likeliest()[0], dice, sums }
            }
            CasinoGame::Doors(doors) => Self::Doors(doors),
            CasinoGame::Coins(coins) => {
                let pairs = coins.pairs();
                Self::Coins { coins, strategy: Strategy::best(&pairs), pairs }
            }
        }
    }

    /// The chance that the best strategy hits in a round.
    pub fn best_chance(&self) -> Fraction {
        match self {
            Self::Dice { sums, best, .. } => sums.chance(*best),
            Self::Doors(doors) => doors.switch(),
            Self::Coins { strategy, .. } => strategy.chance(),
        }
    }

    /// The lowest of the best guesses, and 0 after a hint that cannot occur.
    pub fn best_guess(&self, clue: Clue) -> u32 {
        match (self, clue) {
            (Self::Dice { best, .. }, _) => *best,
            (Self::Doors(doors), Clue::Doors { pick, opened }) => {
                let mut open = DoorSet::default();
                opened.iter().for_each(|&door| open.insert(door.into()));
                (1..=doors.doors).find(|&door| door != pick && !open.contains(door)).unwrap_or(pick)
            }
            (Self::Coins { strategy, .. }, Clue::Hint(hint)) => strategy.guess_after(hint).unwrap_or(0),
            _ => 0,
        }
    }

    pub fn can_occur(&self, hint: u32) -> bool {
        matches!(self, Self::Coins { strategy, .. } if strategy.guess_after(hint).is_some())
    }

    /// `guess` is none for an integer that is negative or too large to hit in any game.
    pub fn class(&self, clue: Clue, guess: Option<u32>) -> GuessClass {
        let Some(guess) = guess else { return GuessClass::HOPELESS };
        match (self, clue) {
            (Self::Dice { dice, .. }, _) if (dice.lowest()..=dice.highest()).contains(&guess) => {
                GuessClass(guess as usize)
            }
            (Self::Doors(doors), Clue::Doors { pick, opened })
                if (1..=doors.doors).contains(&guess) && !opened.contains(&(guess as u16)) =>
            {
                if guess == pick {
                    GuessClass::STAY
                } else {
                    GuessClass::SWITCH
                }
            }
            (Self::Coins { coins, pairs, .. }, Clue::Hint(hint))
                if guess < coins.m2 && !pairs.count_at(coins.index_of((hint, guess)) as usize).is_zero() =>
            {
                GuessClass(1 + coins.index_of((hint, guess)) as usize)
            }
            _ => GuessClass::HOPELESS,
        }
    }

    /// One more than the highest class of this game.
    pub fn classes(&self) -> usize {
        1 + match self {
            Self::Dice { dice, .. } => dice.highest() as usize,
            Self::Doors(_) => GuessClass::SWITCH.0,
            Self::Coins { pairs, .. } => pairs.outcomes().len(),
        }
    }

    /// The chance as counted, not reduced.
    pub fn chance(&self, class: GuessClass) -> Fraction {
        match (self, class) {
            (_, GuessClass::HOPELESS) => Fraction::ZERO,
            (Self::Dice { sums, .. }, GuessClass(sum)) => sums.chance(sum as u32),
            (Self::Doors(doors), GuessClass::STAY) => doors.stay(),
            (Self::Doors(doors), _) => doors.switch(),
            (Self::Coins { coins, pairs, strategy }, GuessClass(cell)) => {
                let (hint, _) = coins.pair_at(cell as u32 - 1);
                Fraction::new(pairs.count_at(cell - 1).clone(), strategy.replies[hint as usize].cases.clone())
            }
        }
    }

    /// The hits to expect, in lowest terms, from `tally[p]` guesses of each class `p`.
    ///
    /// Chances over one total are added as counts first, because each total costs a division and a gcd.
    /// With 10,000 coins the hints pair up, so that halves both the terms and the digits of each.
    pub fn expected(&self, tally: &[u32]) -> Fraction {
        let mut terms: Vec<Fraction> = Vec::new();
        for (class, &times) in tally.iter().enumerate().filter(|(_, times)| **times > 0) {
            let Fraction { count, total } = self.chance(GuessClass(class));
            match terms.iter_mut().rfind(|term| term.total == total) {
                Some(term) => term.count += count * times,
                None => terms.push(Fraction { count: count * times, total }),
            }
        }
        terms.into_iter().fold(RBig::ZERO, |sum, term| sum + RBig::from_parts(term.count, term.total)).into()
    }
}
