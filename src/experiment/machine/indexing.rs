//! `a[key]`: reading, setting and deleting items and slices.

use super::contents::range_length;
use super::{Flow, Halt, Machine};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Id, Kind};

/// The first position, the step and the number of positions.
#[derive(Clone, Copy)]
struct Stride(i64, i64, u64);

impl Stride {
    fn positions(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.2 as i64).map(move |index| (self.0 + index * self.1) as usize)
    }
}

impl Machine {
    /// A position among `length` items, which may count from the end.
    pub fn index(&mut self, key: PyValue, length: u64) -> Flow<u64> {
        let index = match key {
            Int(_) | Bool(_) | Ref(Kind::Big, _) => self.count(key)?,
            _ => return Err(self.blame(&[key], error!("wrong-index", found = key.type_name()))),
        };
        let position = if index < 0 { length.checked_sub(index.unsigned_abs()) } else { Some(index as u64) };
        let position = position.filter(|&position| position < length);
        position.ok_or_else(|| self.quoting(key, |index| error!("index-out-of-range", index = index, length = length)))
    }

    fn stride(&self, slice: Id, length: u64) -> Flow<Stride> {
        self.ends(slice, length).map(|[start, stop, step]| Stride(start, step, range_length(start, stop, step)))
    }

    /// A slice's start, stop and step within this many items.
    fn ends(&self, slice: Id, length: u64) -> Flow<[i64; 3]> {
        let [start, stop, step] = [0, 1, 2].map(|part| match self.heap[slice].items[part] {
            Nil => Ok(None),
            end @ (Int(_) | Bool(_) | Ref(Kind::Big, _)) => self.count(end).map(Some),
            end => Err(self.blame(&[end], error!("wrong-index", found = end.type_name()))),
        });
        let (step, length) = (step?.unwrap_or(1), length.min(i64::MAX as u64) as i64);
        if step == 0 {
            return Err(error!("wrong-value", function = "[::]", found = 0).into());
        }
        let (low, high) = if step > 0 { (0, length) } else { (-1, length - 1) };
        let within = |end: i64| if end < 0 { end + length } else { end }.clamp(low, high);
        let (first, last) = if step > 0 { (low, high) } else { (high, low) };
        Ok([start?.map_or(first, within), stop?.map_or(last, within), step])
    }

    #[inline(never)]
    pub fn get_item(&mut self, collection: PyValue, key: PyValue, is_adding: bool) -> Flow {
        match (collection, key) {
            (Ref(kind, id), _) if kind.is_dict() => match self.lookup(id, key)? {
                Some(value) => Ok(value),
                None => self.missing(kind, id, key, is_adding),
            },
            (Ref(Kind::Range, id), Ref(Kind::Slice, slice)) => {
                let (start, step, length) = self.range_parts(id);
                let at = |index: i64| i64::try_from(i128::from(start) + i128::from(index) * i128::from(step)).ok();
                let [first, last, every] = self.ends(slice, length)?;
                match [at(first), at(last), step.checked_mul(every)] {
                    [Some(start), Some(stop), Some(step)] => {
                        Ok(self.heap.make(Kind::Range, &[start, stop, step].map(Int)))
                    }
                    _ => Err(self.range_too_large()),
                }
            }
            (Ref(kind @ (Kind::List | Kind::Tuple | Kind::Str), id), Ref(Kind::Slice, slice)) => {
                let stride = self.stride(slice, self.length(collection)?)?;
                self.part(kind, id, stride).map(|part| self.sited(part))
            }
            (Ref(Kind::List | Kind::Tuple, id), _) => {
                let at = self.index(key, self.heap[self.ordered(id)?].items.len() as u64)?;
                self.look_first(self.heap[id].items[at as usize])
            }
            (Ref(Kind::Str, id), _) => {
                let at = self.index(key, self.length(collection)?)?;
                self.part(Kind::Str, id, Stride(at as i64, 1, 1))
            }
            (Ref(Kind::Range, id), _) => {
                let (start, step, length) = self.range_parts(id);
                Ok(Int(start.wrapping_add((self.index(key, length)? as i64).wrapping_mul(step))))
            }
            _ => Err(self.blame(&[collection], error!("not-indexable", found = collection.type_name()))),
        }
    }

    fn missing(&mut self, kind: Kind, dict: Id, key: PyValue, is_adding: bool) -> Flow {
        match (kind, self.heap[dict].link) {
            (Kind::Counter, _) => Ok(Int(0)),
            (Kind::DefaultDict, factory) if !factory.is_absent() => {
                if !is_adding {
                    self.forbid_in_unordered_loop()?;
                }
                let value = self.call_back(factory, &[])?;
                self.put(kind, dict, &[key, value]).map(|()| value)
            }
            _ => Err(self.missing_key(key)),
        }
    }

