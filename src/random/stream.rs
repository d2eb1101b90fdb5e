use super::Random;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// One draw at a time: for the casino's dealer, generated games and the trials of a game without a kernel.
///
/// Ranges are cut here rather than by a library, whose method may change between versions.
#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The stream for part `index` of a seed's work, such as one game of a level.
    pub fn part(seed: u64, index: u64) -> Self {
        Self::new(SplitMix64::seed_from_u64(seed).next_u64() ^ index)
    }

    pub fn next_seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        <dyn Random>::shuffle(self, items);
    }
}

impl Random for Stream {
    fn below(&mut self, bound: u32) -> u32 {
        uniform_below(bound, || self.0.next_u32())
    }
}

/// Words that would favour some numbers are drawn again.
#[inline(always)]
pub fn uniform_below(bound: u32, mut word: impl FnMut() -> u32) -> u32 {
    loop {
        let product = u64::from(word()) * u64::from(bound);
        // The unfair words are fewer than the bound, so the division is seldom needed.
        if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
            return (product >> 32) as u32;
        }
    }
}
