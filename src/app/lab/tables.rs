//! The lab's tables, and the cases behind a count.

use super::{Bench, Lab};
use crate::app::parts::{Context, Ui};
use crate::message::Value;
use crate::present::picture::draw_all;
use crate::present::table::{Export, Format};
use crate::teach::study::{PAGE_ROWS, TablePage};
use maud::{Markup, html};

pub fn view(bench: Bench) -> Markup {
    html! { @for (index, page) in bench.study.tables.iter().enumerate() { (table(bench, index, page)) } }
}

fn table(Bench { ui, lab, .. }: Bench, index: usize, TablePage { table, page, rows }: &TablePage) -> Markup {
    let tally = Some(&lab.run.progress.tally).filter(|_| ui.cx.options.shows("simulation"));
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
        html! {
            button.quiet type="button" data-action="open-count" data-count=(count) data-click=(open) { (ui.word("show-cases")) }
        }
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
                td.opener { @if let Some(count) = row.count { (opener(count)) } }
            }
        }
    };
    let mut headings = table.headings(tally.is_some());
    headings.push(msg!("column-cases").into());
    let export = |format| ui.on(move |lab, cx| lab.export_table(index, format, cx).unwrap_or(()));
    html! {
        div.with-cases { (framed(ui, &title, &headings, body, &export)) }
        (ui.pager("table", *page, Some(pages), page + 1 < pages, turn))
        @if let Some(file) = lab.file.as_ref().filter(|file| file.table == index) { (file.view(ui)) }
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
    html! {
        figure {
            figcaption {
                span { (title) }
                span.exports {
                    @for (format, name) in [(Format::Csv, "CSV"), (Format::Markdown, "Markdown"), (Format::Latex, "LaTeX")] {
                        (ui.button(&format!("export-{}", name.to_ascii_lowercase()), "quiet", name, export(format)))
                    }
                }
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

pub fn cases(Bench { ui, lab, study }: Bench) -> Markup {
    let Some((count, page)) = lab.window.cases else { return html! {} };
    let close = ui.on(move |lab, cx| {
        lab.turn_cases(None, cx);
        cx.focus(&format!("button[data-count='{count}']"));
    });
    let turn = ui.on_text(move |lab, cx, page| lab.turn_cases(Some((count, page.parse().unwrap_or(0))), cx));
    html! {
        div.panel.stack #cases tabindex="-1" role="group" aria-label=(ui.word("column-cases")) {
            @if let Some(cases) = study.cases.as_ref().filter(|_| !lab.study.is_working()) {
                div.row.spread.top {
                    strong {
                        (ui.say(&cases.title)) ": "
                        span.exact data-cases=(cases.count.to_string()) { (ui.value(&cases.count.clone().into())) }
                    }
                    (ui.button("close-cases", "small", &ui.word("close"), close))
                }
                ul.cases {
                    @for case in &cases.list {
                        @let ways = u32::try_from(&case.weight).map_or_else(|_| case.weight.clone().into(), Value::from);
                        li data-weight=(case.weight.to_string()) {
                            (draw_all(&case.scene.pieces))
                            span.caption { (ui.say(&case.scene.caption)) }
                            span.weight { (ui.say(&msg!("ways", ways = ways))) }
                        }
                    }
                }
                (ui.pager("cases", page, None, cases.has_more, turn))
            } @else {
                p.waiting { (ui.word("counting")) }
            }
        }
    }
}
