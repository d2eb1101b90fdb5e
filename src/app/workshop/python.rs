//! The buttons that run the program, and the verdicts.

use super::session::{Plan, Session};
use super::{Workshop, explain};
use crate::app::parts::{Ui, WorkshopCommand};
use crate::casino::Verdict;
use crate::judge::Exam;
use maud::{Markup, html};

pub fn view(ui: &Ui<Workshop>, workshop: &Workshop) -> Markup {
    html! {
        @if ui.cx.host.is_preview { p.advice data-note="preview" { (ui.word("workshop-preview")) } }
        div.workshop #python {
            (workshop.program.view(ui))
            div.stack {
                (controls(ui, workshop))
                (results(ui, workshop))
                ul.notes { li { (ui.word("workshop-differs")) } }
            }
        }
    }
}

fn controls(ui: &Ui<Workshop>, workshop: &Workshop) -> Markup {
    let start = |plan| ui.on(move |workshop, cx| workshop.start(plan, cx));
    let try_game =
        |letter| ui.button(&format!("try-{letter}"), "small", &ui.game_name(letter), start(Plan::Try(Some(letter))));
    let sample = ui.say(&msg!("fish-test-sample", number = 2));
    html! {
        div.row {
            (ui.button("judge", "primary", &ui.word("workshop-judge"), start(Plan::Judge)))
            (ui.button_if(workshop.is_busy(), "stop", "", &ui.word("stop"), ui.on(Workshop::stop)))
        }
        div.row role="group" aria-labelledby="short-label" {
            span.muted #short-label { (ui.word("workshop-short-game")) }
            @for letter in workshop.exam.letters() { (try_game(letter)) }
            @if workshop.exam == Exam::GoFish { (ui.button("try-go-fish", "small", &sample, start(Plan::Try(None)))) }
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
                progress aria-label=(ui.word("workshop-loading")) max="100" value=(percent) {}
            }
        }
        @if is_outdated { p.outdated-note role="status" data-note="outdated" { (ui.word("workshop-outdated")) } }
        @if let Some(session) = &workshop.session { div.stack.outdated[is_outdated] { (verdicts(ui, session)) } }
    }
}

fn verdicts(ui: &Ui<Workshop>, session: &Session) -> Markup {
    let shown = session.shown.map(|index| &session.rows[index]);
    let explained = shown.and_then(|row| Some((&row.name, row.last.as_ref()?)));
    html! {
        @if session.plan == Plan::Judge {
            div.levels #levels { @for index in 0..session.rows.len() { (level(ui, session, index)) } }
        }
        @if let Some((name, (judged, run))) = explained {
            div.panel.stack #explanation { (explain::judged(ui, name, judged, Some(run))) }
        }
    }
}

fn status(ui: &Ui<Workshop>, workshop: &Workshop) -> Markup {
    let key = match &workshop.session {
        _ if workshop.program.is_opening => "workshop-opening",
        None => "workshop-idle",
        Some(_) if workshop.loading.is_some() => "workshop-loading",
        Some(session) if session.is_running => "workshop-running",
        Some(session) if session.current().is_some() => "workshop-stopped",
        Some(Session { plan: Plan::Try(_), .. }) => "workshop-tried",
        Some(Session { rows, .. }) => {
            let points = rows.iter().filter(|row| row.verdict() == Some(Verdict::Passed)).count();
            let text = ui.say(&msg!("workshop-points", points = points, most = rows.len()));
            let is_outdated = workshop.is_outdated();
            let is_full = points == rows.len() && !is_outdated;
            return html! {
                span.verdict.right[is_full].muted[is_outdated] data-figure="points" data-value=(points) { (text) }
            };
        }
    };
    html! { span.muted { (ui.word(key)) } }
}

fn level(ui: &Ui<Workshop>, session: &Session, index: usize) -> Markup {
    let row = &session.rows[index];
    let (verdict, line) = (row.verdict(), row.last.as_ref().and_then(|(_, run)| run.line));
    let show = ui.on(move |workshop, cx| {
        workshop.session.iter_mut().for_each(|session| session.shown = Some(index));
        cx.command(WorkshopCommand::Mark { line: line.unwrap_or(0) });
    });
    let (code, is_shown) = (verdict.map(Verdict::code), session.shown == Some(index));
    html! {
        button type="button" data-level=(row.name) data-verdict=[code] aria-pressed=(is_shown)
            aria-disabled=(verdict.is_none()) data-click=[verdict.map(|_| show)] {
            span { strong { (row.name) } " " small { (row.passed) "/" (row.cases.len()) } } " "
            span { @if let Some(verdict) = verdict { (ui.say(&verdict.name())) } @else { "…" } }
        }
    }
}
