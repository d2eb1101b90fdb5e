//! An arena of objects that is wiped after each trial.
//!
//! What exists when the first trial starts is frozen. A trial may change a frozen object, but the
//! original is then saved, so that the change can be examined and undone.

use super::{Assumption, Id, Kind, PyValue, nearest_float, words};
use crate::math::IBig;
use dashu_ratio::RBig;
use hashbrown::HashTable;
use std::cell::Cell;
use std::ops::Index;

const VALUE_BYTES: usize = 16;
const OBJECT_BYTES: usize = 160;
/// A reused object keeps a buffer of up to this many items, so that small trials never allocate.
const KEPT_CAPACITY: usize = 256;
/// The texts of one ASCII character, and then the empty one, are the first objects.
const EMPTY_TEXT: Id = 128;

#[derive(Clone, Debug, Default)]
pub struct Object {
    pub items: Vec<PyValue>,
    pub link: PyValue,
    pub payload: Payload,
    pub veil: Veil,
    /// The instruction that made a list or dict, or the counter behind a sum. Zero is none.
    pub site: u32,
    is_saved: bool,
    /// Whether a frozen object has been changed by more than a shuffle.
    pub is_edited: bool,
}

#[derive(Clone, Debug, Default)]
pub enum Payload {
    #[default]
    Empty,
    Text {
        text: String,
        is_ascii: bool,
    },
    Number(RBig),
    /// The hashes and positions of a large set's or dict's first entries.
    Lookup(HashTable<(u64, u32)>),
}

/// How much of an object has been forgotten.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Veil {
    #[default]
    Open,
    Order(Assumption),
    Everything(Assumption),
}

#[derive(Clone, Debug)]
pub struct Heap {
    objects: Vec<Object>,
    /// Objects from here on only wait to be used again.
    top: usize,
    free: Vec<Id>,
    frozen: usize,
    originals: Vec<(Id, Object)>,
    /// The first ones of `originals` are in use, and the others keep their buffers.
    saved: usize,
    /// An estimate of what has been made since the freeze and not collected.
    pub bytes: usize,
    pub work: Cell<u64>,
}

impl Default for Heap {
    fn default() -> Self {
        let texts = (0..128u8).map(|code| char::from(code).to_string()).chain([String::new()]);
        let object = |text| Object { payload: Payload::Text { text, is_ascii: true }, ..Object::default() };
        let objects: Vec<_> = texts.map(object).collect();
        let (top, work) = (objects.len(), Cell::new(0));
        Self { objects, top, free: Vec::new(), frozen: top, originals: Vec::new(), saved: 0, bytes: 0, work }
    }
}

impl Index<Id> for Heap {
    type Output = Object;

    #[inline(always)]
    fn index(&self, id: Id) -> &Object {
        &self.objects[id as usize]
    }
}

impl Object {
    pub fn values(&self) -> impl Iterator<Item = PyValue> {
        self.items.iter().copied().chain([self.link])
    }

    fn bytes(&self) -> usize {
        let payload = match &self.payload {
            Payload::Empty => 0,
            Payload::Text { text, .. } => text.len(),
            Payload::Number(number) => 8 * words(number),
            Payload::Lookup(lookup) => 24 * lookup.len(),
        };
        OBJECT_BYTES + VALUE_BYTES * self.items.len() + payload
    }
}

