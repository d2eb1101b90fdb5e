//! One order for all values, which never fails. Sets iterate in it, and the solver keeps bags in it.

use super::{Heap, Kind, PyValue, words};
use PyValue::*;
use dashu_ratio::RBig;
use std::cmp::Ordering;

/// A tuple with more parts than this is not worth sorting by.
const SIMPLE_PARTS: usize = 64;

impl Heap {
    /// Python's order where it has one. Both values must be simple, or have been accepted as keys.
    pub fn canonical(&self, a: PyValue, b: PyValue) -> Ordering {
        self.spend(1);
        match (a, b) {
            (Int(a), Int(b)) => a.cmp(&b),
            (Label { id: a, .. }, Label { id: b, .. }) => a.cmp(&b),
            (Ref(Kind::Str, a), Ref(Kind::Str, b)) => {
                self.spend(self.text(a).len().min(self.text(b).len()) / 32);
                self.text(a).cmp(self.text(b))
            }
            (Ref(kind @ (Kind::Tuple | Kind::Range), a), Ref(other, b)) if kind == other => {
                let (a, b) = (&self[a].items, &self[b].items);
                let difference = a.iter().zip(b).map(|(&a, &b)| self.canonical(a, b)).find(|order| order.is_ne());
                difference.unwrap_or(a.len().cmp(&b.len()))
            }
            _ if a.is_number() && b.is_number() => self.position(a).cmp(&self.position(b)),
            _ => rank(a).cmp(&rank(b)),
        }
    }

    fn position(&self, number: PyValue) -> (i8, RBig) {
        let position = match number {
            Float(float) => RBig::try_from(float).map_or((if float < 0.0 { -1 } else { 1 }, RBig::ZERO), |at| (0, at)),
            _ => (0, self.exact(number).unwrap_or_default()),
        };
        self.spend(4 * words(&position.1).pow(2));
        position
    }

    /// Whether no program could tell two simple values apart. `1` and `True` are equal, but not identical.
    pub fn identical(&self, a: PyValue, b: PyValue) -> bool {
        match (a, b) {
            _ if a == b => true,
            (Ref(kind, x), Ref(other, y)) if kind == other && kind <= Kind::Range => {
                let (xs, ys) = (&self[x].items, &self[y].items);
                self.canonical(a, b).is_eq() && xs.iter().zip(ys).all(|(&x, &y)| self.identical(x, y))
            }
            _ => false,
        }
    }

    /// An order for any values, in which those that are the same card come together.
    #[inline(always)]
    pub fn card_order(&self, a: PyValue, b: PyValue) -> Ordering {
        self.spend(1);
        if let (Int(a), Int(b)) = (a, b) { a.cmp(&b) } else { self.order_of_other_cards(a, b) }
    }

    fn order_of_other_cards(&self, a: PyValue, b: PyValue) -> Ordering {
        match (self.is_simple(a), self.is_simple(b)) {
            (true, true) => self.canonical(a, b).then_with(|| self.number_types(a).cmp(&self.number_types(b))),
            (false, false) => (rank(a), a.id()).cmp(&(rank(b), b.id())),
            (a_is_simple, b_is_simple) => b_is_simple.cmp(&a_is_simple),
        }
    }

    /// Whether it cannot matter which of two items is drawn.
    pub fn is_same_card(&self, a: PyValue, b: PyValue) -> bool {
        a == b || (self.is_simple(a) && self.is_simple(b) && self.identical(a, b))
    }

    /// Whether a value is small, cannot change, and has nothing forgotten in it but labels.
    #[inline]
    pub fn is_simple(&self, value: PyValue) -> bool {
        matches!(value, Int(_) | Label { .. }) || self.number_types(value).is_some()
    }

    /// Whether it cannot matter which comes first: equal ones are identical, and no comparison of tuples can fail.
    pub fn are_distinct_or_identical(&self, values: &[PyValue]) -> bool {
        self.spend(values.len());
        let types = values.iter().try_fold(0, |types, &value| match value {
            Int(_) | Label { .. } => Some(types | 1),
            Ref(Kind::Tuple, _) => None,
            _ => Some(types | self.number_types(value)?),
        });
        types.is_some_and(|types| types.count_ones() <= 1)
            || values.iter().all(|&value| self.is_simple(value) && self.have_same_types(value, values[0]))
    }

    fn have_same_types(&self, a: PyValue, b: PyValue) -> bool {
        let items = |value: PyValue| value.of(Kind::Tuple).map_or(&[][..], |tuple| &self[tuple].items);
        a.type_name() == b.type_name()
            && items(a).len() == items(b).len()
            && items(a).iter().zip(items(b)).all(|(&a, &b)| self.have_same_types(a, b))
    }

    /// A bit for each type of number in a simple value.
    fn number_types(&self, value: PyValue) -> Option<u8> {
        self.types_within(value, &mut { SIMPLE_PARTS })
    }

    fn types_within(&self, value: PyValue, room: &mut usize) -> Option<u8> {
        *room = room.checked_sub(1)?;
        match value {
            Nil | Ref(Kind::Str, _) => Some(0),
            Int(_) | Label { .. } | Ref(Kind::Big, _) => Some(1),
            Bool(_) => Some(2),
            Ref(Kind::Decimal, _) => Some(4),
            Ref(Kind::Fraction, _) => Some(8),
            Ref(Kind::Tuple, id) => {
                self[id].items.iter().try_fold(0, |types, &item| Some(types | self.types_within(item, room)?))
            }
            _ => None,
        }
    }

    /// The range of some label in a key.
    pub fn label_within(&self, key: PyValue) -> Option<u32> {
        match key {
            Label { range, .. } => Some(range),
            Ref(Kind::Tuple, id) => self[id].items.iter().find_map(|&item| self.label_within(item)),
            _ => None,
        }
    }
}

fn rank(value: PyValue) -> (u8, u32) {
    match value {
        Unbound | Nil | Veiled(_) => (0, 0),
        Bool(_) | Int(_) | Float(_) => (1, 0),
        Ref(kind, _) if kind.is_number() => (1, 0),
        Label { id, .. } => (2, id),
        Function(code) => (3, code),
        Native(native) => (4, native.into()),
        Module(module) => (5, module.into()),
        Foreign(name) => (6, name),
        Ref(kind, id) => (7 + kind as u8, id),
    }
}
