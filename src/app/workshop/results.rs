//! The buttons that run the program, and the verdicts.

use super::Workshop;
use super::session::{Plan, Session};
use crate::app::judging::explain;
use crate::app::parts::{Ui, Widgets, WorkshopCommand};
use crate::casino::Verdict;
use crate::judge::{Exam, Series};
use crate::model::Language;
use maud::{Markup, html};

pub fn view(ui: &Ui<Workshop>, workshop: &Workshop) -> Markup {
    let differences = || html! { ul.notes { @for line in ui.word("cpp-differences").lines() { li { (line) } } } };
    html! {
        @if ui.cx.host.is_preview { p.advice data-note="preview" { (ui.word("workshop-preview")) } }
        div.workshop #python {
            (workshop.program.view(ui))
            div.stack {
                (controls(ui, workshop))
                (results(ui, workshop))
                @if workshop.program.language() == Language::Python {
                    ul.notes { li { (ui.word("workshop-differs")) } }
                } @else {
                    ul.notes { li data-note="cpp-differs" { (ui.word("cpp-differs")) } }
                    div.minor { (ui.section("differences", &ui.word("cpp-differences-title"), &differences)) }
                }
            }
        }
    }
}

fn controls(ui: &Ui<Workshop>, workshop: &Workshop) -> Markup {
    let start = |plan| ui.on(move |workshop, cx| workshop.start(plan, cx));
    let try_game =
        |letter| ui.button(&format!("try-{letter}"), "small", &ui.game_name(letter), start(Plan::Try(Some(letter))));
    let (sample, exam) = (ui.say(&msg!("fish-test-sample", number = 2)), workshop.settings.exam);
    html! {
        div.row {
            (ui.button("judge", "primary", &ui.word("workshop-judge"), start(Plan::Judge)))
            (ui.button_if(workshop.is_busy(), "stop", "", &ui.word("stop"), ui.on(Workshop::stop)))
        }
        div.row role="group" aria-labelledby="short-label" {
            span.muted #short-label { (ui.word("workshop-short-game")) }
            @for letter in exam.letters() { (try_game(letter)) }
            @if exam == Exam::GoFish { (ui.button("try-go-fish", "small", &sample, start(Plan::Try(None)))) }
        }
        @if let Some(trouble) = &workshop.trouble { (ui.alert(trouble)) }
    }
}

fn results(ui: &Ui<Workshop>, workshop: &Workshop) -> Markup {
    let is_outdated = workshop.is_outdated();
    html! {
        div.row #workshop-status {
            p role="status" { (status(ui, workshop)) }
            @if let Some(percent) = workshop.loading {
                progress aria-label=(ui.word(loading_words(workshop))) max="100" value=(percent) {}
            }
        }
        @if is_outdated { p.outdated-note role="status" data-note="outdated" { (ui.word("workshop-outdated")) } }
        @if let Some(session) = &workshop.session { div.stack.outdated[is_outdated] { (verdicts(ui, session)) } }
    }
}

fn verdicts(ui: &Ui<Workshop>, session: &Session) -> Markup {
    let examination = &session.examination;
    let shown = session.shown.map(|index| &examination.rows[index]);
    let go_to = |line: u32| {
        let visit = ui.ask(move |cx| cx.command(WorkshopCommand::Visit { line }));
        ui.button("show-line", "small", &ui.say(&msg!("workshop-show-line", line = line)), visit)
    };
    let remarks = session.compilation.as_ref().filter(|compiled| !compiled.remarks.is_empty() || session.is_refused());
    html! {
        @if session.plan == Plan::Judge && !session.is_refused() {
            div.levels #levels { @for index in 0..examination.rows.len() { (level(ui, session, index)) } }
        }
        @if let Some(compilation) = remarks {
            div.panel.stack #compilation { (explain::compilation(ui, compilation, &go_to)) }
        }
        @if let Some(row) = shown { div.panel.stack #explanation { (explain::row(ui, examination, row, &go_to)) } }
    }
}

fn loading_words(workshop: &Workshop) -> &'static str {
    let is_compiling = workshop.session.as_ref().is_some_and(Session::is_compiling);
    if is_compiling { "cpp-loading" } else { "workshop-loading" }
}

fn status(ui: &Ui<Workshop>, workshop: &Workshop) -> Markup {
    let key = match &workshop.session {
        _ if workshop.program.is_opening => "workshop-opening",
        None if workshop.program.language() == Language::Cpp => "cpp-idle",
        None => "workshop-idle",
        Some(_) if workshop.loading.is_some() => loading_words(workshop),
        Some(session) if session.is_compiling() => "cpp-compiling",
        Some(session) if session.is_running => "workshop-running",
        Some(session) if session.is_refused() => "cpp-not-run",
        Some(session) if session.examination.current().is_some() => "workshop-stopped",
        Some(Session { plan: Plan::Try(_), .. }) => "workshop-tried",
        Some(Session { examination, .. }) => {
            let (points, most) = (examination.points(), examination.rows.len());
            let is_outdated = workshop.is_outdated();
            return html! {
                span.verdict.right[points == most && !is_outdated].muted[is_outdated]
                    data-figure="points" data-value=(points) {
                    (ui.say(&msg!("workshop-points", points = points, most = most)))
                }
            };
        }
    };
    html! { span.muted { (ui.word(key)) } }
}

fn level(ui: &Ui<Workshop>, session: &Session, index: usize) -> Markup {
    let row = &session.examination.rows[index];
    let (verdict, line) = (row.verdict(), row.last.as_ref().and_then(|(_, aftermath)| aftermath.line));
    let show = ui.on(move |workshop, cx| {
        workshop.session.iter_mut().for_each(|session| session.shown = Some(index));
        cx.command(WorkshopCommand::Mark { line: line.unwrap_or(0) });
    });
    let (code, is_shown) = (verdict.map(Verdict::code), session.shown == Some(index));
    html! {
        button type="button" data-level=(row.name) data-verdict=[code] aria-pressed=(is_shown)
            aria-disabled=(verdict.is_none()) data-click=[verdict.map(|_| show)] {
            (level_label(ui, row, row.passed, verdict))
        }
    }
}

pub fn level_label(ui: &Widgets, row: &Series, passed: usize, verdict: Option<Verdict>) -> Markup {
    html! {
        span { strong { (row.name) } " " small { (passed) "/" (row.cases.len()) } } " "
        span { @if let Some(verdict) = verdict { (ui.say(&verdict.name())) } @else { "…" } }
    }
}
