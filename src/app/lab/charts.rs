use super::{Bench, Lab, tables};
use crate::app::parts::Context;
use crate::message::Value;
use crate::present::chart::{Canvas, Drawing, Plot, draw_convergence};
use crate::teach::study::Study;
use maud::{Markup, html};
use std::rc::Rc;

const EXPORT_WIDTH: f64 = 720.0;
const GAP: f64 = 28.0;
const NARROWEST_OVERVIEW: f64 = 300.0;

/// Draws one of a lab's charts, for the page or for a file.
type Painter = Rc<dyn Fn(&Lab, &Study, Canvas) -> Drawing>;

pub fn main(bench: Bench, width: f64) -> Markup {
    let Bench { ui, lab, study } = bench;
    let open = ui.on_text(|lab, cx, count| lab.turn_cases(count.parse().ok().map(|count| (count, 0)), cx));
    html! {
        @for (index, chart) in study.charts.iter().enumerate().filter(|(_, chart)| !chart.is_overview) {
            figure.charted #chart data-pick=(open) {
                (picture(bench, &ui.say(&chart.title), width, painter(index)))
                @if lab.shows_exact() && chart.opens_counts() { p.legend.hint { (ui.word("chart-hint")) } }
                @if !lab.shows_exact() { (estimates_in_words(bench, &chart.plot)) }
            }
        }
    }
}

/// While the table is hidden, this is the chart's text equivalent.
fn estimates_in_words(Bench { ui, lab, .. }: Bench, plot: &Plot) -> Markup {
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
    let seen = items.into_iter().filter_map(|(name, gauge)| {
        Some((name, gauge?.read(&lab.run.progress.tally).filter(|estimate| estimate.value > 0.0)?))
    });
    html! { ul.unseen { @for (name, estimate) in seen { li { (name) ": " (ui.show(Value::Percent(estimate.value, 1))) } } } }
}

pub fn overviews(bench: Bench) -> Markup {
    let Bench { ui, study, .. } = bench;
    let charts: Vec<_> = study.charts.iter().enumerate().filter(|(_, chart)| chart.is_overview).collect();
    let side_by_side = (ui.cx.width + GAP) / charts.len() as f64 - GAP;
    let is_row = side_by_side >= NARROWEST_OVERVIEW;
    let width = if is_row { side_by_side } else { ui.cx.width };
    html! {
        div #overviews .side-by-side[is_row] {
            @for (index, chart) in &charts {
                @let title = ui.say(&chart.title);
                @let section = ["values-0", "values-1", "values-2", "values-3"][index % 4];
                figure.charted {
                    (picture(bench, &title, width, painter(*index)))
                    (ui.section(section, &ui.word("chart-values"), &|| tables::whole(ui, &title, chart.overview_rows())))
                }
            }
        }
    }
}

pub fn convergence(bench: Bench) -> Markup {
    let Bench { ui, lab, study } = bench;
    let Some(followed) = bench.followed() else { return html! { p.muted { (ui.word("after-reveal")) } } };
    let figure = &study.figures[followed];
    let title = ui.say(&msg!("convergence-title", figure = figure.label.clone()));
    let paint: Painter = Rc::new(move |lab, study, canvas| {
        draw_convergence(&study.figures[followed], &history(lab, study, followed), canvas)
    });
    let values = || {
        let rows = history(lab, study, followed)
            .into_iter()
            .map(|(trials, value)| vec![trials.into(), figure.unit.number(value, 4)]);
        tables::whole(
            ui,
            &title,
            std::iter::once(vec![msg!("axis-trials").into(), msg!("column-simulated").into()]).chain(rows).collect(),
        )
    };
    html! {
        @if lab.shows_exact() { (figure_choice(bench)) }
        figure.charted {
            (picture(bench, &title, ui.cx.width, paint))
            @if lab.shows_exact() { p.muted { (ui.word("convergence-legend")) } }
            (ui.section("values-convergence", &ui.word("chart-values"), &values))
        }
    }
}

pub fn figure_choice(Bench { ui, lab, study }: Bench) -> Markup {
    let options: Vec<_> =
        study.figures.iter().enumerate().map(|(index, figure)| (index.to_string(), ui.say(&figure.label))).collect();
    let choose = ui.on_text(|lab, _, index| lab.followed = index.parse().unwrap_or(0));
    ui.select("figure", &ui.word("figure"), &options, &lab.followed.to_string(), choose)
}

fn history(lab: &Lab, study: &Study, figure: usize) -> Vec<(u64, f64)> {
    let progress = &lab.run.progress;
    let earlier = progress.history.iter().filter(|(trials, _)| *trials < progress.tally.trials);
    let now = study.figures[figure].gauge.read(&progress.tally).map(|estimate| (progress.tally.trials, estimate.value));
    earlier.filter_map(|(trials, values)| Some((*trials, (*values.get(figure)?)?))).chain(now).collect()
}

fn painter(index: usize) -> Painter {
    Rc::new(move |_, study, canvas| study.charts[index].draw(canvas))
}

fn picture(Bench { ui, lab, study }: Bench, title: &str, width: f64, paint: Painter) -> Markup {
    let save = |format: &'static str| {
        let paint = paint.clone();
        let save = ui.on(move |lab, cx| export(lab, &paint, format, cx));
        ui.button(&format!("export-{format}"), "quiet", &format.to_ascii_uppercase(), save)
    };
    let drawing = paint(lab, study, lab.canvas(study, ui.lang, width));
    html! {
        figcaption { span { (title) } span.exports { (save("svg")) (save("png")) } }
        (drawing.inline())
        p.legend { (drawing.legend()) }
    }
}

fn export(lab: &Lab, paint: &Painter, format: &str, cx: &mut Context) {
    if let Some(study) = lab.study.value() {
        let svg = paint(lab, study, lab.canvas(study, cx.lang, EXPORT_WIDTH)).standalone();
        let name = format!("kocka-{}.{format}", lab.problem.name);
        cx.script(if format == "png" { "savePng" } else { "saveText" }, vec![name, svg]);
    }
}
