//! Cursors, which `for` keeps in three registers, and the lazy iterators that are built on them.

use super::glance::next_item;
use super::{Flow, Machine};
use crate::experiment::bytecode::Slot;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Heap, Id, Kind, Veil};
use ruff_python_ast::Operator;

/// A range is its end, its next number and its step. Anything else is its source, a position, and then:
/// True to go backwards, the size that a set or dict must keep, or the veil over the items' order.
pub type Cursor = [PyValue; 3];

impl Machine {
    pub(super) fn open_cursor(&mut self, cursor: Slot, source: PyValue, any_order: bool) -> Flow<()> {
        let started = self.start_cursor(source, any_order)?;
        self.stack[cursor.at(self.base)..][..3].copy_from_slice(&started);
        Ok(())
    }

    pub fn start_cursor(&mut self, source: PyValue, any_order: bool) -> Flow<Cursor> {
        let Ref(kind, id) = source else { return Err(self.not_iterable(source)) };
        if any_order && let Some(cursor) = self.unordered_cursor(kind, id)? {
            return Ok(cursor);
        }
        Ok(match kind {
            Kind::Range => [1, 0, 2].map(|part| self.heap[id].items[part]),
            Kind::List | Kind::Tuple | Kind::Str => [source, Int(0), Nil],
            Kind::Set => {
                let sorted = self.in_order(source)?;
                self.heap.edit(sorted).link = source;
                [Ref(Kind::Tuple, sorted), Int(0), Int(self.length(source)? as i64)]
            }
            _ if kind.is_dict() || kind.is_view() => [source, Int(0), Int(self.length(source)? as i64)],
            _ if kind.is_iterator() => [source, Nil, Nil],
            _ => return Err(self.not_iterable(source)),
        })
    }

    fn not_iterable(&self, value: PyValue) -> super::Halt {
        self.blame(&[value], error!("not-iterable", found = value.type_name()))
    }

    pub fn iterator(&mut self, source: PyValue) -> Flow {
        match source {
            Ref(kind, _) if kind.is_iterator() => Ok(source),
            _ => self.start_cursor(source, false).map(|cursor| self.heap.make(Kind::Iterator, &cursor)),
        }
    }

    #[inline(never)]
    pub(super) fn next_of_cursor(&mut self, at: usize) -> Flow<Option<PyValue>> {
        if let Ref(kind @ (Kind::Enumerate | Kind::Zip), id) = self.stack[at] {
            return self.pull(kind, id, true);
        }
        let mut cursor = [self.stack[at], self.stack[at + 1], self.stack[at + 2]];
        let item = self.advance(&mut cursor, true)?;
        self.stack[at + 1] = cursor[1];
        Ok(item)
    }

    /// `is_first` says that the instruction has changed nothing yet.
    #[inline]
    pub(super) fn advance(&mut self, cursor: &mut Cursor, is_first: bool) -> Flow<Option<PyValue>> {
        let (item, next) = match *cursor {
            [Int(end), Int(next), Int(step)] => {
                ((if step > 0 { next < end } else { next > end }).then_some(Int(next)), next.saturating_add(step))
            }
            [Ref(Kind::List | Kind::Tuple, id), Int(at), extra] => {
                if let Int(size) = extra {
                    self.check_size(self.heap[id].link, size)?;
                }
                let item = usize::try_from(at).ok().and_then(|at| self.heap[id].items.get(at).copied());
                if self.heap[id].veil != Veil::Open {
                    self.ordered(id)?;
                }
                let item = item.map(|item| if is_first { self.look_first(item) } else { self.look(item) });
                (item.transpose()?, if matches!(extra, Bool(true)) { at - 1 } else { at + 1 })
            }
            [Ref(Kind::Str, id), Int(at), _] => {
                let letter = self.heap.text(id).get(at as usize..).and_then(|rest| rest.chars().next());
                let item = letter.map(|letter| self.heap.make_text(letter.encode_utf8(&mut [0; 4])));
                (item, at + letter.map_or(0, char::len_utf8) as i64)
            }
            [source @ Ref(kind, id), Int(at), Int(size)] => {
                self.check_size(source, size)?;
                let dict = self.ordered(self.viewed(kind, id))?;
                ((at < size).then(|| self.entry(kind, dict, 2 * at as usize)), at + 1)
            }
            [Ref(kind, id), Nil, _] if kind.is_iterator() => return self.pull(kind, id, is_first),
            _ => return Ok(None),
        };
        // What has ended stays so, even if its list grows.
        cursor[1] = if item.is_some() { Int(next) } else { Bool(false) };
        Ok(item)
    }

