//! A text that the reader works on, with its earlier versions.
//!
//! The versions lie in the store under `SLOT/NUMBER`, oldest first, and `SLOT` itself names the current one.
//! A tab types only over a version that it made, so two tabs never cost each other anything.

use super::{Context, Store};
use std::rc::Rc;

/// The slot of the text that the casino grades, which the start view fills too.
pub const TRANSCRIPT: &str = "transcript";

const MOST_VERSIONS: usize = 40;
/// Room for the longest text twice over, and more.
const MOST_BYTES: usize = 70 << 20;

/// An edit that removes this much, or half of the text, can be undone as a replacement can.
const LARGE_REMOVAL: usize = 200;
const SMALLEST_REMOVAL: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Typing, which goes on in one version.
    Edit,
    /// More of the same game, which takes nothing away.
    Extend,
    /// A sample. The next one takes its place, so that trying many pushes no work out.
    Sample,
    Replace,
}

pub struct Draft {
    slot: String,
    text: Rc<str>,
    /// The key of this text. None for one that came from a link, or is a default.
    version: Option<String>,
    last_change: Option<Change>,
}

impl Draft {
    /// The slot's current version, or `default` if it has none.
    pub fn open(slot: &str, default: &str, store: &Store) -> Self {
        let mut draft = Self { slot: slot.into(), text: default.into(), version: None, last_change: None };
        let (versions, current) = (draft.versions(store), store.kept(slot));
        if let Some((key, text)) = versions.iter().find(|(key, _)| Some(key.as_str()) == current).or(versions.last()) {
            (draft.version, draft.text) = (Some(key.clone()), text.clone());
        }
        draft
    }

    pub fn open_pinned(slot: &str, default: &str, store: &mut Store) -> Self {
        let draft = Self::open(slot, default, store);
        draft.pin(store);
        draft
    }

    /// From now on this tab comes back to this version, whatever other tabs write.
    pub fn pin(&self, store: &mut Store) {
        if let Some(key) = &self.version {
            store.put_in_tab(&self.slot, Some(key));
        }
    }

    pub fn text(&self) -> &Rc<str> {
        &self.text
    }

    pub fn is_stored(&self) -> bool {
        self.version.is_some()
    }

    /// Shows a text that is nobody's work yet. It is stored once it is changed.
    pub fn show(&mut self, text: &str) {
        if *self.text != *text {
            (self.text, self.version, self.last_change) = (text.into(), None, None);
        }
    }

    /// Turns to the newest version that fits, unless the current one does. Returns whether there is one.
    pub fn find(&mut self, fits: &dyn Fn(&str) -> bool, store: &mut Store) -> bool {
        let version = self.versions(store).into_iter().rfind(|(_, text)| fits(text));
        fits(&self.text) || self.turn_to(version, store)
    }

    /// Takes up what another tab has written, if this one has written nothing. Returns whether the text changed.
    pub fn follow(&mut self, store: &Store) -> bool {
        let current = Self::open(&self.slot, &self.text, store);
        let is_news = store.in_tab(&self.slot).is_none() && current.text != self.text;
        if is_news {
            *self = current;
        }
        is_news
    }

    pub fn change(&mut self, text: Rc<str>, change: Change, cx: &mut Context) {
        if text == self.text {
            return;
        }
        let goes_on = match change {
            Change::Edit => self.last_change == Some(change) && !removes_much(&self.text, &text),
            Change::Extend => true,
            Change::Sample => self.last_change == Some(change),
            Change::Replace => false,
        };
        let is_untouched = self.version.as_ref().and_then(|key| cx.store.get(key)) == Some(&self.text);
        if !(goes_on && is_untouched) {
            self.secure(cx);
            self.version = None;
        }
        (self.text, self.last_change) = (text, Some(change));
        self.write(cx);
    }

    pub fn can_undo(&self, store: &Store) -> bool {
        self.earlier(store).is_some()
    }

    pub fn can_redo(&self, store: &Store) -> bool {
        self.later(store).is_some()
    }

    pub fn undo(&mut self, cx: &mut Context) {
        let earlier = self.earlier(&cx.store);
        if self.version.is_none() {
            self.secure(cx);
        }
        self.turn_to(earlier, &mut cx.store);
    }

    pub fn redo(&mut self, cx: &mut Context) {
        self.turn_to(self.later(&cx.store), &mut cx.store);
    }

    fn versions(&self, store: &Store) -> Vec<(String, Rc<str>)> {
        store.under(&format!("{}/", self.slot))
    }

    fn earlier(&self, store: &Store) -> Option<(String, Rc<str>)> {
        let is_earlier = |key: &String| self.version.as_ref().is_none_or(|own| key < own);
        let mut versions = self.versions(store).into_iter();
        versions.rfind(|(key, text)| is_earlier(key) && *text != self.text && !text.is_empty())
    }

    fn later(&self, store: &Store) -> Option<(String, Rc<str>)> {
        let own = self.version.as_ref()?;
        self.versions(store).into_iter().find(|(key, text)| key > own && *text != self.text)
    }

    fn turn_to(&mut self, version: Option<(String, Rc<str>)>, store: &mut Store) -> bool {
        let Some((key, text)) = version else { return false };
        store.keep(&self.slot, &key);
        (self.version, self.text, self.last_change) = (Some(key), text, None);
        true
    }

    /// Makes the text the newest version, so that one Undo brings it back whatever other tabs have written.
    fn secure(&mut self, cx: &mut Context) {
        if !self.text.is_empty() && self.versions(&cx.store).last().is_none_or(|(_, newest)| *newest != self.text) {
            self.version = None;
            self.write(cx);
        }
    }

    fn write(&mut self, cx: &mut Context) {
        let key = self.version.take().unwrap_or_else(|| self.new_key(cx));
        cx.store.put(&key, Some(self.text.clone()));
        cx.store.keep(&self.slot, &key);
        self.version = Some(key);
        self.drop_oldest(&mut cx.store);
    }

    /// The random end keeps apart two tabs that write at the same moment.
    fn new_key(&self, cx: &mut Context) -> String {
        let newest = self.versions(&cx.store).pop();
        let number = newest.and_then(|(key, _)| key[self.slot.len() + 1..].split('-').next()?.parse::<u32>().ok());
        format!("{}/{:09}-{}", self.slot, number.unwrap_or(0) + 1, cx.fresh_seed())
    }

    fn drop_oldest(&self, store: &mut Store) {
        let mut bytes = 0;
        for (count, (key, text)) in (1..).zip(self.versions(store).into_iter().rev()) {
            bytes += text.len();
            if (count > MOST_VERSIONS || bytes > MOST_BYTES) && Some(&key) != self.version.as_ref() {
                store.put(&key, None);
            }
        }
    }
}

/// A slot for work that belongs to a text, such as the output for one input. The hash is FNV-1a, and must stay so.
pub fn slot_for(kind: &str, text: &str) -> String {
    let hash = text
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{kind}-{hash}")
}

fn removes_much(old: &str, new: &str) -> bool {
    let same_start = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
    let (old_rest, new_rest) = (&old.as_bytes()[same_start..], &new.as_bytes()[same_start..]);
    let same_end = old_rest.iter().rev().zip(new_rest.iter().rev()).take_while(|(a, b)| a == b).count();
    old_rest.len() - same_end >= (old.len() / 2).clamp(SMALLEST_REMOVAL, LARGE_REMOVAL)
}
