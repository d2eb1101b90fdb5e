//! Uniform draws for 256 trials at a time.
//!
//! A 16-bit word `w` holds several draws: the high half of `w × bound` is a draw below `bound`, and
//! the low half is the word for the next one. If the bounds multiply to P, the draws are the digits
//! of ⌊w·P / 2¹⁶⌋, which is uniform once words with `w·P mod 2¹⁶ < 2¹⁶ mod P` are drawn again.

use super::lanes::Lanes;
use wide::u16x8;

pub const COLUMN_TRIALS: usize = 256;

/// One number for each of 256 trials.
pub type Column = [u16x8; COLUMN_TRIALS / 8];

pub const ZEROS: Column = [u16x8::ZERO; COLUMN_TRIALS / 8];

pub fn trials_of(column: &Column) -> &[u16; COLUMN_TRIALS] {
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
struct Step {
    bound: u16,
    /// On the first draw of a word, the product of all the bounds that it holds.
    fresh_word: Option<u32>,
}

pub struct Draws {
    plan: Vec<Step>,
    position: usize,
    lanes: Lanes,
    words: Column,
    watched: Option<usize>,
    seen: Vec<u16>,
}

impl Draws {
    /// Plans for trials that each draw one number below each of `bounds`, in that order.
    pub fn new(bounds: &[u16]) -> Self {
        let mut plan: Vec<Step> = Vec::with_capacity(bounds.len());
        let mut word_start = 0;
        for &bound in bounds {
            let shared =
                plan.get(word_start).and_then(|first| first.fresh_word).map(|product| product * u32::from(bound));
            if let Some(product) = shared.filter(|&product| product <= WORDS && WORDS % product <= MOST_UNFAIR) {
                plan[word_start].fresh_word = Some(product);
                plan.push(Step { bound, fresh_word: None });
            } else {
                word_start = plan.len();
                plan.push(Step { bound, fresh_word: Some(bound.into()) });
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

    /// The next draw of each trial, eight at a time. After the last bound, the next 256 trials begin.
    /// Take all of them, since taking a draw is what moves its word on.
    #[inline(always)]
    pub fn next_draws(&mut self) -> impl Iterator<Item = u16x8> {
        let bound = in_every_lane(self.advance());
        self.words.iter_mut().map(
            #[inline(always)]
            move |word| {
                let draw = word.mul_keep_high(bound);
                *word *= bound;
                draw
            },
        )
    }

    pub fn column(&mut self) -> Column {
        self.sum_of(1)
    }

    /// Each trial's sum of its next draws.
    pub fn sum_of(&mut self, draws: u32) -> Column {
        let mut sums = ZEROS;
        for _ in 0..draws {
            for (draw, sum) in self.next_draws().zip(&mut sums) {
                *sum += draw;
            }
        }
        sums
    }

    /// Gets the words ready for the next draw, and gives its bound.
    fn advance(&mut self) -> u16 {
        let Step { bound, fresh_word } = self.plan[self.position];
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
