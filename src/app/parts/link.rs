//! A link's fragment, such as `coins?n=7&seed=42&lang=sk`. Small records in the store have this form too.

use crate::input::{Pairs, pairs_of};
use crate::model::{Problem, ProblemId};
use std::fmt;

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

    pub fn to_problem(problem: &ProblemId, parameters: Pairs) -> Self {
        Self { view: problem.name.clone(), pairs: parameters }.with_some("code", problem.code.as_ref())
    }

    /// What it names, if its view is a lab.
    pub fn problem_id(&self) -> ProblemId {
        ProblemId { name: self.view.clone(), code: self.get("code").map(Into::into) }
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

    /// Every value of a name that may repeat.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.pairs.iter().filter(move |(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    /// Those of a list with commas.
    pub fn numbers(&self, name: &str) -> Vec<u32> {
        self.get(name).unwrap_or("").split(',').map_while(|number| number.parse().ok()).collect()
    }

    pub fn with_numbers(self, name: &str, numbers: &[u32]) -> Self {
        self.with(name, numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
    }

    /// The pairs with these names, as they stand.
    pub fn picked(&self, is_wanted: impl Fn(&str) -> bool) -> Pairs {
        self.pairs.iter().filter(|(name, _)| is_wanted(name)).cloned().collect()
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

    pub fn parameters_of(&self, problem: &Problem) -> Pairs {
        self.picked(|name| problem.parameters.iter().any(|parameter| parameter.name == name))
    }

    pub fn with_some(mut self, name: &str, value: Option<impl ToString>) -> Self {
        self.put(name, value.map(|value| value.to_string()));
        self
    }

    pub fn with_flag(self, name: &str, is_on: bool) -> Self {
        self.with_some(name, is_on.then_some("1"))
    }

    /// A lab's link for a game's parameters.
    pub fn to_lab(problem: &str, parameters: Vec<(&str, u32)>) -> Self {
        parameters.into_iter().fold(Self::to(problem), |link, (name, value)| link.with(name, value))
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
