//! The editor, its buttons and the verdicts.

use super::session::{self, Plan, Row, Session};
use super::{App, Ui, Workshop, command, explain, game_name};
use crate::casino::Verdict;
use maud::{Markup, html};

pub fn view(ui: &Ui, workshop: &Workshop) -> Markup {
    html! {
        div.workshop #python {
            div.stack { (editor(ui, workshop)) }
            div.stack { (controls(ui, workshop)) (results(ui, workshop)) ul.notes { li { (ui.word("workshop-differs")) } } }
        }
    }
}

fn open_program(app: &mut App, text: String) {
    if text.lines().any(|line| line.starts_with("#include")) {
        app.workshop.trouble = Some("workshop-not-python");
        return app.set_open("by-hand", true);
    }
    let running = app.workshop.session.as_ref().filter(|session| session.is_running).map(|session| session.plan);
    session::stop(app);
    (app.workshop.session, app.workshop.trouble) = (None, None);
    command(app, &["replace", &text]);
    // A file is read in the background, so the button may have been pressed for it already.
    if let Some(plan) = running {
        session::start(app, plan);
    }
}

fn editor(ui: &Ui, workshop: &Workshop) -> Markup {
    let [starter, _] = workshop.starters();
    let open = ui.on_text(open_program);
    html! {
        div.field data-file=(open) {
            span #editor-label { (ui.word("workshop-program")) }
            div #editor data-keep {}
        }
        div.row {
            (ui.file_button("program", &ui.word("open-file"), open))
            (ui.button("download-program", "small", &format!("↓ {}", starter.file), ui.on(|app| command(app, &["download"]))))
            (ui.button("starter", "small", &ui.word("workshop-starter"), ui.on(move |app| open_program(app, starter.source.into()))))
            (ui.button("undo", "small", &ui.word("workshop-undo"), ui.on(|app| command(app, &["undo"]))))
        }
        ul.notes { li { (ui.word("workshop-editor-note")) } }
    }
}

fn controls(ui: &Ui, workshop: &Workshop) -> Markup {
    let start = |plan| ui.on(move |app| session::start(app, plan));
    html! {
        div.row {
            (ui.button("judge", "primary", &ui.word("workshop-judge"), start(Plan::Judge)))
            (ui.button_if(workshop.is_running(), "stop", "", &ui.word("stop"), ui.on(session::stop)))
        }
        div.row role="group" aria-labelledby="short-label" {
            span.muted #short-label { (ui.word("workshop-short-game")) }
            @for letter in workshop.letters() {
                (ui.button(&format!("try-{letter}"), "small", &game_name(ui, &letter.to_string()), start(Plan::Try(Some(letter)))))
            }
            @if workshop.is_go_fish() {
                (ui.button("try-go-fish", "small", &ui.say(&msg!("fish-test-sample", number = 2)), start(Plan::Try(None))))
            }
        }
        @if let Some(trouble) = workshop.trouble { p.alert role="alert" data-kind=(trouble) { (ui.word(trouble)) } }
    }
}

fn results(ui: &Ui, workshop: &Workshop) -> Markup {
    let session = workshop.session.as_ref();
    html! {
        div.row #workshop-status {
            p role="status" { (status(ui, workshop)) }
            @if let Some(percent) = workshop.loading { progress aria-label=(ui.word("workshop-loading")) max="100" value=(percent) {} }
        }
        @if let Some(session) = session {
            @if session.plan == Plan::Judge {
                div.levels #levels { @for index in 0..session.rows.len() { (level(ui, session, index)) } }
            }
            @if let Some(Row { name, last: Some((judged, run)), .. }) = session.shown.map(|index| &session.rows[index]) {
                div.panel.stack #explanation { (explain::judged(ui, name, judged, Some(run))) }
            }
        }
    }
}

fn status(ui: &Ui, workshop: &Workshop) -> Markup {
    let key = match &workshop.session {
        None => "workshop-idle",
        Some(_) if workshop.loading.is_some() => "workshop-loading",
        Some(session) if session.is_running => "workshop-running",
        Some(session) if session.current().is_some() => "workshop-stopped",
        Some(Session { plan: Plan::Try(_), .. }) => "workshop-tried",
        Some(Session { rows, .. }) => {
            let points = rows.iter().filter(|row| row.verdict() == Some(Verdict::Passed)).count();
            let text = ui.say(&msg!("workshop-points", points = points, most = rows.len()));
            return html! { span.verdict.right[points == rows.len()] data-figure="points" data-value=(points) { (text) } };
        }
    };
    html! { span.muted { (ui.word(key)) } }
}

fn level(ui: &Ui, session: &Session, index: usize) -> Markup {
    let row = &session.rows[index];
    let (verdict, line) = (row.verdict(), row.last.as_ref().and_then(|(_, run)| run.line));
    let show = move |app: &mut App| {
        app.workshop.session.iter_mut().for_each(|session| session.shown = Some(index));
        command(app, &["mark", &line.unwrap_or(0).to_string()]);
    };
    html! {
        button type="button" data-level=(row.name) data-verdict=[verdict.map(Verdict::code)] aria-pressed=(session.shown == Some(index))
            aria-disabled=(verdict.is_none()) data-click=[verdict.map(|_| ui.on(show))] {
            span { strong { (row.name) } " " small { (row.passed) "/" (row.cases.len()) } } " "
            span { @if let Some(verdict) = verdict { (ui.say(&verdict.name())) } @else { "…" } }
        }
    }
}
