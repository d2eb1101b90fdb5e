//! The usual wrong answers.

use super::{Doors, DoorsHost};
use crate::model::prelude::*;

impl Doors {
    pub fn slips(self, is_switching: bool) -> Vec<Slip> {
        let (n, closed) = (self.doors, self.doors - self.opened);
        if self.host == DoorsHost::Random {
            let knowing = Self { host: DoorsHost::Knows, ..self };
            let value = if is_switching { knowing.switch() } else { knowing.stay() };
            return vec![Slip::new(value, msg!("slip-doors-knowing"))];
        }
        let mut slips = vec![
            Slip::new(self.any_closed(), msg!("slip-doors-equal", n = n, closed = closed)),
            Slip::new(Fraction::new(1, 2u8), msg!("slip-doors-two-choices", n = n)),
        ];
        if is_switching {
            slips.push(Slip::new(self.stay(), msg!("slip-doors-unchanged")));
            slips.push(Slip::new(Fraction::new(n - 1, n), msg!("slip-doors-unshared", others = self.others())));
        }
        slips
    }
}
