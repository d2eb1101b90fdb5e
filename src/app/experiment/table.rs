//! The table of a question's outcomes.

use super::{ProgramUi, SCREEN};
use crate::app::panels::{framed_table, table_line};
use crate::app::parts::Panel;
use crate::present::table::{Export, Format};
use crate::teach::study::PAGE_ROWS;
use maud::{Markup, html};

pub fn view(own: ProgramUi) -> Markup {
    let ProgramUi { ui, lab, results, wording } = own;
    let question = own.followed().map_or("", |quantity| &quantity.question);
    let Some(outcomes) = results.outcomes(question) else { return html! { p.muted { (ui.word("program-no-table")) } } };
    let table = outcomes.table(wording.name_or_result(question));
    let tally = Some(own.tally()).filter(|_| ui.cx.options.shows(Panel::Simulation));
    let (pages, has_paths) = (table.length.div_ceil(PAGE_ROWS), ui.cx.options.shows(Panel::Why));
    let page = lab.table_page.unwrap_or(table.focus / PAGE_ROWS).min(pages - 1);
    let line = |at: u32| {
        let (row, outcome) = (outcomes.row(at as usize), outcomes.list[at as usize].outcome.clone());
        let explain = ui.on(move |lab, cx| lab.explain(outcome.clone(), cx));
        let opener = row.count.map(|_| ui.button("show-paths", "quiet", &ui.word("show-cases"), explain));
        table_line(ui, &row, tally.as_ref(), has_paths.then(|| opener.unwrap_or_default()))
    };
    let body = html! { @for at in page * PAGE_ROWS..table.length.min((page + 1) * PAGE_ROWS) { (line(at)) } };
    let mut headings = table.headings(tally.is_some());
    headings.extend(has_paths.then(|| msg!("why-paths").into()));
    let export = |format: Format| {
        let (outcomes, table, tally) =
            (outcomes.clone(), table.clone(), tally.clone().filter(|tally| tally.trials > 0));
        ui.ask(move |cx| {
            let export = Export::new(format, cx.lang, &table, tally.is_some());
            let rows = (0..outcomes.list.len()).map(|at| export.row(&outcomes.row(at).values(tally.as_ref())));
            let text = export.head() + &rows.collect::<String>() + export.foot();
            cx.download(&format!("kocka-{}.{}", SCREEN.name, format.extension()), text);
        })
    };
    let turn = ui.on_text(|lab, _, page| lab.table_page = page.parse().ok());
    html! {
        div.with-cases[has_paths] { (framed_table(ui, &ui.say(&table.title), &headings, body, &export)) }
        (ui.pager("table", page, Some(pages), page + 1 < pages, turn))
    }
}