impl Heap {
    #[inline(always)]
    pub fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
    }

    /// An empty object.
    #[inline(never)]
    pub fn allocate(&mut self) -> Id {
        let id = self.vacancy();
        let payload = &mut self.objects[id as usize].payload;
        if !matches!(payload, Payload::Empty) {
            *payload = Payload::Empty;
        }
        id
    }

    #[inline(always)]
    fn vacancy(&mut self) -> Id {
        self.bytes += OBJECT_BYTES;
        self.spend(2);
        let id = self.free.pop().unwrap_or_else(|| {
            self.top += 1;
            self.top as Id - 1
        });
        match self.objects.get_mut(id as usize) {
            Some(object) if object.items.capacity() <= KEPT_CAPACITY => {
                object.items.clear();
                (object.link, object.veil, object.site) = (PyValue::Unbound, Veil::Open, 0);
            }
            Some(object) => *object = Object::default(),
            None => self.objects.push(Object::default()),
        }
        id
    }

    #[inline(always)]
    pub fn make(&mut self, kind: Kind, items: &[PyValue]) -> PyValue {
        self.make_from(kind, items.iter().copied())
    }

    /// Item by item, since copying a few bytes in bulk is slow in wasm.
    #[inline(always)]
    pub fn make_from(&mut self, kind: Kind, items: impl ExactSizeIterator<Item = PyValue>) -> PyValue {
        let id = self.allocate();
        self.count_items(items.len());
        let own = &mut self.objects[id as usize].items;
        for item in items {
            own.push(item);
        }
        PyValue::Ref(kind, id)
    }

    pub fn make_linked(&mut self, kind: Kind, items: &[PyValue], link: PyValue) -> PyValue {
        let made = self.make(kind, items);
        self.objects[made.id().unwrap_or_default() as usize].link = link;
        made
    }

    /// A new object with the same items, link and veil.
    pub fn copy(&mut self, source: Id) -> Id {
        let id = self.allocate();
        self.append_all(id, source);
        (self.objects[id as usize].link, self.objects[id as usize].veil) = (self[source].link, self[source].veil);
        id
    }

    pub fn append_all(&mut self, target: Id, source: Id) {
        self.count_items(self[source].items.len());
        let mut items = std::mem::take(&mut self.edit(target).items);
        if source == target {
            items.extend_from_within(..);
        } else {
            items.extend_from_slice(&self[source].items);
        }
        self.objects[target as usize].items = items;
    }

    #[inline(always)]
    pub fn count_items(&mut self, added: usize) {
        self.bytes += VALUE_BYTES * added;
        self.spend(added);
    }

    /// The text of one ASCII character.
    #[inline(always)]
    pub const fn letter(code: u8) -> PyValue {
        PyValue::Ref(Kind::Str, code as Id)
    }

    /// None where it would take a look at long texts.
    #[inline(always)]
    pub fn are_same_text(&self, a: Id, b: Id) -> Option<bool> {
        if a == b || a <= EMPTY_TEXT || b <= EMPTY_TEXT {
            return Some(a == b);
        }
        let (a, b) = (self.text(a).as_bytes(), self.text(b).as_bytes());
        (a.len() <= 16).then(|| a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a == b))
    }

    pub fn make_text(&mut self, new: &str) -> PyValue {
        match new.as_bytes() {
            [] => PyValue::Ref(Kind::Str, EMPTY_TEXT),
            [code] => Self::letter(*code),
            _ => {
                let id = self.vacancy();
                self.bytes += new.len();
                self.spend(new.len() / 8);
                match &mut self.objects[id as usize].payload {
                    Payload::Text { text, is_ascii } if text.capacity() <= KEPT_CAPACITY => {
                        new.clone_into(text);
                        *is_ascii = new.is_ascii();
                    }
                    payload => *payload = Payload::Text { text: new.into(), is_ascii: new.is_ascii() },
                }
                PyValue::Ref(Kind::Str, id)
            }
        }
    }

    pub fn make_number(&mut self, kind: Kind, number: RBig) -> PyValue {
        let id = self.vacancy();
        self.bytes += 8 * words(&number);
        self.objects[id as usize].payload = Payload::Number(number);
        PyValue::Ref(kind, id)
    }

    pub fn make_integer(&mut self, number: IBig) -> PyValue {
        i64::try_from(&number).map_or_else(|_| self.make_number(Kind::Big, number.into()), PyValue::Int)
    }

    #[inline(always)]
    pub fn text(&self, id: Id) -> &str {
        if let Payload::Text { text, .. } = &self[id].payload { text } else { "" }
    }

    #[inline(always)]
    pub fn is_ascii(&self, id: Id) -> bool {
        matches!(self[id].payload, Payload::Text { is_ascii: true, .. })
    }

    pub fn number(&self, id: Id) -> &RBig {
        static ZERO: RBig = RBig::ZERO;
        if let Payload::Number(number) = &self[id].payload { number } else { &ZERO }
    }

    /// The nearest float of a frozen number.
    #[inline(always)]
    pub fn known_float(&self, id: Id) -> Option<f64> {
        if let PyValue::Float(nearest) = self[id].link { Some(nearest) } else { None }
    }

    /// The exact value of any number but a `Float`.
    pub fn exact(&self, value: PyValue) -> Option<RBig> {
        match value {
            PyValue::Ref(kind, id) if kind.is_number() => Some(self.number(id).clone()),
            _ => value.small().map(RBig::from),
        }
    }

    #[inline(always)]
    pub fn edit(&mut self, id: Id) -> &mut Object {
        if self.is_frozen(id) {
            self.reorder(id).is_edited = true;
        }
        &mut self.objects[id as usize]
    }

    /// The items of an object that can be changed with no more ado.
    #[inline(always)]
    pub fn own_items(&mut self, id: Id) -> Option<&mut Vec<PyValue>> {
        let object = self.objects.get_mut(id as usize).filter(|_| id as usize >= self.frozen)?;
        if let Veil::Open = object.veil { Some(&mut object.items) } else { None }
    }

    /// For a change that keeps the same items.
    pub fn reorder(&mut self, id: Id) -> &mut Object {
        if self.is_frozen(id) && !self[id].is_saved {
            self.spend(self[id].items.len());
            if self.saved == self.originals.len() {
                self.originals.push(Default::default());
            }
            let ((saved_id, original), object) = (&mut self.originals[self.saved], &mut self.objects[id as usize]);
            original.items.clone_from(&object.items);
            (*saved_id, original.link, original.veil, original.site) = (id, object.link, object.veil, object.site);
            object.is_saved = true;
            self.saved += 1;
        }
        &mut self.objects[id as usize]
    }

    /// For a change that no program can see, or that is to outlast the trial.
    pub fn unwatched(&mut self, id: Id) -> &mut Object {
        &mut self.objects[id as usize]
    }

    #[inline(always)]
    pub fn is_frozen(&self, id: Id) -> bool {
        (id as usize) < self.frozen
    }

    /// The frozen objects that this trial has changed, each as it was.
    pub fn changed(&self) -> &[(Id, Object)] {
        &self.originals[..self.saved]
    }

    pub fn original(&self, id: Id) -> &Object {
        let saved = self[id].is_saved.then(|| self.changed().iter().find(|(saved, _)| *saved == id)).flatten();
        saved.map_or(&self[id], |(_, original)| original)
    }

    /// One more than the largest id in use.
    pub fn extent(&self) -> usize {
        self.top
    }

    pub fn freeze(&mut self) {
        self.objects.truncate(self.top);
        for object in &mut self.objects[self.frozen..] {
            if let Payload::Number(number) = &object.payload
                && words(number) == 1
            {
                object.link = PyValue::Float(nearest_float(number));
            }
        }
        self.free.clear();
        (self.frozen, self.bytes) = (self.top, 0);
    }

    /// Goes back to the moment of the freeze.
    #[inline(always)]
    pub fn reset(&mut self) {
        for (id, original) in &mut self.originals[..self.saved] {
            let object = &mut self.objects[*id as usize];
            std::mem::swap(&mut object.items, &mut original.items);
            (object.link, object.veil, object.site) = (original.link, original.veil, original.site);
            (object.payload, object.is_saved, object.is_edited) = (Payload::Empty, false, false);
        }
        if self.bytes > 1 << 20 {
            self.objects.truncate(self.frozen);
            self.originals.clear();
        }
        self.free.clear();
        (self.top, self.saved, self.bytes) = (self.frozen, 0, 0);
    }

    /// How often each object that is not frozen is referred to, from the roots or from changed frozen objects.
    /// A root may be what a dead register still holds, which at worst keeps some garbage.
    pub fn references(&self, roots: &[PyValue]) -> impl Fn(Id) -> u8 + use<> {
        let (mut counts, frozen) = (vec![0u8; self.top - self.frozen], self.frozen);
        let mut waiting: Vec<Id> = self.changed().iter().map(|(id, _)| *id).collect();
        let mut meet = |value: PyValue, waiting: &mut Vec<Id>| {
            if let Some(id) = value.id()
                && let Some(count) = counts.get_mut((id as usize).wrapping_sub(frozen))
            {
                waiting.extend((*count == 0).then_some(id));
                *count = count.saturating_add(1);
            }
        };
        roots.iter().for_each(|&root| meet(root, &mut waiting));
        while let Some(id) = waiting.pop() {
            self.spend(1 + self[id].items.len() / 4);
            self[id].values().for_each(|value| meet(value, &mut waiting));
        }
        move |id| counts.get((id as usize).wrapping_sub(frozen)).copied().unwrap_or(u8::MAX)
    }

    pub fn collect_garbage(&mut self, roots: &[PyValue]) {
        let references = self.references(roots);
        self.free.clear();
        self.spend(self.top - self.frozen);
        self.bytes = self.changed().iter().map(|(id, _)| self[*id].bytes()).sum();
        for id in (self.frozen as Id..self.top as Id).rev() {
            if references(id) == 0 {
                self.objects[id as usize] = Object::default();
                self.free.push(id);
            } else {
                self.bytes += self[id].bytes();
            }
        }
    }
}
