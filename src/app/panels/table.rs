//! A table with its title and its exports.

use crate::app::parts::Widgets;
use crate::message::Value;
use crate::present::table::{Export, Format, Row};
use crate::simulate::Tally;
use maud::{Markup, html};

const FORMATS: [(Format, &str); 3] = [(Format::Csv, "CSV"), (Format::Markdown, "Markdown"), (Format::Latex, "LaTeX")];

/// A small table that is all at hand, headings first. `lab` goes into its files' names.
pub fn whole_table(ui: &Widgets, lab: &str, title: &str, rows: Vec<Vec<Value>>) -> Markup {
    let body = html! { @for row in &rows[1..] { tr { @for value in row { td { (ui.value(value)) } } } } };
    let export = |format: Format| {
        let (name, title, rows) = (format!("kocka-{lab}.{}", format.extension()), title.to_owned(), rows.clone());
        ui.ask(move |cx| cx.download(&name, Export::whole(format, cx.lang, &title, &rows)))
    };
    framed_table(ui, title, &rows[0], body, &export)
}

/// `opener` fills a last column, if the table has one.
pub fn table_line(ui: &Widgets, row: &Row, tally: Option<&Tally>, opener: Option<Markup>) -> Markup {
    let values = row.values(tally);
    let best = html! { @if row.is_best { span.unseen { " (" (ui.word("best")) ")" } } };
    html! {
        tr.best[row.is_best] {
            th scope="row" { (ui.value(&values[0])) (best) }
            @for (column, value) in values.iter().enumerate().skip(1) {
                td.played[column >= row.cells.len()] { (ui.value(value)) }
            }
            @if let Some(opener) = opener { td.opener { (opener) } }
        }
    }
}

pub fn framed_table(
    ui: &Widgets,
    title: &str,
    headings: &[Value],
    body: Markup,
    export: &dyn Fn(Format) -> usize,
) -> Markup {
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
