use super::{Skulls, middle_counts, widest_gap};
use crate::math::{Fraction, UBig, arrangements};

/// Sums over all 3ᴴ throws, with A < B < C the tails in the skulls of a decided one.
#[derive(Clone, Debug)]
pub struct Ledger {
    pub game: Skulls,
    pub total: UBig,
    /// The throws with each gap B − A. The undecided ones stand first, at gap zero.
    pub by_gap: Vec<UBig>,
    pub decided: UBig,
    /// ΣA: all the winners of all decided throws.
    pub winners: UBig,
    /// Σ(A + B): all the tails that the shaman keeps.
    pub kept: UBig,
}

impl Ledger {
    /// Visits each (A, B, C) once, about H²/12 of them, getting each count from its neighbour's.
    pub fn new(game: Skulls) -> Self {
        let players = game.players;
        let mut by_gap = vec![UBig::ZERO; widest_gap(players) as usize + 1];
        let mut winners = UBig::ZERO;
        for fewest in 0..players / 3 {
            // Six, because any of the skulls may be the emptiest, and either other one the fullest.
            let mut throws = arrangements([fewest, fewest, players - 2 * fewest]) * 6u8;
            let mut with_fewest = UBig::ZERO;
            for middle in middle_counts(players, fewest) {
                throws = throws * (players - fewest - middle + 1) / middle;
                by_gap[(middle - fewest) as usize] += &throws;
                with_fewest += &throws;
            }
            winners += with_fewest * fewest;
        }
        let decided: UBig = by_gap.iter().sum();
        let gaps: UBig = (0u32..).zip(&by_gap).map(|(gap, throws)| throws * gap).sum();
        let total = UBig::from(3u8).pow(players as usize);
        by_gap[0] = &total - &decided;
        Self { game, total, by_gap, decided, kept: gaps + &winners * 2u8, winners }
    }

    pub fn chance_decided(&self) -> Fraction {
        Fraction::new(self.decided.clone(), self.total.clone())
    }

    /// The shaman's mean profit per decided game.
    pub fn profit(&self) -> Option<Fraction> {
        let Fraction { count: paid, total: per } = &self.game.prize;
        (!self.decided.is_zero())
            .then(|| Fraction::new((&self.kept * per).as_ibig() - paid * &self.winners, &self.decided * per))
    }

    /// The prize at which the mean profit is zero. There is none if nobody ever wins.
    pub fn break_even(&self) -> Option<Fraction> {
        (!self.winners.is_zero()).then(|| Fraction::new(self.kept.clone(), self.winners.clone()))
    }

    pub fn is_worthwhile(&self) -> bool {
        self.profit().is_some_and(|profit| profit.is_positive())
    }
}