    pub fn missing_key(&mut self, key: PyValue) -> Halt {
        self.quoting(key, |key| error!("missing-key", key = key))
    }

    fn part(&mut self, kind: Kind, id: Id, stride: Stride) -> Flow {
        let Stride(first, step, count) = stride;
        match kind {
            Kind::Str if self.heap.is_ascii(id) && count == 1 => Ok(self
                .heap
                .make_text(char::from(self.heap.text(id).as_bytes()[first as usize]).encode_utf8(&mut [0; 4]))),
            Kind::Str => {
                let text = self.heap.text(id);
                let part: String = if self.heap.is_ascii(id) {
                    stride.positions().map(|at| char::from(text.as_bytes()[at])).collect()
                } else {
                    self.spend(text.len())?;
                    let letters: Vec<char> = text.chars().collect();
                    stride.positions().map(|at| letters[at]).collect()
                };
                self.spend(part.len())?;
                self.make_text(&part)
            }
            _ if count == self.heap[id].items.len() as u64 && step == 1 => Ok(Ref(kind, self.heap.copy(id))),
            _ => {
                let (id, part) = (self.ordered(id)?, self.heap.allocate());
                stride.positions().try_for_each(|at| self.push(part, self.heap[id].items[at]))?;
                Ok(Ref(kind, part))
            }
        }
    }

    pub fn range_too_large(&self) -> Halt {
        super::errors::too_large(error!("number-too-large", limit = 18))
    }

    pub fn set_item(&mut self, collection: PyValue, key: PyValue, value: PyValue) -> Flow<()> {
        match (collection, key) {
            (Ref(kind, id), _) if kind.is_dict() => self.put(kind, id, &[key, value]),
            (Ref(Kind::List, id), Ref(Kind::Slice, slice)) => self.set_slice(id, slice, value),
            (Ref(Kind::List, id), _) => {
                let at = self.index(key, self.heap[self.ordered(id)?].items.len() as u64)?;
                self.heap.edit(id).items[at as usize] = value;
                Ok(())
            }
            _ => Err(self.unchangeable(collection)),
        }
    }

    fn set_slice(&mut self, list: Id, slice: Id, value: PyValue) -> Flow<()> {
        let source = self.gather(value)?;
        if self.heap[slice].items == [Nil; 3] {
            let copy = self.heap.copy(source);
            self.replacing(Ref(Kind::List, list), Ref(Kind::List, copy), true);
            return self.check_length(0);
        }
        let (new, length) =
            (self.heap[self.ordered(source)?].items.clone(), self.heap[self.ordered(list)?].items.len());
        let stride @ Stride(first, step, count) = self.stride(slice, length as u64)?;
        self.check_length(length - count as usize + new.len())?;
        self.spend(length)?;
        self.heap.count_items(new.len());
        let items = &mut self.heap.edit(list).items;
        if step == 1 {
            items.splice(first as usize..first as usize + count as usize, new);
        } else if count == new.len() as u64 {
            stride.positions().zip(new).for_each(|(at, item)| items[at] = item);
        } else {
            return Err(error!("cannot-unpack", wanted = count, found = new.len()).into());
        }
        Ok(())
    }

    pub(super) fn delete_item(&mut self, collection: PyValue, key: PyValue) -> Flow<()> {
        match (collection, key) {
            (Ref(kind, id), _) if kind.is_dict() => match self.take(kind, id, key)? {
                None if kind != Kind::Counter => Err(self.missing_key(key)),
                _ => Ok(()),
            },
            (Ref(Kind::List, id), Ref(Kind::Slice, slice)) if self.heap[slice].items == [Nil; 3] => {
                self.clear(id);
                Ok(())
            }
            (Ref(Kind::List, id), _) => {
                let length = self.heap[self.ordered(id)?].items.len() as u64;
                let stride = match key {
                    Ref(Kind::Slice, slice) => self.stride(slice, length)?,
                    _ => Stride(self.index(key, length)? as i64, 1, 1),
                };
                let items = &mut self.heap.edit(id).items;
                stride.positions().for_each(|at| items[at] = Unbound);
                items.retain(|item| !matches!(item, Unbound));
                self.spend(length as usize / 2)
            }
            _ => Err(self.unchangeable(collection)),
        }
    }

    fn unchangeable(&self, value: PyValue) -> Halt {
        self.blame(&[value], error!("unchangeable", found = value.type_name()))
    }
}
