//! The lab's tables, and the cases behind a count.

use super::{Lab, LabUi};
use crate::app::panels::{framed_table, table_line};
use crate::app::parts::{Context, Panel, Ui};
use crate::message::Value;
use crate::model::Case;
use crate::present::picture::draw_all;
use crate::present::table::Row;
use crate::teach::study::{PAGE_ROWS, TablePage};
use maud::{Markup, html};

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
    let line = |row: &Row| table_line(ui, row, tally, has_cases.then(|| row.count.map(opener).unwrap_or_default()));
    let body = html! { @for row in rows { (line(row)) } };
    let mut headings = table.headings(tally.is_some());
    headings.extend(has_cases.then(|| msg!("column-cases").into()));
    let export = |format| ui.on(move |lab, cx| lab.export_table(index, format, cx).unwrap_or(()));
    html! {
        div.with-cases[has_cases] { (framed_table(ui, &title, &headings, body, &export)) }
        (ui.pager("table", *page, Some(pages), page + 1 < pages, turn))
        @if let Some(file) = lab.file.as_ref().filter(|file| file.table() == index) { (file.view(ui)) }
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
