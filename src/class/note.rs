//! What a pupil gets on paper.

use super::{Marks, Submission};
use crate::casino::Verdict;
use crate::judge::{Compilation, Examination, Judged, Series};
use crate::message::Message;
use crate::teach::story::Remedy;
use crate::text::Lang;
use maud::{Markup, html};

/// `site` is the page's address, or empty if that is not known.
pub fn note(submission: &Submission, marks: &Marks, levels: &[String], seed: u64, lang: Lang, site: &str) -> Markup {
    let points = msg!("workshop-points", points = marks.points(), most = levels.len());
    let file = msg!("class-note-file", file = submission.file_name(), seed = seed.to_string());
    let is_passed = |level| marks.verdict(level) == Some(Verdict::Passed);
    html! {
        article.pupil-note lang=(lang.code()) {
            div.note-head { h2 { (submission.name) } strong { (lang.say(&points)) } }
            p.muted { (lang.say(&file)) }
            @match marks {
                Marks::Refused(error) => p { (lang.tell(error)) },
                Marks::NotCompiled(compilation) => (not_compiled(compilation, lang)),
                Marks::Examined(examination) => {
                    p.note-levels {
                        @for (level, name) in levels.iter().enumerate() {
                            span { (name) @if is_passed(level) { " ✓" } @else { " ✗" } } " "
                        }
                    }
                    @if marks.points() == levels.len() { p { (lang.word("class-note-perfect")) } }
                    @for rows in alike(examination) { (lost(examination, &rows, lang, site)) }
                }
            }
        }
    }
}

fn not_compiled(compilation: &Compilation, lang: Lang) -> Markup {
    html! {
        p { (lang.say(&compilation.summary())) }
        @if let Some(first) = compilation.remarks.first().filter(|remark| remark.is_error) {
            p { strong { (lang.say(&first.heading())) } " " code { (first.text) } }
            @if let Some(advice) = first.advice() { p { (lang.say(&advice)) } }
        }
    }
}

/// The lost levels, together where one explanation does for them.
fn alike(examination: &Examination) -> Vec<Vec<&Series>> {
    let cause = |row: &Series| {
        let (mistake, aftermath) = (examination.robot_mistake(row), row.failure().map(|(_, aftermath)| aftermath));
        let verdict = row.verdict().filter(|_| mistake.is_none());
        let line = aftermath.and_then(|aftermath| aftermath.errors.lines().last().map(String::from));
        (mistake.and(row.level).map(|level| level.letter), mistake, verdict, line.filter(|_| mistake.is_none()))
    };
    let mut groups: Vec<Vec<&Series>> = Vec::new();
    for row in examination.rows.iter().filter(|row| row.failure().is_some()) {
        match groups.iter_mut().find(|group| cause(group[0]) == cause(row)) {
            Some(group) => group.push(row),
            None => groups.push(vec![row]),
        }
    }
    groups
}

fn lost(examination: &Examination, rows: &[&Series], lang: Lang, site: &str) -> Markup {
    let Some((judged, aftermath)) = rows[0].failure() else { return html! {} };
    let names: Vec<&str> = rows.iter().map(|row| row.name.as_str()).collect();
    let mistake = examination.robot_mistake(rows[0]).zip(judged.casino().map(|report| report.habit.letter()));
    let title = mistake.map_or(judged.verdict().name(), |(mistake, _)| mistake.title());
    let errors: Vec<&str> = aftermath.errors.lines().collect();
    let last_errors = errors[errors.len().saturating_sub(4)..].join("\n");
    let say = |message: &Message| lang.say(message);
    html! {
        section {
            h3 { (names.join(", ")) ": " (say(&title)) }
            @if let Some((mistake, _)) = mistake { p { (say(&mistake.explanation())) } }
            @match judged {
                Judged::Casino(report) => p {
                    (say(&msg!("class-note-example", level = names[0], place = report.place()))) " "
                    @for reason in report.reasons() { (say(&reason)) " " }
                },
                Judged::GoFish(report) => {
                    p { (say(&report.test.title)) ". " (say(&report.summary)) }
                    @for finding in report.diagnosis.iter().flat_map(|diagnosis| &diagnosis.findings) {
                        p { strong { (say(&finding.mistake.title())) ". " } (say(&finding.explanation)) }
                    }
                    div.note-quotes {
                        div { (lang.word("input")) pre { (report.test.game.to_string()) } }
                        div { (lang.word("workshop-expected")) pre { (report.expected) } }
                    }
                }
            }
            @if judged.verdict() == Verdict::Crashed && !errors.is_empty() { pre { (last_errors) } }
            @if let Some(advice) = &aftermath.advice { p { (say(advice)) } }
            @if let Some(remedy) = mistake.map(|(mistake, letter)| Remedy::of(mistake, letter)) {
                p { (say(&remedy.invitation())) @if !site.is_empty() { br; code { (site) "#" (remedy.link()) } } }
            }
        }
    }
}
