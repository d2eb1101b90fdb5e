/// A source of chance. A trial gets all its luck from one.
pub trait Random {
    /// A uniform number in `0..bound`.
    fn below(&mut self, bound: u32) -> u32;

    /// A uniform number in `low..=high`.
    fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high - low + 1)
    }
}

impl dyn Random + '_ {
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize].clone()
    }

    /// Draws an item without putting it back.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> T {
        items.remove(self.below(items.len() as u32) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// Gives again the draws that a kernel made, each with the bound that it was drawn below.
pub struct Recording(pub std::vec::IntoIter<(u16, u16)>);

impl Random for Recording {
    fn below(&mut self, bound: u32) -> u32 {
        let draw = self.0.next().filter(|&(_, drawn_below)| u32::from(drawn_below) == bound);
        draw.expect("a game and its kernel make the same draws").0.into()
    }
}
