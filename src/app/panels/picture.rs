//! A chart with its title, its legend and its exports.

use super::table::whole_table;
use crate::app::parts::{Command, Context, Widgets};
use crate::message::Value;
use crate::present::Figure;
use crate::present::chart::{Drawing, Plot};
use crate::simulate::Tally;
use maud::{Markup, html};

pub const EXPORT_WIDTH: f64 = 720.0;

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum PictureFormat {
    Svg,
    Png,
}

impl PictureFormat {
    pub fn save(self, lab: &str, drawing: &Drawing, cx: &mut Context) {
        let (name, svg) = (format!("kocka-{lab}.{self}"), drawing.standalone());
        cx.command(match self {
            Self::Svg => Command::SaveText { name, text: svg },
            Self::Png => Command::SavePng { name, svg },
        });
    }
}

/// The inside of a `figure`. `save` gives the handler of an export.
pub fn picture(drawing: &Drawing, svg: Markup, save: &dyn Fn(PictureFormat) -> usize) -> Markup {
    let button = |format: PictureFormat| {
        let (label, save) = (format.to_string().to_ascii_uppercase(), save(format));
        html! {
            button.quiet type="button" data-action={ "export-" (format.to_string()) } data-export=(format.to_string())
                data-click=(save) { (label) }
        }
    };
    html! {
        figcaption {
            span { (drawing.name) }
            span.exports { (button(PictureFormat::Svg)) (button(PictureFormat::Png)) }
        }
        (svg)
        p.legend { (drawing.legend()) }
    }
}

pub fn convergence_figure(
    ui: &Widgets,
    lab: &str,
    figure: &Figure,
    history: Vec<(u64, f64)>,
    picture: Markup,
    shows_exact: bool,
) -> Markup {
    let values = || {
        let rows = history.iter().map(|&(trials, value)| vec![trials.into(), figure.unit.number(value, 4)]);
        let headings = vec![msg!("axis-trials").into(), msg!("column-simulated").into()];
        let title = ui.say(&msg!("convergence-title", figure = figure.label.clone()));
        whole_table(ui, lab, &title, std::iter::once(headings).chain(rows).collect())
    };
    html! {
        figure.charted {
            (picture)
            @if shows_exact { p.muted { (ui.word("convergence-legend")) } }
            (ui.section("values-convergence", &ui.word("chart-values"), &values))
        }
    }
}

/// While the table is hidden, this is the chart's text equivalent.
pub fn estimates_in_words(ui: &Widgets, plot: &Plot, tally: &Tally) -> Markup {
    let items: Vec<_> = match plot {
        Plot::Bars(bars) => bars.iter().map(|bar| (ui.lang.show(&bar.label), Some(&bar.gauge))).collect(),
        Plot::Grid(grid) => grid
            .cells
            .iter()
            .take(100)
            .map(|cell| (format!("{}, {}", cell.row, cell.column), cell.gauge.as_ref()))
            .collect(),
        Plot::Line(_) => Vec::new(),
    };
    let seen = items
        .into_iter()
        .filter_map(|(name, gauge)| Some((name, gauge?.read(tally).filter(|estimate| estimate.value > 0.0)?)));
    let seen = seen.map(|(name, estimate)| (name, ui.show(Value::Percent(estimate.value, 1))));
    html! { ul.unseen { @for (name, share) in seen { li { (name) ": " (share) } } } }
}
