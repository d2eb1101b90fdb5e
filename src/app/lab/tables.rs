//! The lab's tables, and the cases behind a count.

use super::{Lab, LabUi};
use crate::app::parts::{Context, Panel, Ui};
use crate::message::Value;
use crate::model::Case;
use crate::present::picture::draw_all;
use crate::present::table::{Export, Format, Row};
use crate::teach::study::{PAGE_ROWS, TablePage};
use maud::{Markup, html};

const FORMATS: [(Format, &str); 3] = [(Format::Csv, "CSV"), (Format::Markdown, "Markdown"), (Format::Latex, "LaTeX")];

pub fn view(lab_ui: LabUi) -> Markup {
    html! { @for (index, page) in lab_ui.study.tables.iter().enumerate() { (table(lab_ui, index, page)) } }
}

fn table(LabUi { ui, lab, study }: LabUi, index: usize, TablePage { table, page, rows }: &TablePage) -> Markup {
    let tally = Some(&lab.run.progress.tally).filter(|_| ui.cx.options.shows(Panel::Simulation));
    let (title, pages) = (ui.say(&table.title), table.length.div_ceil(PAGE_ROWS));
    let turn = ui.on_text(move |lab, cx, page| {
        lab.window.pages.retain(|(table, _)| *table != index);
        lab.window.pages.push((index, page.parse().unwrap_or(0)));
        lab.ask_for_study(cx);
    });
    let opener = |count: u32| {
        // From the table the cases may be out of sight, so the focus goes to them.
        let open = ui.on(move |lab, cx| {
            lab.turn_cases(Some((count, 0)), cx);
            cx.focus("#cases");
        });
        let label = ui.word("show-cases");
        html! { button.quiet type="button" data-action="open-count" data-count=(count) data-click=(open) { (label) } }
    };
    let has_cases = study.has_cases;
    let line = |row: &Row| {
        let values = row.values(tally);
        let best = html! { @if row.is_best { span.unseen { " (" (ui.word("best")) ")" } } };
        html! {
            tr.best[row.is_best] {
                th scope="row" { (ui.value(&values[0])) (best) }
                @for (column, value) in values.iter().enumerate().skip(1) {
                    td.played[column >= row.cells.len()] { (ui.value(value)) }
                }
                @if has_cases { td.opener { @if let Some(count) = row.count { (opener(count)) } } }
            }
        }
    };
    let body = html! { @for row in rows { (line(row)) } };
    let mut headings = table.headings(tally.is_some());
    headings.extend(has_cases.then(|| msg!("column-cases").into()));
    let export = |format| ui.on(move |lab, cx| lab.export_table(index, format, cx).unwrap_or(()));
    html! {
        div.with-cases[has_cases] { (framed(ui, &title, &headings, body, &export)) }
        (ui.pager("table", *page, Some(pages), page + 1 < pages, turn))
        @if let Some(file) = lab.file.as_ref().filter(|file| file.table() == index) { (file.view(ui)) }
    }
}

/// A small table that is all at hand, headings first.
pub fn whole(ui: &Ui<Lab>, title: &str, rows: Vec<Vec<Value>>) -> Markup {
    let body = html! { @for row in &rows[1..] { tr { @for value in row { td { (ui.value(value)) } } } } };
    let export = |format: Format| {
        let (title, rows) = (title.to_owned(), rows.clone());
        ui.on(move |lab, cx| cx.download(&lab.file_name(format), Export::whole(format, cx.lang, &title, &rows)))
    };
    framed(ui, title, &rows[0], body, &export)
}

fn framed(ui: &Ui<Lab>, title: &str, headings: &[Value], body: Markup, export: &dyn Fn(Format) -> usize) -> Markup {
    let button =
        |format, name: &str| ui.button(&format!("export-{}", name.to_ascii_lowercase()), "quiet", name, export(format));
    html! {
        figure {
            figcaption {
                span { (title) }
                span.exports { @for (format, name) in FORMATS { (button(format, name)) } }
            }
            div.scroll tabindex="0" role="group" aria-label=(title) {
                table {
                    thead { tr { @for heading in headings { th scope="col" { (ui.lang.show(heading)) } } } }
                    tbody { (body) }
                }
            }
        }
    }
}

impl Lab {
    pub(super) fn turn_cases(&mut self, cases: Option<(u32, u32)>, cx: &mut Context) {
        self.window.cases = cases;
        self.ask_for_study(cx);
    }
}

pub fn cases(LabUi { ui, lab, study }: LabUi) -> Markup {
    let Some((count, page)) = lab.window.cases else { return html! {} };
    let close = ui.on(move |lab, cx| {
        lab.turn_cases(None, cx);
        cx.focus(&format!("button[data-count='{count}']"));
    });
    let turn = ui.on_text(move |lab, cx, page| lab.turn_cases(Some((count, page.parse().unwrap_or(0))), cx));
    html! {
        div.panel.stack #cases tabindex="-1" role="group" aria-label=(ui.word("column-cases")) {
            @if let Some(cases) = study.cases.as_ref().filter(|_| !lab.results.is_turning()) {
                div.row.spread.top {
                    strong {
                        (ui.say(&cases.title)) ": "
                        span.exact data-cases=(cases.count.to_string()) { (ui.value(&cases.count.clone().into())) }
                    }
                    (ui.button("close-cases", "small", &ui.word("close"), close))
                }
                ul.cases { @for case in &cases.list { (case_item(ui, case)) } }
                (ui.pager("cases", page, None, cases.has_more, turn))
            } @else {
                p.waiting { (ui.word("counting")) }
            }
        }
    }
}

fn case_item(ui: &Ui<Lab>, Case { scene, weight }: &Case) -> Markup {
    // Only a small number selects the plural.
    let ways = u32::try_from(weight).map_or_else(|_| weight.clone().into(), Value::from);
    html! {
        li data-weight=(weight.to_string()) {
            (draw_all(&scene.pieces))
            span.caption { (ui.say(&scene.caption)) }
            span.weight { (ui.say(&msg!("ways", ways = ways))) }
        }
    }
}
