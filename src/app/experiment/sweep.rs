//! A figure over a parameter's span, worked out point by point.

use super::{ProgramLab, ProgramUi, SCREEN};
use crate::app::panels::whole_table;
use crate::app::parts::{Context, EngineTask, Panel};
use crate::findings::{ExactFigures, Outline, Request, SolveProgram, TrialParameter};
use crate::math::Fraction;
use crate::message::Value;
use crate::present::chart::Curve;
use crate::present::table::or_dash;
use crate::teach::program::{Positions, label_of, number_of, written};
use maud::{Markup, html};
use std::rc::Rc;

const MOST_STEPS: u32 = 60;
/// After this many points that are too much work, the larger values are not tried.
const MOST_GIVEN_UP: usize = 2;

pub struct Sweep {
    /// The parameter's name, unless it is the first that has a span.
    pub chosen: Option<String>,
    /// The game with its other values, the parameter and its positions.
    plan: Option<(Request, String, Positions)>,
    /// From the first position on. A value that makes an error, or is too much work, has no figures.
    points: Vec<Option<ExactFigures>>,
    given_up: usize,
    task: EngineTask<SolveProgram>,
}

impl Sweep {
    pub fn over(chosen: Option<&str>) -> Self {
        Self {
            chosen: chosen.map(Into::into),
            plan: None,
            points: Vec::new(),
            given_up: 0,
            task: EngineTask::default(),
        }
    }

    pub fn is_working(&self) -> bool {
        self.task.is_working()
    }

    fn is_over(&self) -> bool {
        self.given_up >= MOST_GIVEN_UP || self.plan.as_ref().is_none_or(|plan| self.points.len() > plan.2.last as usize)
    }

    fn parameter<'a>(&self, outline: &'a Outline) -> Option<(&'a TrialParameter, Positions)> {
        spanned(outline).min_by_key(|(parameter, _)| Some(&parameter.name) != self.chosen.as_ref())
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(reply) = self.task.take() {
            self.given_up += usize::from(matches!(reply, Ok(None)));
            self.points.push(reply.ok().flatten());
        }
        if let Some((request, name, positions)) = &self.plan
            && !self.task.is_working()
            && !self.is_over()
        {
            let mut request = request.clone();
            request.parameters.push((name.clone(), positions.at(self.points.len() as u32).to_string()));
            self.task.ask(&request, SolveProgram { is_one_of_many: true }, &mut cx.jobs);
        }
    }
}

fn spanned(outline: &Outline) -> impl Iterator<Item = (&TrialParameter, Positions)> {
    outline.parameters.iter().filter_map(|parameter| Some((parameter, Positions::of(parameter, MOST_STEPS)?)))
}

impl ProgramLab {
    /// It waits for the game's own figures, which matter more.
    pub(super) fn follow_sweep(&mut self, cx: &mut Context) {
        let is_wanted = cx.options.shows(Panel::Chart) && self.is_revealed();
        let Some(current) = self.current.as_ref().filter(|current| current.is_good() && is_wanted) else {
            self.sweep.task = EngineTask::default();
            return;
        };
        let plan = current.outline().and_then(|outline| self.sweep.parameter(outline)).map(|(parameter, positions)| {
            let mut request = current.request.clone();
            request.parameters.retain(|(name, _)| *name != parameter.name);
            (request, parameter.name.clone(), positions)
        });
        if plan != self.sweep.plan {
            self.sweep = Sweep { plan, ..Sweep::over(self.sweep.chosen.as_deref()) };
        }
        if !current.is_solving() {
            self.sweep.advance(cx);
        }
    }
}

pub fn view(own: ProgramUi, width: f64) -> Markup {
    let ProgramUi { ui, lab, results, .. } = own;
    let (sweep, outline) = (&lab.sweep, results.outline().filter(|_| lab.is_revealed()));
    let (Some(outline), Some(quantity), Some((_, name, positions))) = (outline, own.followed(), &sweep.plan) else {
        return html! {};
    };
    let Some(parameter) = outline.parameters.iter().find(|parameter| parameter.name == *name) else { return html! {} };
    let (figure, label) = (own.figure(quantity), label_of(parameter));
    let exact_at = |position: u32| {
        let figures = sweep.points.get(position as usize)?.as_ref();
        quantity.exact_in(figures).exact().cloned().map(Fraction::from)
    };
    let points: Vec<_> = (0..=positions.last).map(|position| (positions.at(position), exact_at(position))).collect();
    let is_over = sweep.is_over();
    let curve = Curve {
        title: ui.say(&msg!("program-curve", figure = figure.label.clone(), parameter = label)),
        x_label: label.into(),
        unit: figure.unit,
        points: points
            .iter()
            .map(|(x, y)| (x.to_f64(), y.as_ref().map(Fraction::to_f64).filter(|y| y.is_finite())))
            .collect(),
        current: (number_of(&parameter.value).map_or(0.0, |value| value.to_f64()), figure.gauge.read(&own.tally())),
    };
    let title = curve.title.clone();
    let values = || {
        let row = |(x, y): &(Fraction, Option<Fraction>)| {
            let x = i64::try_from(&x.count)
                .ok()
                .filter(|_| x.total.is_one())
                .map_or_else(|| written(x, ui.lang).into(), Value::from);
            vec![x, or_dash(y.clone().map(Value::from)), or_dash(y.as_ref().map(|y| figure.unit.rounded(y, None)))]
        };
        let headings = vec![label.into(), msg!("column-fraction").into(), figure.label.clone().into()];
        whole_table(ui, SCREEN.name, &title, std::iter::once(headings).chain(points.iter().map(row)).collect())
    };
    let choices: Vec<_> = spanned(outline).map(|(own, _)| (own.name.clone(), label_of(own).to_owned())).collect();
    let choose = ui.on_text(|lab, _, name| lab.sweep.chosen = Some(name));
    let has_gaps = is_over && points.iter().any(|(_, y)| y.is_none());
    html! {
        figure.charted #curve aria-busy=(!is_over) {
            (own.picture(width, Rc::new(move |canvas| curve.draw(canvas))))
            @if has_gaps { p.legend { (ui.word("program-curve-gaps")) } }
            @if choices.len() > 1 {
                div.beside.no-print { (ui.select("chart-over", &ui.word("program-swept"), &choices, name, choose)) }
            }
            (ui.section("values-curve", &ui.word("chart-values"), &values))
        }
    }
}
