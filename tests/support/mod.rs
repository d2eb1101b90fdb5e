//! The problems that the general tests walk: the registry, and the example of the docs.
#![allow(dead_code, reason = "each test program uses a part")]

#[path = "../../examples/birthdays/birthdays.rs"]
pub mod birthdays;
pub mod spinner;

use kocka_lib::input::Pairs;
use kocka_lib::model::{Problem, Registry};
use kocka_lib::random::{Random, Stream};

const RANDOM_POSITIONS: usize = 6;

pub fn registry() -> Registry {
    let built_in = kocka_lib::problems::built_in();
    if built_in.knows("birthdays") { built_in } else { built_in.with(birthdays::problem()) }
}

/// Puts every slider this far along, from 0 to 1.
struct Along(f64);

impl Random for Along {
    fn below(&mut self, bound: u32) -> u32 {
        (f64::from(bound - 1) * self.0).ceil() as u32
    }
}

/// Parameters that a reader is likely to meet: the defaults, the exercises', and the sliders at their ends and between.
pub fn usual_parameters(problem: &Problem) -> Vec<Pairs> {
    let mut stream = Stream::new(1);
    let mut all = vec![Pairs::new()];
    all.extend(problem.exercises.iter().map(|exercise| exercise.parameters.clone()));
    let ends = [0.0, 0.01, 1.0].map(|along| problem.draw_parameters(&mut Along(along)));
    let between = (0..RANDOM_POSITIONS).map(|_| problem.draw_parameters(&mut stream));
    all.extend(ends.into_iter().chain(between).filter(|pairs| problem.game(pairs).is_ok()));
    all
}

/// Those of every problem, as links.
pub fn usual_labs() -> Vec<String> {
    let links = |problem: &Problem| {
        let link = |pairs| kocka_lib::app::Link::to_problem(&problem.id, pairs).to_string();
        usual_parameters(problem).into_iter().map(link).collect::<Vec<_>>()
    };
    let mut labs: Vec<String> = registry().listed().iter().flat_map(links).collect();
    labs.dedup();
    labs
}
