//! Lazy shuffles. A shuffled list holds cards that lie face down, and a card gets its value from the pool
//! only when it is looked at. Equal values of the pool are one branch.

use crate::experiment::machine::{Flow, Machine, Phase};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Id, Kind, Veil};
use dashu_ratio::RBig;

impl Machine {
    pub fn deals_lazily(&self) -> bool {
        self.is_solving() && self.assumptions.reductions.shuffles
    }

    /// A pool of these items, whose cards are not put back.
    pub fn pool_of(&mut self, mut items: Vec<PyValue>) -> PyValue {
        items.iter_mut().for_each(|item| *item = self.face_of(*item));
        items.sort_by(|&a, &b| self.heap.card_order(a, b));
        let runs = items.chunk_by(|&a, &b| self.heap.is_same_card(a, b));
        let entries: Vec<_> = runs.flat_map(|run| [run[0], Int(run.len() as i64)]).collect();
        self.heap.make_linked(Kind::Pool, &entries, Bool(false))
    }

    /// Puts cards of the pool in place of the list's items.
    pub fn deal(&mut self, list: Id, pool: PyValue, count: usize) -> Flow<()> {
        self.assumptions.has_cards = true;
        self.clear(list);
        (0..count).try_for_each(|_| {
            let card = self.heap.make_linked(Kind::Card, &[], pool);
            self.push(list, card)
        })
    }

    /// In a trace, hides each item that has just been drawn in a card of its own, and takes back the list's draws.
    pub fn lay_face_down(&mut self, list: Id, drawn: usize) {
        let Some(log) = self.walk.log.as_mut().filter(|_| self.phase == Phase::Tracing) else { return };
        log.truncate(log.len().saturating_sub(drawn));
        self.assumptions.has_cards = true;
        for at in 0..self.heap[list].items.len() {
            let pool = self.pool_of(vec![self.heap[list].items[at]]);
            self.heap.edit(list).items[at] = self.heap.make_linked(Kind::Card, &[], pool);
        }
    }

    /// Cards that are still face down go back into the pool if nothing else holds them, so that shuffling
    /// in a loop comes back to the same state.
    pub fn shuffle_lazily(&mut self, list: Id) -> Flow<()> {
        let items = self.heap[list].items.clone();
        let hidden: Vec<Id> = items.iter().filter_map(|&item| self.face_of(item).of(Kind::Card)).collect();
        let is_sole_holder = hidden.is_empty() || {
            let references = self.live_references();
            items
                .iter()
                .filter_map(|item| item.of(Kind::Card))
                .chain(hidden.iter().copied())
                .all(|card| references(card) == 1)
        };
        let link_of = |item: &PyValue| item.of(Kind::Card).map(|card| self.heap[card].link);
        if is_sole_holder && hidden.len() == items.len() && items.iter().all(|item| link_of(item) == link_of(&items[0]))
        {
            // Cards that all lie face down are as shuffled as they can be.
            self.heap.edit(list).veil = Veil::Open;
            return Ok(());
        }
        let pool = self.pool_of(self.whole_deck(list).filter(|_| is_sole_holder).unwrap_or(items));
        self.deal(list, pool, self.heap[list].items.len())
    }

    /// The list's items in some order, if those that are face down are all that is left of one pool.
    pub fn whole_deck(&self, list: Id) -> Option<Vec<PyValue>> {
        let faces = self.heap[list].items.iter().map(|&item| self.face_of(item));
        let (mut hidden, mut items): (Vec<_>, Vec<_>) = faces.partition(|face| face.of(Kind::Card).is_some());
        let pool_of = |card: &PyValue| card.id().and_then(|card| self.heap[card].link.of(Kind::Pool));
        let Some(pool) = hidden.first().and_then(pool_of) else { return Some(items) };
        hidden.retain(|card| pool_of(card) == Some(pool));
        hidden.sort_by_key(|card| card.id());
        hidden.dedup();
        if self.heap[pool].link != Bool(false) || items.len() + hidden.len() != self.heap[list].items.len() {
            return None;
        }
        for entry in self.heap[pool].items.chunks(2) {
            items.extend(std::iter::repeat_n(entry[0], entry[1].small()? as usize));
        }
        self.heap.spend(items.len());
        (items.len() == self.heap[list].items.len()).then_some(items)
    }

