//! A problem that is made at run time, from a text: its title, and then a word of the wheel on each line.
//!
//! A trial spins until the first word comes up, and its outcome is how many spins that took, or with the
//! line `!words` it spins once and gives the word. A line `!hard` puts the exact answer out of reach,
//! `!wrong` makes solving fail there, and the word `BANG` makes a trial fail.

use kocka_lib::message::Place;
use kocka_lib::model::prelude::*;
use kocka_lib::model::{Domain, Limits, Parameter, Registry};
use std::cell::Cell;

thread_local! {
    /// How often this thread has worked an exact answer out.
    pub static SOLVINGS: Cell<u32> = const { Cell::new(0) };
}

pub fn with_spinner(registry: Registry) -> Registry {
    registry.with_maker("spinner", make)
}

struct Spinner {
    lines: Vec<String>,
    most_spins: u32,
}

fn make(code: &str) -> Result<Problem> {
    let lines: Vec<String> = code.lines().map(Into::into).collect();
    let title = lines.first().ok_or_else(|| Notice::literal("The wheel has no title.").at(line(0)))?.clone();
    let mut problem = Problem::new("spinner", title.as_str(), move |settings| {
        Ok(Spinner { lines: lines.clone(), most_spins: settings.named("most").unwrap().whole().unwrap() })
    });
    let limits = Limits { default: Some(40), range: 1..=1000, slider_end: 50, below: None };
    problem.parameters.push(Parameter { name: "most".into(), label: title.into(), domain: Domain::Whole(limits) });
    Ok(problem)
}

fn line(index: usize) -> Place {
    Place { line: index as u32 + 1, column: 1, length: 1 }
}

impl Spinner {
    fn words(&self) -> Vec<String> {
        self.lines[1..].iter().filter(|line| !line.starts_with('!')).cloned().collect()
    }

    fn place_of(&self, wanted: &str) -> Option<Place> {
        self.lines.iter().position(|line| line == wanted).map(line)
    }

    fn spin(&self, random: &mut dyn Random) -> Result<String> {
        match random.pick(&self.words()) {
            word if word == "BANG" => Err(Notice::literal("The wheel broke.").at(self.place_of("BANG").unwrap())),
            word => Ok(word),
        }
    }
}

impl Game for Spinner {
    fn rules(&self) -> Message {
        self.words().join(" ").into()
    }

    fn play(&self, random: &mut dyn Random) -> Result<Trial> {
        if self.place_of("!words").is_some() {
            return Ok(self.spin(random)?.into());
        }
        let mut spins = 1;
        while spins < self.most_spins && self.spin(random)? != self.words()[0] {
            spins += 1;
        }
        Ok(spins.into())
    }

    fn exact(&self) -> Result<Exact> {
        SOLVINGS.set(SOLVINGS.get() + 1);
        if let Some(place) = self.place_of("!wrong") {
            return Err(Notice::literal("It cannot be counted.").at(place));
        }
        if let Some(place) = self.place_of("!hard") {
            return Ok(Exact::OutOfReach(Notice::literal("There are too many cases.").at(place)));
        }
        if self.place_of("!words").is_some() {
            return Ok(Exact::Known(Distribution::uniform(self.words())));
        }
        let (all, most) = (self.words().len() as u32, self.most_spins);
        let power = |base: u32, exponent: u32| UBig::from(base).pow(exponent as usize);
        let cases = |spins: u32| power(all - 1, spins - 1) * power(all, most - spins + u32::from(spins == most));
        Ok(Exact::Known(Distribution::new((1..=most).map(|spins| (spins, cases(spins))))))
    }

    fn questions(&self) -> Vec<Question> {
        let (key, first) = (QuestionKey::new("result"), self.words()[0].clone());
        vec![match self.place_of("!words") {
            Some(_) => Question::chance(key, first.clone(), move |word: String| word == first).asking("How likely?"),
            None => Question::mean(key, first, |spins: u32| spins),
        }]
    }
}
