//! The game over a range of crowds, in floats, for drawing.

use super::trials::{Moment, moments_of};
use super::{MOST_PLAYERS, Skulls, middle_counts};

const CROWDS_SHOWN: u32 = 50;

/// Means over one throw, in which an undecided throw counts as zero.
pub struct Means {
    pub decided: f64,
    pub moments: [f64; Moment::COUNT],
}

impl Means {
    pub fn of(players: u32) -> Self {
        let mut log_factorials = vec![0.0];
        for next in 1..=players {
            log_factorials.push(log_factorials[next as usize - 1] + f64::from(next).ln());
        }
        let log = |count: u32| log_factorials[count as usize];
        let log_scale = log(players) + 6f64.ln() - f64::from(players) * 3f64.ln();
        let mut means = Self { decided: 0.0, moments: [0.0; Moment::COUNT] };
        for fewest in 0..players / 3 {
            for middle in middle_counts(players, fewest) {
                let log_chance = log_scale - log(fewest) - log(middle) - log(players - fewest - middle);
                // Anything rarer is lost in rounding.
                if log_chance > -45.0 {
                    let chance = log_chance.exp();
                    means.decided += chance;
                    for (mean, moment) in means.moments.iter_mut().zip(moments_of(fewest, middle)) {
                        *mean += chance * f64::from(moment);
                    }
                }
            }
        }
        means
    }

    pub fn profit(&self, prize: f64) -> Option<f64> {
        let profit = (self.kept() - prize * self.winners()) / self.decided;
        // Rounding must not turn an exact zero into a profit.
        (self.decided > 0.0).then_some(if profit.abs() < 1e-9 { 0.0 } else { profit })
    }

    pub fn break_even(&self) -> Option<f64> {
        (self.winners() > 0.0).then(|| self.kept() / self.winners())
    }

    fn winners(&self) -> f64 {
        self.moments[Moment::A as usize]
    }

    fn kept(&self) -> f64 {
        self.winners() + self.moments[Moment::B as usize]
    }
}

impl Skulls {
    pub(super) fn nearby_crowds(&self) -> Vec<(u32, Means)> {
        let last = if self.players <= 30 { 30 } else { (self.players + 10).clamp(CROWDS_SHOWN, MOST_PLAYERS) };
        (last.saturating_sub(CROWDS_SHOWN) + 1..=last).map(|players| (players, Means::of(players))).collect()
    }
}
