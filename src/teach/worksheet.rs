//! Printable questions, a different set for each student.

use crate::message::Message;
use crate::present::Figure;
use crate::problems::{Problem, pairs_of};
use crate::random::Stream;

pub const MOST_STUDENTS: u32 = 60;
pub const MOST_QUESTIONS: u32 = 10;

/// Some problems have few questions, so a search for an unused one has to end.
const ATTEMPTS: usize = 30;

pub struct Question {
    pub text: Message,
    pub answer: Figure,
}

type Choice = (&'static Problem, (String, &'static str));

/// One sheet for each student, taking the problems in turn. Adding students leaves the earlier sheets as they are.
pub fn sheets(seed: u64, problems: &[&'static Problem], students: u32, questions: u32) -> Vec<Vec<Question>> {
    let mut chosen: Vec<Vec<Choice>> = Vec::new();
    for student in 0..students {
        let mut stream = Stream::part(seed, student.into());
        let same = |a: &[Choice], b: &[Choice]| {
            a.iter().map(|(_, question)| question).eq(b.iter().map(|(_, question)| question))
        };
        let sheet = unused(
            || choose_sheet(&mut stream, problems, questions),
            |sheet| chosen.iter().any(|earlier| same(earlier, sheet)),
        );
        chosen.push(sheet);
    }
    chosen.iter().map(|sheet| sheet.iter().filter_map(solve).collect()).collect()
}

fn choose_sheet(stream: &mut Stream, problems: &[&'static Problem], questions: u32) -> Vec<Choice> {
    let mut sheet: Vec<Choice> = Vec::new();
    for &problem in problems.iter().cycle().take(questions as usize) {
        let question = unused(
            || (problem.worksheet_question)(stream),
            |question| sheet.iter().any(|(_, earlier)| earlier == question),
        );
        sheet.push((problem, question));
    }
    sheet
}

fn unused<T>(mut draw: impl FnMut() -> T, is_used: impl Fn(&T) -> bool) -> T {
    (1..ATTEMPTS).map(|_| draw()).find(|drawn| !is_used(drawn)).unwrap_or_else(draw)
}

fn solve((problem, (parameters, key)): &Choice) -> Option<Question> {
    let setup = problem.setup(&pairs_of(parameters)).ok()?;
    let answer = setup.solve().figures().into_iter().find(|figure| figure.key == *key)?;
    Some(Question { text: setup.question(key), answer })
}
