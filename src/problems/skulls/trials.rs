//! A trial drops every tail. Its outcome is the pair (A, B) of the two smaller counts.
//!
//! The tally has a bin for each gap B − A, with undecided throws at zero, and then the sums of
//! A, B and their products over decided throws, from which the mean profit at any prize follows.

use super::{Skulls, widest_gap};
use crate::math::in_rising_order;
use crate::random::{Draws, Stream, ZEROS, in_every_lane};
use crate::simulate::{Bins, Game, Gauge, Outcomes};
use wide::u16x8;

#[derive(Clone, Copy)]
pub enum Moment {
    A,
    B,
    Aa,
    Ab,
    Bb,
}

use Moment::{A, Aa, Ab, B, Bb};

impl Moment {
    pub const COUNT: usize = 5;
}

pub fn moments_of(a: u32, b: u32) -> [u32; Moment::COUNT] {
    [a, b, a * a, a * b, b * b]
}

impl Skulls {
    fn values_of_middle(&self) -> u32 {
        self.players / 2 + 1
    }

    pub(super) fn decided_bins(&self) -> Bins {
        (1..widest_gap(self.players) + 1).into()
    }

    fn weighted(&self, weight: f64, moment: Moment) -> (f64, Bins) {
        (weight, (widest_gap(self.players) + 1 + moment as u32).into())
    }

    /// The mean of (1 − prize)·A + B.
    pub(super) fn profit_gauge(&self) -> Gauge {
        let per_winner = 1.0 - self.prize.to_f64();
        let x = vec![self.weighted(per_winner, A), self.weighted(1.0, B)];
        let xx = vec![
            self.weighted(per_winner * per_winner, Aa),
            self.weighted(2.0 * per_winner, Ab),
            self.weighted(1.0, Bb),
        ];
        let y = vec![(1.0, self.decided_bins())];
        Gauge::Ratio { xy: x.clone(), yy: y.clone(), x, y, xx, among: self.decided_bins() }
    }

    /// Σ(A + B) / ΣA.
    pub(super) fn break_even_gauge(&self) -> Gauge {
        let sum = |moments: &[Moment]| moments.iter().map(|&moment| self.weighted(1.0, moment)).collect();
        Gauge::Ratio {
            x: sum(&[A, B]),
            y: sum(&[A]),
            xx: sum(&[Aa, Ab, Ab, Bb]),
            xy: sum(&[Aa, Ab]),
            yy: sum(&[Aa]),
            among: self.decided_bins(),
        }
    }
}

impl Game for Skulls {
    fn bounds(&self) -> Vec<u16> {
        vec![3; self.players as usize]
    }

    fn outcomes(&self) -> usize {
        ((self.players / 3 + 1) * self.values_of_middle()) as usize
    }

    fn play(&self, draws: &mut Draws, outcomes: &mut Outcomes) {
        let (mut ones, mut twos) = (ZEROS, ZEROS);
        for _ in 0..self.players {
            draws.each(|at, skull| {
                ones[at] += skull & u16x8::ONE;
                twos[at] += skull >> 1u32;
            });
        }
        let is_wide = self.outcomes() > usize::from(u16::MAX);
        let (wide_scale, narrow_scale) =
            if is_wide { (self.values_of_middle(), 0) } else { (0, self.values_of_middle()) };
        outcomes.scale = wide_scale;
        for at in 0..ones.len() {
            let (ones, twos) = (ones[at], twos[at]);
            let zeros = in_every_lane(self.players as u16) - ones - twos;
            let (fewest, middle) = (zeros.min(ones.min(twos)), zeros.max(ones.min(twos)).min(ones.max(twos)));
            outcomes.high[at] = fewest;
            outcomes.low[at] = fewest * in_every_lane(narrow_scale as u16) + middle;
        }
    }

    fn play_plainly(&self, stream: &mut Stream) -> u32 {
        let mut skulls = [0; 3];
        for _ in 0..self.players {
            skulls[stream.below(3) as usize] += 1;
        }
        let skulls = in_rising_order(skulls, |&tails| tails);
        skulls[0] * self.values_of_middle() + skulls[1]
    }

    fn bins(&self) -> usize {
        widest_gap(self.players) as usize + 1 + Moment::COUNT
    }

    fn record(&self, outcome: u32, times: u64, bins: &mut [u64]) {
        let (a, b) = (outcome / self.values_of_middle(), outcome % self.values_of_middle());
        let (gaps, moments) = bins.split_at_mut(self.bins() - Moment::COUNT);
        if a == b || b == self.players - a - b {
            gaps[0] += times;
            return;
        }
        gaps[(b - a) as usize] += times;
        for (sum, moment) in moments.iter_mut().zip(moments_of(a, b)) {
            *sum += times * u64::from(moment);
        }
    }
}
