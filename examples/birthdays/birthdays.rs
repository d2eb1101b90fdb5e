//! Do two people in a room share a birthday?

use kocka_lib::model::prelude::*;
use std::collections::BTreeSet;

const PEOPLE: Whole = Whole::new("people", 23, 2..=365).sliding_to(60);
const DAYS: Whole = Whole::new("days", 365, 2..=1000).sliding_to(365);

const SHARED: QuestionKey = QuestionKey::new("shared");
const DIFFERENT: QuestionKey = QuestionKey::new("different");

pub fn problem() -> Problem {
    let set_up = |settings: &Settings| Ok(Room { people: settings.get(PEOPLE), days: settings.get(DAYS) });
    Problem::new("birthdays", "Birthdays", set_up)
        .parameter(PEOPLE, "People")
        .parameter(DAYS, "Days in a year")
        .exercise(Exercise::new(SHARED).with(PEOPLE, 3).with(DAYS, 7))
}

struct Room {
    people: u32,
    days: u32,
}

impl Game for Room {
    fn rules(&self) -> Message {
        format!("Each of {} people has a birthday on one of {} equally likely days.", self.people, self.days).into()
    }

    /// The outcome is the number of different birthdays.
    fn play(&self, random: &mut dyn Random) -> Result<Trial> {
        let birthdays: BTreeSet<u32> = (0..self.people).map(|_| random.between(1, self.days)).collect();
        Ok((birthdays.len() as u32).into())
    }

    /// People come in one by one. Each has one of the days that are taken, or a new one.
    fn exact(&self) -> Result<Exact> {
        let mut taken = Distribution::uniform([0u32]);
        for _ in 0..self.people {
            taken = taken.then(|days: u32| [(days, days), (days + 1, self.days - days)]);
        }
        Ok(Exact::Known(taken))
    }

    fn questions(&self) -> Vec<Question> {
        let people = self.people;
        vec![
            Question::chance(SHARED, "Chance of a shared birthday", move |different: u32| different < people)
                .asking(self.after_rules("What is the chance that at least two of them share a birthday?")),
            Question::mean(DIFFERENT, "Average number of different birthdays", |different: u32| different),
        ]
    }

    fn layout(&self) -> Layout {
        Layout::of("Different birthdays")
    }
}
