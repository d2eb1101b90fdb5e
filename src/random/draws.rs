//! Uniform draws for 256 trials at a time.
//!
//! A 16-bit word `w` holds several draws: the high half of `w × bound` is a draw below `bound`, and
//! the low half is the word for the next one. If the bounds multiply to P, the draws are the digits
//! of ⌊w·P / 2¹⁶⌋, which is uniform once words with `w·P mod 2¹⁶ < 2¹⁶ mod P` are drawn again.

use super::lanes::Lanes;
use wide::u16x8;

pub const COLUMN_TRIALS: usize = 256;

/// One number for each of 256 trials.
pub type TrialColumn = [u16x8; COLUMN_TRIALS / 8];

pub const ZEROS: TrialColumn = [u16x8::ZERO; COLUMN_TRIALS / 8];

pub fn trials_of(column: &TrialColumn) -> &[u16; COLUMN_TRIALS] {
    bytemuck::cast_ref(column)
}

/// `u16x8::splat`, which a build for size would leave as a call inside the hot loops.
#[inline(always)]
pub fn in_every_lane(number: u16) -> u16x8 {
    bytemuck::cast([number; 8])
}

const WORDS: u32 = 1 << 16;

/// A word takes one more draw only while at most one word in 32 has to be drawn again.
const MOST_UNFAIR: u32 = WORDS / 32;

#[derive(Clone, Copy)]
struct Draw {
    bound: u16,
    /// On the first draw of a word, the product of all the bounds that it holds.
    fresh_word: Option<u32>,
}

pub struct Draws {
    plan: Vec<Draw>,
    position: usize,
    lanes: Lanes,
    words: TrialColumn,
    watched: Option<usize>,
    seen: Vec<u16>,
}

impl Draws {
    /// Plans for trials that each draw one number below each of `bounds`, in that order.
    pub fn new(bounds: &[u16]) -> Self {
        let mut plan: Vec<Draw> = Vec::with_capacity(bounds.len());
        let mut word_start = 0;
        for &bound in bounds {
            let shared =
                plan.get(word_start).and_then(|first| first.fresh_word).map(|product| product * u32::from(bound));
            if let Some(product) = shared.filter(|&product| product <= WORDS && WORDS % product <= MOST_UNFAIR) {
                plan[word_start].fresh_word = Some(product);
                plan.push(Draw { bound, fresh_word: None });
            } else {
                word_start = plan.len();
                plan.push(Draw { bound, fresh_word: Some(bound.into()) });
            }
        }
        Self { plan, position: 0, lanes: Lanes::for_block(0, 0), words: ZEROS, watched: None, seen: Vec::new() }
    }

    pub fn start_block(&mut self, seed: u64, block: u64) {
        self.lanes = Lanes::for_block(seed, block);
        self.position = 0;
    }

    /// From now on, remembers the draws of one of the 256 trials.
    pub fn watch(&mut self, trial: usize) {
        self.watched = Some(trial);
    }

    pub fn into_watched(self) -> Vec<u16> {
        self.seen
    }

    /// Hands out the next draw of each trial, eight at a time, with their place in a column.
    /// After the last bound, the next 256 trials begin.
    #[inline(always)]
    pub fn each(&mut self, mut take: impl FnMut(usize, u16x8)) {
        let bound = in_every_lane(self.advance());
        for at in 0..self.words.len() {
            take(at, self.words[at].mul_keep_high(bound));
            self.words[at] *= bound;
        }
    }

    pub fn column(&mut self) -> TrialColumn {
        let mut column = ZEROS;
        self.sum_into(&mut column, 1);
        column
    }

    /// Replaces `sums` by each trial's sum of its next draws.
    pub fn sum_into(&mut self, sums: &mut TrialColumn, mut draws: u32) {
        let mut kept = u16x8::ZERO;
        while draws > 0 {
            if draws >= 4 && self.has_four_alike() {
                self.add_four_alike(sums, kept);
                draws -= 4;
            } else {
                self.each(|at, draw| sums[at] = (sums[at] & kept) + draw);
                draws -= 1;
            }
            kept = u16x8::MAX;
        }
    }

