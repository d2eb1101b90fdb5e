use super::{Doors, DoorsHost};
use crate::model::prelude::*;
use crate::present::diagram::{Area, AreaRow, Diagram, Tone};

impl Doors {
    /// Each door's share of the chance, before the host opens any and after.
    pub fn shares(self) -> Diagram {
        let area = |name, parts, each, tone| Area { name, parts, each, tone };
        let at_first = || Fraction::new(1, self.doors);
        let mut before = vec![area(msg!("diagram-your-door"), 1, at_first(), Tone::Own)];
        if self.host == DoorsHost::Knows {
            before.push(area(msg!("diagram-other-doors"), self.doors - 1, at_first(), Tone::Good));
        } else {
            before.push(area(msg!("diagram-closed-doors"), self.others(), at_first(), Tone::Good));
            before.push(area(msg!("diagram-void-doors"), self.opened, at_first(), Tone::Idle));
        }
        let after = vec![
            area(msg!("diagram-your-door"), 1, self.stay(), Tone::Own),
            area(msg!("diagram-closed-doors"), self.others(), self.switch(), Tone::Best),
        ];
        Diagram::Areas(vec![
            AreaRow { title: msg!("diagram-doors-before"), areas: before },
            AreaRow { title: msg!("diagram-doors-after", k = self.opened), areas: after },
        ])
    }
}
