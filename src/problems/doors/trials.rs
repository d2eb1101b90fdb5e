//! A trial hides the prize, points at a door, lets the host open doors one by one, and then tries
//! all three ways to guess: staying, switching to a random other door, and any closed door.

use super::cases::Round;
use super::{Doors, Host};
use crate::random::{Draws, Stream, ZEROS, in_every_lane};
use crate::simulate::{Game, Outcomes};
use wide::u16x8;

/// An outcome is one of these, plus one if the guess at any closed door wins.
pub const STAY_WINS: u32 = 0;
pub const SWITCH_WINS: u32 = 2;
pub const NEITHER_WINS: u32 = 4;
pub const PRIZE_REVEALED: u32 = 6;

impl Game for Doors {
    /// The prize, the pick, a spare door, each door to open, the door to switch to, any closed door.
    fn bounds(&self) -> Vec<u16> {
        let (doors, others) = (self.doors as u16, self.others() as u16);
        let spared = u16::from(self.host == Host::Knows);
        let openings = (others + 1..doors).rev().map(|closed| closed - spared);
        [doors, doors, doors - 1].into_iter().chain(openings).chain([others, others + 1]).collect()
    }

    fn outcomes(&self) -> usize {
        PRIZE_REVEALED as usize + 1
    }

    /// Follows just one door: its place among the closed doors other than the pick. That is the
    /// prize's door, or, when the prize was picked, a random spare one. A knowing host passes over
    /// it, which leaves every set of empty doors equally likely to be opened.
    fn play(&self, draws: &mut Draws, outcomes: &mut Outcomes) {
        // Comparisons give 0 or −1 in each lane, so adding one counts down.
        let (mut place, mut picked_prize, mut opened_it) = (draws.column(), ZEROS, ZEROS);
        draws.each(|at, pick| {
            picked_prize[at] = place[at].simd_eq(pick);
            place[at] += place[at].simd_gt(pick);
        });
        draws.each(|at, spare| place[at] = picked_prize[at].select(spare, place[at]));
        let host_guesses = if self.host == Host::Random { u16x8::MAX } else { u16x8::ZERO };
        for _ in 0..self.opened {
            draws.each(|at, opened| {
                opened_it[at] |= place[at].simd_eq(opened) & host_guesses;
                place[at] += place[at].simd_gt(opened);
            });
        }
        let [stay_wins, switch_wins, neither_wins, revealed, own_door] =
            [STAY_WINS, SWITCH_WINS, NEITHER_WINS, PRIZE_REVEALED, self.others()]
                .map(|code| in_every_lane(code as u16));
        let outcomes = &mut outcomes.low;
        draws.each(|at, switch| {
            outcomes[at] =
                picked_prize[at].select(stay_wins, place[at].simd_eq(switch).select(switch_wins, neither_wins))
        });
        draws.each(|at, any| {
            let any_wins = any.simd_eq(picked_prize[at].select(own_door, place[at]));
            outcomes[at] = (opened_it[at] & !picked_prize[at]).select(revealed, outcomes[at] - any_wins);
        });
    }

    fn play_plainly(&self, stream: &mut Stream) -> u32 {
        let (prize, pick) = (stream.between(1, self.doors), stream.between(1, self.doors));
        let may_open = |door: &u32| *door != pick && (*door != prize || self.host == Host::Random);
        let mut opened: Vec<u32> = (1..=self.doors).filter(may_open).collect();
        stream.shuffle(&mut opened);
        let mut closed = opened.split_off(self.opened as usize);
        if opened.contains(&prize) {
            return PRIZE_REVEALED;
        }
        if prize != pick && self.host == Host::Knows {
            closed.push(prize);
        }
        let switch = closed[stream.below(self.others()) as usize];
        closed.push(pick);
        let any = closed[stream.below(self.others() + 1) as usize];
        let winner = if prize == pick {
            STAY_WINS
        } else if prize == switch {
            SWITCH_WINS
        } else {
            NEITHER_WINS
        };
        winner + u32::from(any == prize)
    }
}

impl Round {
    /// The round that `play` plays with these draws, door by door.
    pub(super) fn of_draws(game: Doors, draws: &[u16]) -> Self {
        let (prize, pick) = (u32::from(draws[0]) + 1, u32::from(draws[1]) + 1);
        let mut closed: Vec<u32> = (1..=game.doors).filter(|&door| door != pick).collect();
        let spared = if prize == pick { closed[usize::from(draws[2])] } else { prize };
        let mut open = |&draw: &u16| {
            let passes_over = game.host == Host::Knows && closed[usize::from(draw)] >= spared;
            closed.remove(usize::from(draw) + usize::from(passes_over))
        };
        let opened = draws[3..draws.len() - 2].iter().map(&mut open).collect();
        Self { prize, pick, opened, switch: closed[usize::from(draws[draws.len() - 2])] }
    }
}