    /// Whether the next four draws share a word and a bound, which is then at most 16.
    fn has_four_alike(&self) -> bool {
        let Some([first, second, third, fourth]) = self.plan[self.position..].first_chunk() else { return false };
        let follows = |step: &Draw| step.bound == first.bound && step.fresh_word.is_none();
        self.watched.is_none() && follows(second) && follows(third) && follows(fourth)
    }

    /// Adds the same four draws as `each` would give, without a high multiplication, which wasm lacks.
    ///
    /// Each step has wᵢ·b = drawᵢ·2¹⁶ + wᵢ₊₁, so the draws add up to (b·w₀ + (b − 1)(w₁ + w₂ + w₃) − w₄) / 2¹⁶.
    /// The words' top bytes give that to within a quarter, and rounding makes it exact.
    fn add_four_alike(&mut self, sums: &mut TrialColumn, kept: u16x8) {
        let bound = in_every_lane(self.advance());
        self.position = (self.position + 3) % self.plan.len();
        let (one_less, half) = (bound - u16x8::ONE, in_every_lane(128));
        for (at, sum) in sums.iter_mut().enumerate() {
            let w0 = self.words[at];
            let w1 = w0 * bound;
            let w2 = w1 * bound;
            let w3 = w2 * bound;
            self.words[at] = w3 * bound;
            let middle = (w1 >> 8u32) + (w2 >> 8u32) + (w3 >> 8u32);
            *sum =
                (*sum & kept) + (((w0 >> 8u32) * bound + middle * one_less - (self.words[at] >> 8u32) + half) >> 8u32);
        }
    }

    /// Gets the words ready for the next draw, and gives its bound.
    fn advance(&mut self) -> u16 {
        let Draw { bound, fresh_word } = self.plan[self.position];
        self.position = if self.position + 1 == self.plan.len() { 0 } else { self.position + 1 };
        if let Some(product) = fresh_word {
            self.draw_fair_words(product);
        }
        if let Some(trial) = self.watched {
            self.seen.push(((u32::from(trials_of(&self.words)[trial]) * u32::from(bound)) >> 16) as u16);
        }
        bound
    }

    fn draw_fair_words(&mut self, product: u32) {
        let unfair = in_every_lane((WORDS % product) as u16);
        let product = in_every_lane(product as u16);
        let is_unfair = |word: u16x8| (word * product).simd_lt(unfair);
        let mut lanes = self.lanes;
        // Noting the vectors to mend, and mending them afterwards, keeps a guessed branch out of this loop.
        let mut to_mend = 0u32;
        for (index, word) in self.words.iter_mut().enumerate() {
            *word = lanes.next();
            to_mend |= u32::from(is_unfair(*word).any()) << index;
        }
        while to_mend != 0 {
            let index = to_mend.trailing_zeros();
            let word = &mut self.words[index as usize];
            *word = is_unfair(*word).select(lanes.next(), *word);
            to_mend ^= u32::from(!is_unfair(*word).any()) << index;
        }
        self.lanes = lanes;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_at_once_are_the_four_draws_for_every_word() {
        for bound in 1..=16 {
            for first in (0..=u16::MAX).step_by(COLUMN_TRIALS) {
                let at_words = || Draws {
                    plan: vec![Draw { bound, fresh_word: None }; 4],
                    words: bytemuck::cast::<[u16; COLUMN_TRIALS], _>(std::array::from_fn(|trial| first + trial as u16)),
                    ..Draws::new(&[])
                };
                let (mut fast, mut slow, mut fast_sums, mut slow_sums) = (at_words(), at_words(), ZEROS, ZEROS);
                fast.add_four_alike(&mut fast_sums, u16x8::ZERO);
                (0..4).for_each(|_| slow.each(|at, draw| slow_sums[at] += draw));
                assert_eq!((fast_sums, fast.words), (slow_sums, slow.words));
            }
        }
    }
}
