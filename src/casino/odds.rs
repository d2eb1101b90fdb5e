//! The exact chance of any guess, and the best guess, given what the player has seen.

use super::game::{DoorSet, Game};
use crate::math::{Fraction, UBig};
use crate::problems::coins::RemainderTable;
use crate::problems::dice::SumTable;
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
pub struct Prospect(pub usize);

impl Prospect {
    pub const HOPELESS: Self = Self(0);
    pub const STAY: Self = Self(1);
    pub const SWITCH: Self = Self(2);
}

#[derive(Debug)]
pub enum Odds {
    Dice { table: SumTable, best: u32 },
    Doors(Doors),
    Coins { table: RemainderTable, hint_counts: Vec<UBig> },
}

impl Odds {
    pub fn new(game: Game) -> Self {
        match game {
            Game::Dice(dice) => {
                let table = SumTable::new(dice);
                Self::Dice { best: table.best()[0], table }
            }
            Game::Doors(doors) => Self::Doors(doors),
            Game::Coins(coins) => {
                let table = RemainderTable::new(coins);
                Self::Coins { hint_counts: (0..coins.m1).map(|hint| table.hint_count(hint)).collect(), table }
            }
        }
    }

    /// The chance that the best strategy hits in a round.
    pub fn best_chance(&self) -> Fraction {
        match self {
            Self::Dice { table, best } => table.chance((*best).into()),
            Self::Doors(doors) => doors.switch(),
            Self::Coins { table, .. } => table.chance(),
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
            (Self::Coins { table, .. }, Clue::Hint(hint)) => table.best[hint as usize].unwrap_or(0),
            _ => 0,
        }
    }

    pub fn can_occur(&self, hint: u32) -> bool {
        matches!(self, Self::Coins { table, .. } if table.best[hint as usize].is_some())
    }

    /// `guess` is none for an integer that is negative or too large to hit in any game.
    pub fn prospect(&self, clue: Clue, guess: Option<u32>) -> Prospect {
        let Some(guess) = guess else { return Prospect::HOPELESS };
        match (self, clue) {
            (Self::Dice { table, .. }, _) if !table.count(guess.into()).is_zero() => Prospect(guess as usize),
            (Self::Doors(doors), Clue::Doors { pick, opened })
                if (1..=doors.doors).contains(&guess) && !opened.contains(&(guess as u16)) =>
            {
                if guess == pick {
                    Prospect::STAY
                } else {
                    Prospect::SWITCH
                }
            }
            (Self::Coins { table, .. }, Clue::Hint(hint))
                if table.rows[hint as usize].get(guess as usize).is_some_and(|count| !count.is_zero()) =>
            {
                Prospect((1 + hint * table.coins.m2 + guess) as usize)
            }
            _ => Prospect::HOPELESS,
        }
    }

    /// One more than the highest prospect of this game.
    pub fn prospects(&self) -> usize {
        1 + match self {
            Self::Dice { table, .. } => table.dice.highest() as usize,
            Self::Doors(_) => Prospect::SWITCH.0,
            Self::Coins { table, .. } => (table.coins.m1 * table.coins.m2) as usize,
        }
    }

    /// The chance as counted, not reduced.
    pub fn chance(&self, prospect: Prospect) -> Fraction {
        match (self, prospect) {
            (_, Prospect::HOPELESS) => Fraction::ZERO,
            (Self::Dice { table, .. }, Prospect(sum)) => table.chance(sum as i64),
            (Self::Doors(doors), Prospect::STAY) => doors.stay(),
            (Self::Doors(doors), _) => doors.switch(),
            (Self::Coins { table, hint_counts }, Prospect(cell)) => {
                let width = table.coins.m2 as usize;
                let (hint, guess) = ((cell - 1) / width, (cell - 1) % width);
                Fraction::new(table.rows[hint][guess].clone(), hint_counts[hint].clone())
            }
        }
    }

    /// The hits to expect, in lowest terms, from `tally[p]` guesses of each prospect `p`.
    ///
    /// Chances over one total are added as counts first, because each total costs a division and a gcd.
    /// With 10,000 coins the hints pair up, so that halves both the terms and the digits of each.
    pub fn expected(&self, tally: &[u32]) -> Fraction {
        let mut terms: Vec<Fraction> = Vec::new();
        for (prospect, &times) in tally.iter().enumerate().filter(|(_, times)| **times > 0) {
            let Fraction { count, total } = self.chance(Prospect(prospect));
            match terms.iter_mut().rfind(|term| term.total == total) {
                Some(term) => term.count += count * times,
                None => terms.push(Fraction { count: count * times, total }),
            }
        }
        terms.into_iter().fold(RBig::ZERO, |sum, term| sum + RBig::from_parts(term.count, term.total)).into()
    }
}
