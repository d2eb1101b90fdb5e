//! The equally likely cases, and the chance of each way to guess in closed form.

use super::{Doors, DoorsHost, NEITHER_WINS, PRIZE_REVEALED, STAY_WINS, SWITCH_WINS};
use crate::math::{Distribution, Fraction};

impl Doors {
    /// The closed doors that one could switch to.
    pub fn others(self) -> u32 {
        self.doors - self.opened - 1
    }

    /// The doors that may hide the prize in a round that counts. A guessing host has ruled some out.
    pub(super) fn hiding_places(self) -> u32 {
        if self.host == DoorsHost::Knows { self.doors } else { self.doors - self.opened }
    }

    /// A case is the prize's door, the door to switch to, and the guess at any closed door.
    pub(super) fn rounds(self) -> Distribution {
        let (others, elsewhere) = (self.others(), self.hiding_places() - 1);
        let winners = [(STAY_WINS, others), (SWITCH_WINS, elsewhere), (NEITHER_WINS, elsewhere * (others - 1))];
        let counted = winners.map(|(winner, cases)| [((winner, true), cases), ((winner, false), cases * others)]);
        let revealed = (self.doors - self.hiding_places()) * others * (others + 1);
        Distribution::new(counted.into_iter().flatten().chain([((PRIZE_REVEALED, false), revealed)]))
    }

    pub fn stay(self) -> Fraction {
        Fraction::new(1, self.hiding_places())
    }

    /// The chance of one particular other closed door.
    pub fn switch(self) -> Fraction {
        match self.host {
            DoorsHost::Knows => Fraction::new(self.doors - 1, self.doors * self.others()),
            DoorsHost::Random => self.any_closed(),
        }
    }

    /// The chance when the guess is drawn from all closed doors, the first pick included.
    pub fn any_closed(self) -> Fraction {
        Fraction::new(1, self.doors - self.opened)
    }
}
