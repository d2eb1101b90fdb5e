//! The chance of each way to guess, in closed form.

use super::{Doors, Host};
use crate::math::Fraction;

impl Doors {
    /// The closed doors that one could switch to.
    pub fn others(self) -> u32 {
        self.doors - self.opened - 1
    }

    pub fn stay(self) -> Fraction {
        match self.host {
            Host::Knows => Fraction::new(1, self.doors),
            Host::Random => self.any_closed(),
        }
    }

    /// The chance of one particular other closed door.
    pub fn switch(self) -> Fraction {
        match self.host {
            Host::Knows => Fraction::new(self.doors - 1, self.doors * self.others()),
            Host::Random => self.any_closed(),
        }
    }

    /// The chance when the guess is drawn from all closed doors, the first pick included.
    pub fn any_closed(self) -> Fraction {
        Fraction::new(1, self.doors - self.opened)
    }
}
