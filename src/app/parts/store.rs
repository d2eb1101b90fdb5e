//! What outlives the page, as texts by key. `www/js/store.js` fills it at the start and writes its changes.

use std::collections::BTreeMap;
use std::rc::Rc;

/// Keys that start so belong to one tab, and go when it closes.
const TAB: &str = "tab/";

#[derive(Clone, Default)]
pub struct Store {
    entries: BTreeMap<String, Rc<str>>,
    changed: Vec<String>,
}

impl Store {
    pub fn get(&self, key: &str) -> Option<&Rc<str>> {
        self.entries.get(key)
    }

    /// The entries whose keys start so, in order.
    pub fn under(&self, prefix: &str) -> Vec<(String, Rc<str>)> {
        let entries = self.entries.range(prefix.to_owned()..).take_while(|(key, _)| key.starts_with(prefix));
        entries.map(|(key, text)| (key.clone(), text.clone())).collect()
    }

    pub fn put(&mut self, key: &str, text: Option<Rc<str>>) {
        if self.get(key) != text.as_ref() {
            self.changed.retain(|changed| changed != key);
            self.changed.push(key.into());
            self.learn(key, text);
        }
    }

    /// Takes what the browser holds already.
    pub fn learn(&mut self, key: &str, text: Option<Rc<str>>) {
        match text {
            Some(text) => self.entries.insert(key.into(), text),
            None => self.entries.remove(key),
        };
    }

    pub fn in_tab(&self, key: &str) -> Option<&str> {
        self.get(&[TAB, key].concat()).map(|text| &**text)
    }

    pub fn put_in_tab(&mut self, key: &str, text: Option<&str>) {
        self.put(&[TAB, key].concat(), text.map(Rc::from));
    }

    /// Keeps a text for this tab, where no other can overwrite it, and for the tabs that have none of their own.
    pub fn keep(&mut self, key: &str, text: &str) {
        self.put_in_tab(key, Some(text));
        self.put(key, Some(text.into()));
    }

    pub fn kept(&self, key: &str) -> Option<&str> {
        self.in_tab(key).or_else(|| self.get(key).map(|text| &**text))
    }

    /// Whether anything here would outlive the tab.
    pub fn has_work(&self) -> bool {
        self.entries.keys().any(|key| !key.starts_with(TAB))
    }

    /// The keys that have changed since the last call, oldest first, with their texts.
    pub fn take_changes(&mut self) -> Vec<(String, Option<Rc<str>>)> {
        let changed = std::mem::take(&mut self.changed);
        changed.into_iter().map(|key| (self.get(&key).cloned(), key)).map(|(text, key)| (key, text)).collect()
    }
}
