use super::{Lab, LabUi, tables};
use crate::app::parts::{Command, Context};
use crate::message::Value;
use crate::present::chart::{Canvas, Chart, Drawing, Plot, draw_convergence};
use crate::teach::study::Study;
use maud::{Markup, html};
use std::rc::Rc;

const EXPORT_WIDTH: f64 = 720.0;
const GAP: f64 = 28.0;
const NARROWEST_OVERVIEW: f64 = 300.0;

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum PictureFormat {
    Svg,
    Png,
}

/// Draws one of a lab's charts, for the page or for a file.
type Painter = Rc<dyn Fn(&Lab, &Study, Canvas) -> Drawing>;

pub fn main(lab_ui: LabUi, width: f64) -> Markup {
    let LabUi { ui, lab, study } = lab_ui;
    let open = ui.on_text(|lab, cx, count| lab.turn_cases(count.parse().ok().map(|count| (count, 0)), cx));
    html! {
        @for (index, chart) in study.charts.iter().enumerate().filter(|(_, chart)| !chart.is_overview) {
            figure.charted #chart data-pick=(open) {
                (picture(lab_ui, &ui.say(&chart.title), width, painter(index)))
                @if lab.shows_exact() && chart.opens_counts() { p.legend.hint { (ui.word("chart-hint")) } }
                @if !lab.shows_exact() { (estimates_in_words(lab_ui, &chart.plot)) }
            }
        }
    }
}

/// While the table is hidden, this is the chart's text equivalent.
fn estimates_in_words(LabUi { ui, lab, .. }: LabUi, plot: &Plot) -> Markup {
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
    let seen = seen.map(|(name, estimate)| (name, ui.show(Value::Percent(estimate.value, 1))));
    html! { ul.unseen { @for (name, share) in seen { li { (name) ": " (share) } } } }
}

pub fn overviews(lab_ui: LabUi) -> Markup {
    let LabUi { ui, study, .. } = lab_ui;
    let charts: Vec<_> = study.charts.iter().enumerate().filter(|(_, chart)| chart.is_overview).collect();
    let side_by_side = (ui.cx.width + GAP) / charts.len() as f64 - GAP;
    let is_row = side_by_side >= NARROWEST_OVERVIEW;
    let width = if is_row { side_by_side } else { ui.cx.width };
    let overview = |index: usize, chart: &Chart| {
        let title = ui.say(&chart.title);
        let values = || tables::whole(ui, &title, chart.overview_rows());
        html! {
            figure.charted {
                (picture(lab_ui, &title, width, painter(index)))
                (ui.section(&format!("values-{index}"), &ui.word("chart-values"), &values))
            }
        }
    };
    html! {
        div #overviews .side-by-side[is_row] {
            @for (index, chart) in charts { (overview(index, chart)) }
        }
    }
}

pub fn convergence(lab_ui: LabUi) -> Markup {
    let LabUi { ui, lab, study } = lab_ui;
    let Some(followed) = lab_ui.followed() else { return html! { p.muted { (ui.word("after-reveal")) } } };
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
        @if lab.is_revealed() { (figure_choice(lab_ui)) }
        figure.charted {
            (picture(lab_ui, &title, ui.cx.width, paint))
            @if lab.shows_exact() { p.muted { (ui.word("convergence-legend")) } }
            (ui.section("values-convergence", &ui.word("chart-values"), &values))
        }
    }
}

pub fn figure_choice(LabUi { ui, lab, study }: LabUi) -> Markup {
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

fn picture(LabUi { ui, lab, study }: LabUi, title: &str, width: f64, paint: Painter) -> Markup {
    let save = |format: PictureFormat| {
        let paint = paint.clone();
        let save = ui.on(move |lab, cx| export(lab, &paint, format, cx));
        ui.button(&format!("export-{format}"), "quiet", &format.to_string().to_ascii_uppercase(), save)
    };
    let drawing = paint(lab, study, lab.canvas(study, ui.lang, width));
    html! {
        figcaption { span { (title) } span.exports { (save(PictureFormat::Svg)) (save(PictureFormat::Png)) } }
        (drawing.inline())
        p.legend { (drawing.legend()) }
    }
}

fn export(lab: &Lab, paint: &Painter, format: PictureFormat, cx: &mut Context) {
    if let Some(study) = lab.results.study() {
        let svg = paint(lab, study, lab.canvas(study, cx.lang, EXPORT_WIDTH)).standalone();
        let name = format!("kocka-{}.{format}", lab.problem.name());
        cx.command(match format {
            PictureFormat::Svg => Command::SaveText { name, text: svg },
            PictureFormat::Png => Command::SavePng { name, svg },
        });
    }
}
