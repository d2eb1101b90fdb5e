use super::Problem;
use crate::input::quoted;
use crate::message::{Result, Value};
use serde::{Deserialize, Serialize};

/// All that a link or a worker needs to find a problem, or to make it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProblemId {
    pub name: String,
    /// The author's text, for a problem that is made at run time.
    pub code: Option<String>,
}

type Maker = fn(&str) -> Result<Problem>;

/// The problems that a page, a worker or the command knows.
#[derive(Clone, Default)]
pub struct Registry {
    listed: Vec<Problem>,
    makers: Vec<(&'static str, Maker)>,
}

impl ProblemId {
    pub fn listed(name: &str) -> Self {
        Self { name: name.into(), code: None }
    }
}

impl Registry {
    pub fn with(mut self, problem: Problem) -> Self {
        self.listed.push(problem);
        self
    }

    /// From now on, `NAME?code=…` is the problem that `make` makes of that text.
    pub fn with_maker(mut self, name: &'static str, make: Maker) -> Self {
        self.makers.push((name, make));
        self
    }

    pub fn listed(&self) -> &[Problem] {
        &self.listed
    }

    pub fn named(&self, name: &str) -> Result<&Problem> {
        self.listed.iter().find(|problem| problem.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            error!("unknown-problem", found = quoted(name), known = Value::list(self.listed.iter().map(Problem::name)))
        })
    }

    /// Whether a listed problem or a maker has this name.
    pub fn knows(&self, name: &str) -> bool {
        self.named(name).is_ok() || self.maker(name).is_some()
    }

    pub fn find(&self, id: &ProblemId) -> Result<Problem> {
        let Some(make) = self.maker(&id.name) else { return self.named(&id.name).cloned() };
        let mut problem = make(id.code.as_deref().unwrap_or(""))?;
        problem.id = id.clone();
        Ok(problem)
    }

    fn maker(&self, name: &str) -> Option<Maker> {
        self.makers.iter().find(|(known, _)| *known == name).map(|&(_, make)| make)
    }
}
