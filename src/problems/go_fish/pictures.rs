use super::FirstAsk;
use crate::present::diagram::{Area, AreaRow, Diagram, Tone};

impl FirstAsk {
    /// The opponent's possible hands, by their number of the wanted cards.
    pub fn shares(self) -> Diagram {
        let hands = self.hands();
        let area = |(cards, tone)| Area {
            name: msg!("first-ask-cards", cards = cards),
            parts: 1,
            each: hands.chance(cards),
            tone,
        };
        let areas = (0..=self.wanted()).zip([Tone::Idle, Tone::Good, Tone::Better, Tone::Best]).map(area).collect();
        Diagram::Areas(vec![AreaRow { title: msg!("diagram-hands"), areas }])
    }
}
