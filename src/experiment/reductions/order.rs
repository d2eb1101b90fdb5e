//! A list or dict whose order is never seen is kept sorted, under a veil, so that it stands for all its orders.

use crate::experiment::machine::{Flow, Halt, Machine};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Assumption, Id, Kind, Veil};

/// The site of a collection whose order is known to matter.
const ORDERED: u32 = u32::MAX;

impl Machine {
    /// Notes that the current instruction has made a list or a dict. Assumptions are made site by site.
    #[inline(always)]
    pub fn sited(&mut self, value: PyValue) -> PyValue {
        if self.is_solving()
            && let Ref(kind, id) = value
            && (kind == Kind::List || kind.is_dict())
            && self.heap[id].site == 0
            && !self.heap.is_frozen(id)
        {
            self.put_in_order(id);
        }
        value
    }

    /// An order that the current instruction gives may matter, even if the one before did not.
    pub fn put_in_order(&mut self, id: Id) {
        if self.is_solving() {
            let site = self.pc as u32 + 1;
            self.heap.edit(id).site = if self.assumptions.holds(Assumption::Unordered(site)) { site } else { ORDERED };
        }
    }

    /// When a state is taken. Tells whether the entries may be sorted.
    pub fn forget_order(&mut self, kind: Kind, id: Id) -> bool {
        let object = &self.heap[id];
        let may_veil = object.items.len() > kind.stride() && !matches!(object.site, 0 | ORDERED);
        let is_sortable = |&item: &PyValue| self.heap.is_simple(item) || item.of(Kind::Card).is_some();
        match object.veil {
            _ if kind == Kind::Set => true,
            Veil::Open if !may_veil => false,
            Veil::Everything(_) => false,
            _ if !object.items.iter().step_by(kind.stride()).all(is_sortable) => false,
            Veil::Order(_) => true,
            Veil::Open => {
                self.heap.edit(id).veil = Veil::Order(Assumption::Unordered(object.site));
                true
            }
        }
    }

    /// For a loop that any order suits. It goes through a copy, which taking a state does not sort again.
    pub fn unordered_cursor(&mut self, kind: Kind, id: Id) -> Flow<Option<[PyValue; 3]>> {
        self.turn_cards_over(Ref(kind, id))?;
        if !self.is_solving() || !(Kind::List..=Kind::Items).contains(&kind) {
            return Ok(None);
        }
        let items = self.gather(Ref(kind, id))?;
        let Veil::Order(assumption) = self.heap[items].veil else { return Ok(None) };
        let items = self.in_any_order(Ref(Kind::List, items))?;
        let copy = self.heap.copy(items);
        // The link makes a second reference, which keeps the loop from adding to what it goes through.
        (self.heap.edit(copy).veil, self.heap.edit(copy).link) = (Veil::Open, Ref(kind, id));
        Ok(Some([Ref(Kind::Tuple, copy), Int(0), Veiled(assumption)]))
    }

    /// The veil over the items of a loop that is running in the current call, if there is one.
    #[inline(always)]
    pub fn unordered_loop(&self) -> Option<Assumption> {
        if self.is_solving() { self.find_unordered_loop() } else { None }
    }

    fn find_unordered_loop(&self) -> Option<Assumption> {
        let loops = &self.program.code_at(self.pc).order_free;
        loops.iter().filter(|(ops, _)| ops.contains(&self.pc)).find_map(|(_, cursor)| {
            if let Veiled(assumption) = self.stack[cursor.at(self.base) + 2] { Some(assumption) } else { None }
        })
    }

    /// For what looks pure in the source, but has an effect.
    #[inline]
    pub fn forbid_in_unordered_loop(&self) -> Flow<()> {
        self.unordered_loop().map_or(Ok(()), |assumption| Err(Halt::Observed(assumption)))
    }

    /// Adding texts or lists depends on their order.
    pub fn check_added(&self, amount: PyValue) -> Flow<()> {
        if amount.is_number() || amount.is_counted() { Ok(()) } else { self.forbid_in_unordered_loop() }
    }

    /// A collection that such a loop fills is in a forgotten order too, and the loop must have no way to read it.
    pub fn disorder(&mut self, collection: PyValue, appends: bool) -> Flow<()> {
        let (Some(assumption), Ref(kind, id)) = (self.unordered_loop(), collection) else { return Ok(()) };
        if self.live_references()(id) != 1 {
            return Err(Halt::Observed(assumption));
        }
        if self.heap[id].veil == Veil::Open && (kind.is_dict() || (kind == Kind::List && appends)) {
            self.heap.edit(id).veil = Veil::Order(assumption);
        }
        Ok(())
    }
}
