use super::Coins;
use crate::math::{Strategy, pascal_row};
use crate::model::prelude::*;
use crate::present::diagram::{Diagram, Hill, PascalEntry, PascalFall};

/// The slider's whole span fits.
const MOST_COINS_FALLING: u32 = 20;
const LARGEST_TABLE_SIDE: u32 = 10;

impl Coins {
    /// For at most 20 coins.
    pub fn fall(self, pairs: &Distribution) -> PascalFall {
        let entry = |(second_sides, outcomes): (u32, UBig)| PascalEntry {
            outcomes: outcomes.try_into().unwrap_or(u32::MAX),
            sum: self.sum(second_sides),
            cell: self.remainders(second_sides),
        };
        let best = Strategy::best(pairs).replies.iter().filter_map(|reply| Some((reply.hint, reply.guess?))).collect();
        PascalFall { row: (0..).zip(pascal_row(self.n)).map(entry).collect(), size: (self.m1, self.m2), best }
    }

    /// A row or a table that is too large to write out becomes bars, marked where the best guess is right.
    pub(super) fn picture(self, pairs: &Distribution) -> Diagram {
        if self.n <= MOST_COINS_FALLING && self.m1.max(self.m2) <= LARGEST_TABLE_SIDE {
            return Diagram::Pascal(self.fall(pairs));
        }
        let strategy = Strategy::best(pairs);
        let bar = |(second_sides, outcomes): (u32, UBig)| {
            let (hint, answer) = self.remainders(second_sides);
            (pairs.share_as_float(&outcomes), strategy.guess_after(hint) == Some(answer))
        };
        let shares = (0..).zip(pascal_row(self.n)).map(bar).collect();
        Diagram::Hill(Hill { first: 0, shares, caption: msg!("diagram-pascal-bars", c2 = self.c2) })
    }
}