    fn check_size(&self, collection: PyValue, size: i64) -> Flow<()> {
        if self.length(collection)? == size as u64 { Ok(()) } else { Err(error!("changed-size").into()) }
    }

    /// The next item of an iterator.
    pub fn pull(&mut self, kind: Kind, id: Id, is_first: bool) -> Flow<Option<PyValue>> {
        self.spend(4)?;
        self.forbid_in_unordered_loop()?;
        let function = self.heap[self.unveiled(id)?].link;
        match kind {
            Kind::Iterator => {
                let mut cursor = [0, 1, 2].map(|part| self.heap[id].items[part]);
                let item = self.advance(&mut cursor, is_first)?;
                self.heap.edit(id).items[1] = cursor[1];
                Ok(item)
            }
            Kind::Generator => self.resume(id),
            Kind::Enumerate => {
                let Some(item) = self.pull_part(id, 0, is_first)? else { return Ok(None) };
                self.heap.edit(id).link = match function {
                    Int(number) if let Some(next) = number.checked_add(1) => Int(next),
                    _ => self.operate(Operator::Add, false, function, Int(1))?,
                };
                Ok(Some(self.heap.make(Kind::Tuple, &[function, item])))
            }
            Kind::Filter => {
                while let Some(item) = self.pull_part(id, 0, false)? {
                    let verdict = if function == Nil { item } else { self.call_back(function, &[item])? };
                    if self.truth(verdict)? {
                        return Ok(Some(item));
                    }
                }
                Ok(None)
            }
            _ => {
                let mut items = super::calls::Operands::new();
                for part in 0..self.heap[id].items.len() {
                    let Some(item) = self.pull_part(id, part, is_first && part == 0)? else { return Ok(None) };
                    items.push(item);
                }
                match kind {
                    Kind::Map => self.call_back(function, &items).map(Some),
                    _ => Ok((!items.is_empty()).then(|| self.heap.make(Kind::Tuple, &items))),
                }
            }
        }
    }

    /// Before a state is taken: what a loop has passed is no longer needed, if only the loop holds its list.
    pub fn drop_passed_items(&mut self, live: &[(usize, Slot, usize)]) {
        let is_cursor = |&&(at, slot, pc): &&(usize, Slot, usize)| {
            matches!(self.stack[at], Ref(..)) && self.program.code_at(pc).cursors.contains(&slot)
        };
        let mut cursors: Vec<usize> = live.iter().filter(is_cursor).map(|&(at, ..)| at).collect();
        cursors.retain(|&at| self.stack[at].id().is_some_and(|source| !self.heap.is_frozen(source)));
        if cursors.is_empty() {
            return;
        }
        let references = self.live_references();
        let trim = |heap: &mut Heap, cursor: &[PyValue]| match *cursor {
            [Ref(Kind::List | Kind::Tuple, id), Int(passed), extra] if references(id) == 1 && extra != Bool(true) => {
                let items = &mut heap.edit(id).items;
                items.drain(..items.len().min(passed as usize));
                Int(0)
            }
            _ => cursor[1],
        };
        for at in cursors {
            self.stack[at + 1] = trim(&mut self.heap, &self.stack[at..at + 3]);
            let Ref(Kind::Enumerate | Kind::Zip, outer) = self.stack[at] else { continue };
            for inner in self.heap[outer].items.clone().into_iter().filter_map(|inner| inner.of(Kind::Iterator)) {
                let cursor = self.heap[inner].items.clone();
                self.heap.edit(inner).items[1] = trim(&mut self.heap, &cursor);
            }
        }
    }

    /// Iterators within iterators use the host's stack, as callbacks do.
    #[inline(always)]
    fn pull_part(&mut self, outer: Id, part: usize, is_first: bool) -> Flow<Option<PyValue>> {
        let Ref(kind, id) = self.heap[outer].items[part] else { return Ok(None) };
        if kind == Kind::Iterator {
            self.spend(2)?;
            return next_item(&mut self.heap, id).map_or_else(|| self.pull(kind, id, is_first), |item| Ok(Some(item)));
        }
        self.check_callback()?;
        self.callbacks += 1;
        let item = self.pull(kind, id, false)?;
        self.callbacks -= 1;
        Ok(item)
    }
}
