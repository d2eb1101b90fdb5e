//! Printable questions, a different set for each student.

use crate::math::Fraction;
use crate::message::{Message, Result};
use crate::model::{Exercise, Problem, ProblemId, Registry, Solution};
use crate::present::Unit;
use crate::random::Stream;
use serde::{Deserialize, Serialize};

pub const MOST_STUDENTS: u32 = 60;
pub const MOST_QUESTIONS: u32 = 10;

/// Some problems have few questions, so a search for an unused one has to end.
const ATTEMPTS: usize = 30;

/// What a teacher asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub seed: u64,
    pub problems: Vec<ProblemId>,
    pub students: u32,
    pub questions: u32,
}

#[derive(Serialize, Deserialize)]
pub struct SheetQuestion {
    pub exercise: Exercise,
    pub text: Message,
    /// What the key calls the answer.
    pub label: Message,
    pub unit: Unit,
    pub exact: Fraction,
}

/// One sheet for each student, taking the problems in turn. Adding students leaves the earlier sheets as they are.
pub fn sheets(registry: &Registry, order: &Order) -> Result<Vec<Vec<SheetQuestion>>> {
    let problems = order.problems.iter().map(|id| registry.find(id)).collect::<Result<Vec<_>>>()?;
    let mut sheets: Vec<Vec<SheetQuestion>> = Vec::new();
    for student in 0..order.students {
        let mut stream = Stream::part(order.seed, student.into());
        let is_used = |sheet: &Result<Vec<_>>| {
            sheet.as_ref().is_ok_and(|sheet| sheets.iter().any(|earlier| exercises(earlier).eq(exercises(sheet))))
        };
        sheets.push(unused(|| draw_sheet(&mut stream, &problems, order.questions), is_used)?);
    }
    Ok(sheets)
}

fn exercises(sheet: &[SheetQuestion]) -> impl Iterator<Item = &Exercise> {
    sheet.iter().map(|question| &question.exercise)
}

fn draw_sheet(stream: &mut Stream, problems: &[Problem], questions: u32) -> Result<Vec<SheetQuestion>> {
    let mut sheet = Vec::new();
    for problem in problems.iter().cycle().take(questions as usize) {
        let is_used =
            |drawn: &Option<Exercise>| drawn.as_ref().is_none_or(|drawn| exercises(&sheet).any(|old| old == drawn));
        let question = (0..ATTEMPTS).find_map(|_| solve(problem, unused(|| problem.draw_exercise(stream), is_used)?));
        sheet.push(question.ok_or_else(|| error!("no-worksheet-question", problem = problem.title.clone()))?);
    }
    Ok(sheet)
}

fn unused<T>(mut draw: impl FnMut() -> T, is_used: impl Fn(&T) -> bool) -> T {
    (1..ATTEMPTS).map(|_| draw()).find(|drawn| !is_used(drawn)).unwrap_or_else(draw)
}

/// None if the question has no exact answer, or several.
fn solve(problem: &Problem, exercise: Exercise) -> Option<SheetQuestion> {
    let game = problem.game(&exercise.parameters).ok()?;
    let text = game.question(&exercise.key)?.text?;
    let solution = Solution::of(game).ok()?;
    let [exact] = <[_; 1]>::try_from(solution.answers(&exercise.key)).ok()?;
    let figure = solution.figure(&exercise.key);
    let (label, unit) = figure.map_or((msg!("best-guess"), Unit::Amount), |figure| (figure.label.clone(), figure.unit));
    Some(SheetQuestion { exercise, text, label, unit, exact })
}
