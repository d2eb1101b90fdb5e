use super::Skulls;
use crate::math::{Distribution, Fraction, UBig, arrangements};

/// The values of B for which A < B < C, with A given.
pub(super) fn middle_counts(players: u32, fewest: u32) -> std::ops::Range<u32> {
    fewest + 1..(players - fewest).div_ceil(2)
}

impl Skulls {
    /// Visits each (A, B, C) once, about H²/12 of them, getting each count from its neighbour's.
    pub fn gaps(&self) -> Distribution {
        let players = self.players;
        let [mut by_gap, mut by_a, mut by_b] = [(); 3].map(|()| vec![UBig::ZERO; players.div_ceil(2) as usize]);
        for a in 0..players / 3 {
            // Six, because any of the skulls may be the emptiest, and either other one the fullest.
            let mut throws = arrangements([a, a, players - 2 * a]) * 6u8;
            for b in middle_counts(players, a) {
                throws = throws * (players - a - b + 1) / b;
                by_gap[(b - a) as usize] += &throws;
                by_a[a as usize] += &throws;
                by_b[b as usize] += &throws;
            }
        }
        let sum = |counts: &[UBig], power| (0u32..).zip(counts).map(|(x, count)| count * x.pow(power)).sum::<UBig>();
        let ab = (sum(&by_a, 2) + sum(&by_b, 2) - sum(&by_gap, 2)) / 2u8;
        let scores = vec![sum(&by_a, 1), sum(&by_b, 1), sum(&by_a, 2), ab, sum(&by_b, 2)];
        by_gap[0] = UBig::from(3u8).pow(players as usize) - sum(&by_gap, 0);
        Distribution::of_throws(3, players, (0u32..).zip(by_gap)).with_scores(scores)
    }
}

/// Sums over all the decided throws.
pub struct Ledger {
    pub decided: UBig,
    /// ΣA: all the winners.
    pub winners: UBig,
    /// Σ(A + B): all the tails that the shaman keeps.
    pub kept: UBig,
}

impl Ledger {
    pub fn of(gaps: &Distribution) -> Self {
        let (a, b) = (&gaps.scores()[0], &gaps.scores()[1]);
        Self { decided: gaps.total() - gaps.count(0), winners: a.clone(), kept: a + b }
    }

    /// The shaman's mean profit per decided game.
    pub fn profit(&self, Fraction { count: paid, total: per }: &Fraction) -> Option<Fraction> {
        (!self.decided.is_zero())
            .then(|| Fraction::new((&self.kept * per).as_ibig() - paid * &self.winners, &self.decided * per))
    }

    /// The prize at which the mean profit is zero. There is none if nobody ever wins.
    pub fn break_even(&self) -> Option<Fraction> {
        (!self.winners.is_zero()).then(|| Fraction::new(self.kept.clone(), self.winners.clone()))
    }
}
