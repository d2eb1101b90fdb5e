use super::{Lab, LabUi};
use crate::app::panels::{self, EXPORT_WIDTH, PictureFormat, convergence_figure, estimates_in_words, whole_table};
use crate::present::chart::{Canvas, Chart, Drawing, draw_convergence};
use crate::teach::study::Study;
use maud::{Markup, html};
use std::rc::Rc;

const GAP: f64 = 28.0;
const NARROWEST_OVERVIEW: f64 = 300.0;

/// Draws one of a lab's charts, for the page or for a file.
type Painter = Rc<dyn Fn(&Lab, &Study, Canvas) -> Drawing>;

pub fn main(lab_ui: LabUi, width: f64) -> Markup {
    let LabUi { ui, lab, study } = lab_ui;
    let open = ui.on_text(|lab, cx, count| lab.turn_cases(count.parse().ok().map(|count| (count, 0)), cx));
    html! {
        @for (index, chart) in study.charts.iter().enumerate().filter(|(_, chart)| !chart.is_overview) {
            figure.charted #chart data-pick=(open) {
                (picture(lab_ui, width, painter(index)))
                @if lab.shows_exact() && chart.opens_counts() { p.legend.hint { (ui.word("chart-hint")) } }
                @if !lab.shows_exact() { (estimates_in_words(ui, &chart.plot, &lab.run.progress.tally)) }
            }
        }
    }
}

pub fn overviews(lab_ui: LabUi) -> Markup {
    let LabUi { ui, lab, study } = lab_ui;
    let charts: Vec<_> = study.charts.iter().enumerate().filter(|(_, chart)| chart.is_overview).collect();
    let side_by_side = (ui.cx.width + GAP) / charts.len() as f64 - GAP;
    let is_row = side_by_side >= NARROWEST_OVERVIEW;
    let width = if is_row { side_by_side } else { ui.cx.width };
    let overview = |index: usize, chart: &Chart| {
        let title = ui.say(&chart.title);
        let values = || whole_table(ui, lab.problem.name(), &title, chart.overview_rows());
        html! {
            figure.charted {
                (picture(lab_ui, width, painter(index)))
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
    let paint: Painter = Rc::new(move |lab, study, canvas| {
        draw_convergence(&study.figures[followed], &history(lab, study, followed), canvas)
    });
    let (picture, history) = (picture(lab_ui, ui.cx.width, paint), history(lab, study, followed));
    html! {
        @if lab.is_revealed() { (figure_choice(lab_ui)) }
        (convergence_figure(ui, lab.problem.name(), figure, history, picture, lab.shows_exact()))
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

fn picture(LabUi { ui, lab, study }: LabUi, width: f64, paint: Painter) -> Markup {
    let save = |format: PictureFormat| {
        let paint = paint.clone();
        ui.on(move |lab, cx| {
            if let Some(study) = lab.results.study() {
                format.save(lab.problem.name(), &paint(lab, study, lab.canvas(study, cx.lang, EXPORT_WIDTH)), cx);
            }
        })
    };
    let drawing = paint(lab, study, lab.canvas(study, ui.lang, width));
    panels::picture(&drawing, drawing.inline(), &save)
}
