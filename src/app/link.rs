//! The state in a link's fragment, such as `coins?n=7&seed=42&lang=sk`.

use crate::problems::pairs_of;
use crate::problems::parameters::Pairs;
use std::fmt;

/// The names that every view takes.
pub const OPTIONS: [&str; 9] = ["lang", "theme", "seed", "trials", "input", "predict", "exercise", "show", "embed"];

/// What `show` chooses from.
pub const PANELS: [&str; 8] = ["rules", "controls", "answer", "chart", "simulation", "table", "why", "exercises"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub view: String,
    pub pairs: Pairs,
}

impl Default for Link {
    fn default() -> Self {
        Self::to("solve")
    }
}

impl Link {
    pub fn to(view: &str) -> Self {
        Self { view: view.to_owned(), pairs: Vec::new() }
    }

    pub fn parse(fragment: &str) -> Self {
        let fragment = fragment.trim_start_matches('#');
        let (view, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let view = if view.is_empty() { "solve" } else { view };
        Self { view: view.to_ascii_lowercase(), pairs: pairs_of(query) }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.pairs.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// An attribute with no value counts as on, as in HTML.
    pub fn is_on(&self, name: &str) -> bool {
        matches!(self.get(name), Some("1" | "" | "true"))
    }

    pub fn shows(&self, panel: &str) -> bool {
        self.get("show").is_none_or(|panels| panels.split(',').any(|shown| shown.trim().eq_ignore_ascii_case(panel)))
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.put(name, Some(value.to_string()));
    }

    pub fn remove(&mut self, name: &str) {
        self.put(name, None);
    }

    /// Sets a value in its old place, or removes it.
    pub fn put(&mut self, name: &str, value: Option<String>) {
        let place = self.pairs.iter().position(|(known, _)| known == name).unwrap_or(self.pairs.len());
        self.pairs.retain(|(known, _)| known != name);
        if let Some(value) = value {
            self.pairs.insert(place, (name.to_owned(), value));
        }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value);
        self
    }

    /// Takes over another link's language, theme and frame.
    pub fn dressed_like(mut self, other: &Link) -> Self {
        for name in ["lang", "theme", "embed"] {
            self.put(name, other.get(name).map(str::to_owned));
        }
        self
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.pairs).finish();
        let view: String = form_urlencoded::byte_serialize(self.view.as_bytes()).collect();
        // Commas are legal in a fragment, and `show` reads better with them.
        if query.is_empty() { f.write_str(&view) } else { write!(f, "{view}?{}", query.replace("%2C", ",")) }
    }
}