    /// The value of a card that has been turned over, and anything else as it is.
    #[inline]
    pub fn face_of(&self, mut item: PyValue) -> PyValue {
        while let Ref(Kind::Card, card) = item
            && self.heap[card].link.of(Kind::Pool).is_none()
        {
            item = self.heap[card].link;
        }
        item
    }

    /// An item of a list, turned over if it is a card.
    #[inline(always)]
    pub fn look(&mut self, item: PyValue) -> Flow {
        if let Ref(Kind::Card, _) = item { self.turn_over(item, false) } else { Ok(item) }
    }

    /// The same in an instruction that has changed nothing yet.
    #[inline(always)]
    pub fn look_first(&mut self, item: PyValue) -> Flow {
        if let Ref(Kind::Card, _) = item { self.turn_over(item, true) } else { Ok(item) }
    }

    pub fn look_at_all(&mut self, list: Id, is_first: bool) -> Flow<()> {
        for at in 0..if self.assumptions.has_cards { self.heap[list].items.len() } else { 0 } {
            if let card @ Ref(Kind::Card, _) = self.heap[list].items[at] {
                self.heap.edit(list).items[at] = self.turn_over(card, is_first)?;
            }
        }
        Ok(())
    }

    /// Ahead of an instruction that reads a whole list, so that states merge between its cards.
    #[inline]
    pub fn turn_cards_over(&mut self, value: PyValue) -> Flow<()> {
        value.of(Kind::List).filter(|_| self.assumptions.has_cards).map_or(Ok(()), |list| self.look_at_all(list, true))
    }

    /// A pool may hold the cards of an earlier one.
    fn turn_over(&mut self, mut item: PyValue, is_first: bool) -> Flow {
        while let Ref(Kind::Card, card) = self.face_of(item) {
            if is_first {
                self.pause()?;
            }
            item = self.draw_from(self.heap[card].link.id().unwrap_or_default())?;
            self.heap.edit(card).link = item;
        }
        Ok(self.face_of(item))
    }

    /// The pool's `link` is True if cards are put back, and a range if that is what they come from.
    pub fn draw_from(&mut self, pool: Id) -> Flow {
        if let Ref(Kind::Range, range) = self.heap[pool].link {
            let (start, step, count) = self.range_parts(range);
            return self.draw_in_range(start, step, count);
        }
        let at = if self.is_solving() { 2 * self.branch(self.heap[pool].items.len() as u64 / 2)? } else { 0 };
        let (entries, is_put_back) = (&self.heap[pool].items, self.heap[pool].link == Bool(true));
        let (value, weight, mut weights) = (entries[at], entries[at + 1], entries.iter().skip(1).step_by(2));
        self.spend(entries.len() / 2)?;
        match (weight, weights.clone().try_fold(0i64, |total, weight| total.checked_add(weight.small()?))) {
            (Int(count), Some(total)) => self.walk.weigh(count as u64, total as u64),
            _ => {
                let exact = |weight: PyValue| self.heap.exact(weight).unwrap_or_default();
                let total = weights
                    .try_fold(RBig::ZERO, |total, &weight| self.spend_on(&[&total]).map(|()| total + exact(weight)))?;
                self.walk.weigh_exactly(&(exact(weight) / total));
            }
        }
        match weight {
            _ if is_put_back => {}
            Int(count @ 2..) => self.heap.edit(pool).items[at + 1] = Int(count - 1),
            _ => _ = self.heap.edit(pool).items.drain(at..at + 2),
        }
        Ok(if value.of(Kind::Card).is_some() { value } else { self.drawn(value) })
    }
}
