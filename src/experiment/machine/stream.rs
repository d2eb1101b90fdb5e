//! The luck of one simulated trial. Shared links depend on every bit of it.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Its state is one word, so that starting a trial costs no more than a draw.
#[derive(Clone, Debug, PartialEq)]
pub struct TrialStream(SplitMix64);

impl TrialStream {
    #[inline(always)]
    pub fn of(seed: u64, trial: u64) -> Self {
        let scrambled = |number| SplitMix64::seed_from_u64(number).next_u64();
        Self(SplitMix64::seed_from_u64(scrambled(scrambled(seed) ^ trial)))
    }

    #[inline(always)]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        crate::random::uniform_below(bound, || (self.word() >> 32) as u32)
    }

    /// A simulated `random()`.
    #[inline(always)]
    pub fn unit(&mut self) -> f64 {
        (self.word() >> 11) as i64 as f64 / (1u64 << 53) as f64
    }
}
