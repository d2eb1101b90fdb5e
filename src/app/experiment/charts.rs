//! The chart of a question's outcomes, and that of an estimate as it improves.

use super::{ProgramUi, SCREEN};
use crate::app::panels::{self, EXPORT_WIDTH, PictureFormat, convergence_figure, estimates_in_words};
use crate::app::parts::Panel;
use crate::present::chart::{Canvas, Drawing, draw_convergence};
use crate::simulate::Tally;
use crate::text::Lang;
use maud::{Markup, html};
use std::rc::Rc;

impl ProgramUi<'_> {
    /// The inside of a `figure`. `paint` is called again for a file.
    pub(super) fn picture(self, width: f64, paint: Rc<dyn Fn(Canvas) -> Drawing>) -> Markup {
        let (tally, shows_exact) = (self.tally(), self.lab.is_revealed());
        let draw = move |lang: Lang, width: f64, tally: &Tally| {
            paint(Canvas {
                lang,
                width: width.max(240.0).floor(),
                tally,
                expected: &[],
                shows_exact,
                opened_count: None,
            })
        };
        let drawing = draw(self.ui.lang, width, &tally);
        let save = |format: PictureFormat| {
            let (draw, tally) = (draw.clone(), tally.clone());
            self.ui.ask(move |cx| format.save(SCREEN.name, &draw(cx.lang, EXPORT_WIDTH, &tally), cx))
        };
        panels::picture(&drawing, drawing.inline(), &save)
    }
}

/// Of the quantity that all the panels below are about.
pub fn choice(own: ProgramUi) -> Markup {
    let ProgramUi { ui, lab, results, wording } = own;
    let choices: Vec<_> = results.quantities().iter().map(|own| (own.key(), ui.say(&wording.label(own)))).collect();
    let choose = ui.on_text(|lab, _, key| (lab.followed, lab.table_page) = (Some(key), None));
    let followed = own.followed().map(|quantity| quantity.key()).unwrap_or_default();
    html! {
        @if choices.len() > 1 && lab.is_revealed() {
            div.stack.no-print { (ui.select("figure", &ui.word("program-followed"), &choices, &followed, choose)) }
        }
    }
}

pub fn outcomes(own: ProgramUi, width: f64) -> Markup {
    let ProgramUi { ui, lab, results, wording } = own;
    let Some(question) = own.followed().map(|quantity| quantity.question.clone()) else { return html! {} };
    let Some(outcomes) = results.outcomes(&question) else { return html! {} };
    let Some(chart) = outcomes.chart(wording.name_or_result(&question), lab.is_revealed()) else { return html! {} };
    let has_paths = lab.is_revealed() && ui.cx.options.shows(Panel::Why) && chart.opens_counts();
    let explain = ui.on_text(move |lab, cx, at| {
        let listing = at.parse().ok().and_then(|at: usize| outcomes.list.get(at));
        lab.explain(listing.and_then(|listing| listing.outcome.clone()), cx);
    });
    let in_words = (!lab.is_revealed()).then(|| estimates_in_words(ui, &chart.plot, &own.tally()));
    html! {
        figure.charted #chart data-pick=[has_paths.then_some(explain)] {
            (own.picture(width, Rc::new(move |canvas| chart.draw(canvas))))
            @if has_paths { p.legend.hint { (ui.word("program-chart-hint")) } }
            (in_words.unwrap_or_default())
        }
    }
}

pub fn convergence(own: ProgramUi) -> Markup {
    let Some(figure) = own.followed().map(|quantity| own.figure(quantity)) else { return html! {} };
    let run = &own.results.run;
    let earlier = run.history.iter().filter(|(trials, _)| *trials < run.tally.trials);
    let earlier =
        earlier.filter_map(|(trials, values)| Some((*trials, values.iter().find(|own| own.0 == figure.key)?.1)));
    let now = figure.gauge.read(&own.tally()).map(|estimate| (run.tally.trials, estimate.value));
    let history: Vec<_> = earlier.chain(now).collect();
    let drawn = (figure.clone(), history.clone());
    let picture = own.picture(own.ui.cx.width, Rc::new(move |canvas| draw_convergence(&drawn.0, &drawn.1, canvas)));
    let shows_exact = own.lab.is_revealed() && figure.exact.is_some();
    convergence_figure(own.ui, SCREEN.name, &figure, history, picture, shows_exact)
}
