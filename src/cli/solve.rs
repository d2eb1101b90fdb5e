//! `kocka solve`, `grade` and `generate`: the commands about contest inputs.

use super::console::{CliResult, Console, Status};
use super::{status, system};
use crate::api::{self, Graded};
use crate::casino::{Grade, GradedRound, RobotMistake, Transcript};
use crate::input::excerpt;
use crate::math::Fraction;
use crate::message::Value;
use crate::problems::go_fish::game::{self, Diagnosis};
use crate::text::Lang;
use std::collections::HashMap;

/// A long grade is printed in pieces, so that it starts at once and takes little memory.
const ROUNDS_AT_ONCE: usize = 1000;

pub fn solve(text: &str, console: Console) -> CliResult {
    let solved = api::solve(text)?;
    if console.json {
        console.print_json(&solved.worded(console.lang))?;
    } else {
        console.print(&solved.output)?;
        console.notes(&solved.notes);
    }
    status(solved.complete)
}

pub fn generate(seed: Option<&str>, console: Console) -> CliResult {
    let seed = system::seed_or_random(seed)?;
    let game = game::generate(seed);
    let (input, output) = (game.to_string(), game.answer().to_string());
    if console.json {
        console.print_json(&serde_json::json!({ "input": input, "output": output, "seed": seed.to_string() }))?;
    } else {
        console.print(&input)?;
    }
    Ok(Status::Success)
}

pub fn grade(text: &str, console: Console) -> CliResult {
    let graded = api::grade(text)?;
    if console.json {
        console.print_json(&graded.worded(console.lang)?)?;
    } else {
        match &graded {
            Graded::Casino(games) => print_games(games, console)?,
            Graded::GoFish { diagnosis, notes, .. } => {
                print_diagnosis(diagnosis, console)?;
                console.notes(notes);
            }
        }
    }
    status(graded.is_success())
}

fn print_diagnosis(diagnosis: &Diagnosis, console: Console) -> CliResult<()> {
    console.say(&diagnosis.summary)?;
    for finding in &diagnosis.findings {
        console.say(&msg!("cli-finding", title = finding.mistake.title(), why = finding.explanation.clone()))?;
    }
    if !diagnosis.correct {
        console.say(&msg!("cli-judge-expected"))?;
        console.print(&diagnosis.expected.to_string())?;
    }
    Ok(())
}

fn print_games(games: &[Transcript], console: Console) -> CliResult<()> {
    for (number, Transcript { line, grade, .. }) in (1u32..).zip(games) {
        if number > 1 {
            console.print("\n")?;
        }
        if games.len() > 1 {
            let (letter, parameters) = (grade.game.letter().to_string(), grade.game.summary());
            let title = msg!("cli-grade-game", number = number, games = games.len(), line = *line);
            console.say(&title.with("letter", letter).with("parameters", parameters))?;
        }
        print_rounds(grade, console)?;
        console.notes(&grade.notes);
    }
    Ok(())
}

fn print_rounds(grade: &Grade, console: Console) -> CliResult<()> {
    let lang = console.lang;
    let headings = [
        "cli-grade-round",
        "cli-grade-guess",
        "cli-grade-chance",
        "cli-grade-best",
        "cli-grade-chance",
        "cli-grade-why",
    ]
    .map(|key| lang.word(key));
    let mut chances = HashMap::new();
    let mut widths = [0; 6];
    for start in (0..grade.played()).step_by(ROUNDS_AT_ONCE) {
        let mut rows = Vec::from_iter((start == 0).then(|| headings.clone()));
        for round in grade.window(start..start + ROUNDS_AT_ONCE as u32) {
            // A chance can have thousands of digits, but a game has few different ones.
            let (taken, best) = grade.classes(round.number - 1);
            let shown = [taken, best].map(|class| {
                let show = || chance(lang, grade.odds().chance(class));
                chances.entry(class.0).or_insert_with(show).clone()
            });
            rows.push(row(lang, round, shown));
        }
        console.print(&aligned(&rows, &mut widths))?;
    }
    console.print("\n")?;
    console.say(&grade.summary())?;
    let (expected, best) = (grade.expected.clone(), grade.best_expected.clone());
    console.say(&msg!("cli-grade-exactly", expected = expected, best = best))?;
    let named = RobotMistake::of_game(grade).map(|found| super::mistake::lines(found, grade.game.letter()));
    named.iter().flatten().try_for_each(|line| console.say(line))
}

fn chance(lang: Lang, chance: Fraction) -> String {
    format!("{} ({})", lang.show(&chance.clone().into()), lang.show(&Value::Chance(chance)))
}

fn row(lang: Lang, round: GradedRound, [chance, best_chance]: [String; 2]) -> [String; 6] {
    let why = round.reason.map(|reason| lang.say(&reason)).unwrap_or_default();
    [
        round.number.to_string(),
        excerpt(&round.guess.to_string()),
        chance,
        round.best_guess.to_string(),
        best_chance,
        why,
    ]
}

/// Columns only ever widen, so the pieces of a long table line up as far as they can.
fn aligned(rows: &[[String; 6]], widths: &mut [usize; 6]) -> String {
    for row in rows {
        widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.chars().count().max(*width));
    }
    let line = |[cells @ .., why]: &[String; 6]| {
        let cells: String = cells.iter().zip(*widths).map(|(cell, width)| format!("{cell:>width$}  ")).collect();
        (cells + why).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
