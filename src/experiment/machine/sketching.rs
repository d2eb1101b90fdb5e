//! A value in a few words, for a reader. It looks behind no veil and turns no card, so it changes no result.

use super::Machine;
use crate::experiment::values::Kind;
use crate::experiment::values::PyValue::{self, *};

const MOST_ITEMS: usize = 12;
const DEPTH: usize = 2;

impl Machine {
    /// None for what would tell a reader nothing, such as a function or a deck that lies face down.
    pub fn sketched(&mut self, value: PyValue) -> Option<String> {
        written(self, value, DEPTH)
    }
}

fn written(machine: &mut Machine, value: PyValue, depth: usize) -> Option<String> {
    let value = machine.witness(machine.face_of(value));
    let (kind, id, brackets) = match value {
        Ref(kind @ Kind::List, id) => (kind, id, ['[', ']']),
        Ref(kind @ Kind::Tuple, id) => (kind, id, ['(', ')']),
        Ref(kind, id) if kind == Kind::Set || kind.is_dict() => (kind, id, ['{', '}']),
        Nil | Bool(_) | Int(_) | Float(_) | Ref(Kind::Big | Kind::Decimal | Kind::Fraction | Kind::Str, _) => {
            return machine.repr(value).ok().map(|text| crate::input::quoted(&text));
        }
        _ => return None,
    };
    let (items, depth) = (machine.heap[id].items.clone(), depth.checked_sub(1)?);
    let mut entry = |entry: &[PyValue]| {
        entry
            .iter()
            .map(|&item| written(machine, item, depth))
            .collect::<Option<Vec<_>>>()
            .map(|parts| parts.join(": "))
    };
    let entries: Vec<_> = items.chunks(kind.stride()).take(MOST_ITEMS).map(&mut entry).collect();
    if !entries.is_empty() && entries.iter().all(Option::is_none) {
        return None;
    }
    let more = (items.len() > MOST_ITEMS * kind.stride()).then_some("…");
    let entries: Vec<_> = entries.iter().map(|entry| entry.as_deref().unwrap_or("?")).chain(more).collect();
    Some(format!("{}{}{}", brackets[0], entries.join(", "), brackets[1]))
}
