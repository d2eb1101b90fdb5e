use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use wide::{u16x8, u64x2};

/// What SplitMix64 adds to its state for each word, which lets us jump to any word.
const SPLITMIX_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// Two xoshiro256++ generators side by side, whose 128 bits are read as eight 16-bit words.
#[derive(Clone, Copy)]
pub struct Lanes([u64x2; 4]);

impl Lanes {
    /// Block `b` takes the words `8b..8b + 8` of one SplitMix64 sequence, so no two blocks share a state.
    pub fn for_block(seed: u64, block: u64) -> Self {
        let start = SplitMix64::seed_from_u64(seed).next_u64();
        let mut words =
            SplitMix64::seed_from_u64(start.wrapping_add(block.wrapping_mul(8).wrapping_mul(SPLITMIX_STEP)));
        Self(std::array::from_fn(|_| u64x2::from_array([words.next_u64(), words.next_u64()])))
    }

    #[inline(always)]
    pub fn next(&mut self) -> u16x8 {
        let [a, b, c, d] = self.0;
        let sum = a + d;
        let result = ((sum << 23u32) | (sum >> 41u32)) + a;
        let (c, d) = (c ^ a, d ^ b);
        self.0 = [a ^ d, b ^ c, c ^ (b << 17u32), (d << 45u32) | (d >> 19u32)];
        bytemuck::cast(result)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_xoshiro::Xoshiro256PlusPlus;

    #[test]
    fn each_half_is_the_reference_generator() {
        let mut lanes = Lanes::for_block(7, 3);
        let mut references =
            [0, 1].map(|half| Xoshiro256PlusPlus::from_seed(bytemuck::cast(lanes.0.map(|word| word.to_array()[half]))));
        for _ in 0..100 {
            assert_eq!(bytemuck::cast::<_, [u64; 2]>(lanes.next()), references.each_mut().map(Rng::next_u64));
        }
    }
}
