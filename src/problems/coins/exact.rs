use super::Coins;
use crate::math::{Fraction, UBig, pascal_row};

/// How many throws give each hint (row) and answer (column).
#[derive(Clone, Debug)]
pub struct RemainderTable {
    pub coins: Coins,
    pub total: UBig,
    pub rows: Vec<Vec<UBig>>,
    /// The lowest likeliest answer for each hint; none for a hint that cannot occur.
    pub best: Vec<Option<u32>>,
}

impl RemainderTable {
    /// Only the number of coins showing `c2` matters, so this walks one row of Pascal's
    /// triangle: O(n) big-integer steps instead of 2ⁿ throws.
    pub fn new(coins: Coins) -> Self {
        let mut rows = vec![vec![UBig::ZERO; coins.m2 as usize]; coins.m1 as usize];
        for (second_sides, throws) in (0..).zip(pascal_row(coins.n)) {
            let (hint, answer) = coins.remainders(second_sides);
            rows[hint as usize][answer as usize] += throws;
        }
        let best = rows.iter().map(|row| lowest_peak(row)).collect();
        Self { coins, total: UBig::ONE << coins.n as usize, rows, best }
    }

    pub fn hint_count(&self, hint: u32) -> UBig {
        self.rows[hint as usize].iter().sum()
    }

    /// The throws with this hint that the best guess hits.
    pub fn best_count(&self, hint: u32) -> UBig {
        self.best[hint as usize].map_or(UBig::ZERO, |answer| self.rows[hint as usize][answer as usize].clone())
    }

    /// The chance of a hit for a player who always makes the best guess.
    pub fn chance(&self) -> Fraction {
        Fraction::new((0..self.coins.m1).map(|hint| self.best_count(hint)).sum::<UBig>(), self.total.clone())
    }

    /// The best guess for a player who ignores the hint, and its chance.
    pub fn blind(&self) -> (u32, Fraction) {
        let columns: Vec<UBig> =
            (0..self.coins.m2 as usize).map(|answer| self.rows.iter().map(|row| &row[answer]).sum()).collect();
        let guess = lowest_peak(&columns).unwrap_or(0);
        (guess, Fraction::new(columns[guess as usize].clone(), self.total.clone()))
    }
}

fn lowest_peak(counts: &[UBig]) -> Option<u32> {
    let peak = counts.iter().max().filter(|peak| !peak.is_zero())?;
    counts.iter().position(|count| count == peak).map(|index| index as u32)
}
