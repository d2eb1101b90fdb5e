//! A trial's code is twice its winner, plus one if the guess at any closed door wins.

use super::{Doors, DoorsHost, NEITHER_WINS, PRIZE_REVEALED, STAY_WINS, SWITCH_WINS};
use crate::random::{Draws, ZEROS, in_every_lane};
use crate::simulate::{Codes, Kernel};
use wide::u16x8;

impl Kernel for Doors {
    /// The prize, the pick, a spare door, each door to open, the door to switch to, any closed door.
    fn bounds(&self) -> Vec<u16> {
        let (doors, others) = (self.doors as u16, self.others() as u16);
        let spared = u16::from(self.host == DoorsHost::Knows);
        let openings = (others + 1..doors).rev().map(|closed| closed - spared);
        [doors, doors, doors - 1].into_iter().chain(openings).chain([others, others + 1]).collect()
    }

    fn codes(&self) -> usize {
        2 * PRIZE_REVEALED as usize + 1
    }

    /// Follows just one door: its place among the closed doors other than the pick. That is the
    /// prize's door, or, when the prize was picked, a random spare one. A knowing host passes over
    /// it, which leaves every set of empty doors equally likely to be opened.
    fn play_columns(&self, draws: &mut Draws, codes: &mut Codes) {
        // Comparisons give 0 or −1 in each lane, so adding one counts down.
        let (mut place, mut picked_prize, mut opened_it) = (draws.column(), ZEROS, ZEROS);
        draws.each(|at, pick| {
            picked_prize[at] = place[at].simd_eq(pick);
            place[at] += place[at].simd_gt(pick);
        });
        draws.each(|at, spare| place[at] = picked_prize[at].select(spare, place[at]));
        let host_guesses = if self.host == DoorsHost::Random { u16x8::MAX } else { u16x8::ZERO };
        for _ in 0..self.opened {
            draws.each(|at, opened| {
                opened_it[at] |= place[at].simd_eq(opened) & host_guesses;
                place[at] += place[at].simd_gt(opened);
            });
        }
        let [stay_wins, switch_wins, neither_wins, revealed] =
            [STAY_WINS, SWITCH_WINS, NEITHER_WINS, PRIZE_REVEALED].map(|winner| in_every_lane(2 * winner as u16));
        let own_door = in_every_lane(self.others() as u16);
        let codes = &mut codes.low;
        draws.each(|at, switch| {
            codes[at] = picked_prize[at].select(stay_wins, place[at].simd_eq(switch).select(switch_wins, neither_wins))
        });
        draws.each(|at, any| {
            let any_wins = any.simd_eq(picked_prize[at].select(own_door, place[at]));
            codes[at] = (opened_it[at] & !picked_prize[at]).select(revealed, codes[at] - any_wins);
        });
    }
}
