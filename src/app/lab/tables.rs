//! The lab's tables, their exports, and the cases behind a count.

use super::{App, Bench, Job, Ui, study};
use crate::message::Value;
use crate::present::picture::draw_all;
use crate::present::table::Format;
use crate::teach::study::{PAGE_ROWS, TablePage};
use maud::{Markup, html};
use std::rc::Rc;

/// The largest table is over half a gigabyte of text, so it is written in parts.
const EXPORT_ROWS: u32 = 4000;

pub fn view(bench: Bench) -> Markup {
    html! { @for (index, page) in bench.study.tables.iter().enumerate() { (table(bench, index, page)) } }
}

fn table(Bench { ui, lab, .. }: Bench, index: usize, TablePage { table, page, rows }: &TablePage) -> Markup {
    let tally = Some(&lab.run.progress.tally).filter(|_| ui.app.link.shows("simulation"));
    let (title, pages) = (ui.say(&table.title), table.length.div_ceil(PAGE_ROWS));
    let turn = move |app: &mut App, page: u32| {
        app.change_lab(|lab| {
            lab.window.pages.retain(|(table, _)| *table != index);
            lab.window.pages.push((index, page));
        });
        study(app);
    };
    let body = html! {
        @for row in rows {
            tr.best[row.is_best] {
                @for (column, value) in row.values(tally).iter().enumerate() {
                    @if column == 0 {
                        th scope="row" { (ui.value(value)) @if row.is_best { span.unseen { " (" (ui.word("best")) ")" } } }
                    } @else {
                        td.played[column >= row.cells.len()] { (ui.value(value)) }
                    }
                }
                td.opener { @if let Some(count) = row.count {
                    button.quiet type="button" data-action="open-count" data-count=(count) data-click=(ui.on(move |app| open_count(app, Some(count), true))) { (ui.word("show-cases")) }
                } }
            }
        }
    };
    let mut headings = table.headings(tally.is_some());
    headings.push(msg!("column-cases").into());
    html! {
        (framed(ui, &title, &headings, body, Rc::new(move |app, format| export(app, index, format).unwrap_or(()))))
        (ui.pager("table", *page, Some(pages), page + 1 < pages, turn))
        @if ui.app.is_working("export") { p.waiting role="status" { (ui.word("exporting")) } }
    }
}

/// A small table that is all at hand, headings first.
pub fn whole(ui: &Ui, title: &str, rows: Vec<Vec<Value>>) -> Markup {
    let body = html! { @for row in &rows[1..] { tr { @for value in row { td { (ui.value(value)) } } } } };
    let (headings, lang) = (rows[0].clone(), ui.lang);
    let export = move |app: &mut App, format: Format| {
        app.download(&file_name(app, format), format.write(lang, &mut rows.iter().cloned()))
    };
    framed(ui, title, &headings, body, Rc::new(export))
}

type Export = Rc<dyn Fn(&mut App, Format)>;

fn framed(ui: &Ui, title: &str, headings: &[Value], body: Markup, export: Export) -> Markup {
    html! {
        figure {
            figcaption {
                span { (title) }
                span.exports {
                    @for (format, name) in [(Format::Csv, "CSV"), (Format::Markdown, "Markdown"), (Format::Latex, "LaTeX")] {
                        @let export = export.clone();
                        (ui.button(&format!("export-{}", name.to_ascii_lowercase()), "quiet", name, ui.on(move |app| export(app, format))))
                    }
                }
            }
            div.scroll tabindex="0" role="group" aria-label=(title) {
                table { thead { tr { @for heading in headings { th scope="col" { (ui.lang.show(heading)) } } } } tbody { (body) } }
            }
        }
    }
}

fn file_name(app: &App, format: Format) -> String {
    format!("kocka-{}.{}", app.link.view, format.extension())
}

fn export(app: &mut App, index: usize, format: Format) -> Option<()> {
    let (lab, lang) = (app.lab.as_ref().filter(|_| !app.is_working("export"))?, app.lang());
    let table = &lab.study.as_ref()?.tables[index].table;
    let tally = Some(lab.run.progress.tally.clone()).filter(|tally| tally.trials > 0);
    let head = format.head(lang, &table.headings(tally.is_some()));
    let job = Job::Rows {
        subject: lab.subject()?,
        table: index,
        rows: 0..table.length,
        tally,
        format,
        lang,
        messages: lang.provided_messages(),
    };
    let (name, is_light) = (file_name(app, format), lab.checked.as_ref().ok()?.1.is_light());
    app.script("startFile", vec![head]);
    export_rest(app, job, name, is_light);
    Some(())
}

/// Writes the first part of the job's rows, and then goes on with the rest.
fn export_rest(app: &mut App, mut rest: Job, name: String, is_light: bool) {
    let mut part = rest.clone();
    let (Job::Rows { rows: now, .. }, Job::Rows { rows: later, format, .. }) = (&mut part, &mut rest) else { return };
    if now.start == now.end {
        return app.script("saveFile", vec![name, format.foot().into()]);
    }
    now.end = now.end.min(now.start + EXPORT_ROWS);
    later.start = now.end;
    app.work("export", part, is_light, move |app, text| {
        app.script("extendFile", vec![text]);
        export_rest(app, rest, name, is_light);
    });
}

/// From the table the cases may be out of sight, so the focus goes to them.
pub fn open_count(app: &mut App, count: Option<u32>, moves_focus: bool) {
    turn_cases(app, count.map(|count| (count, 0)));
    if moves_focus {
        app.focus("#cases");
    }
}

fn turn_cases(app: &mut App, cases: Option<(u32, u32)>) {
    app.change_lab(|lab| lab.window.cases = cases);
    study(app);
}

pub fn cases(Bench { ui, lab, study }: Bench) -> Markup {
    let Some((count, page)) = lab.window.cases else { return html! {} };
    let close = move |app: &mut App| {
        open_count(app, None, false);
        app.focus(&format!("button[data-count='{count}']"));
    };
    html! {
        div.panel.stack #cases tabindex="-1" role="group" aria-label=(ui.word("column-cases")) {
            @if let Some(cases) = study.cases.as_ref().filter(|_| !ui.app.is_working("study")) {
                div.row.spread.top {
                    strong { (ui.say(&cases.title)) ": " span.exact data-cases=(cases.count.to_string()) { (ui.value(&cases.count.clone().into())) } }
                    (ui.button("close-cases", "small", &ui.word("close"), ui.on(close)))
                }
                ul.cases {
                    @for case in &cases.list {
                        li data-weight=(case.weight.to_string()) {
                            (draw_all(&case.scene.pieces))
                            span.caption { (ui.say(&case.scene.caption)) }
                            span.weight { (ui.say(&msg!("ways", ways = u32::try_from(&case.weight).map_or_else(|_| case.weight.clone().into(), Value::from)))) }
                        }
                    }
                }
                (ui.pager("cases", page, None, cases.has_more, move |app, page| turn_cases(app, Some((count, page)))))
            } @else {
                p.waiting { (ui.word("counting")) }
            }
        }
    }
}
