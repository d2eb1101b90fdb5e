//! Which panels an experiment's lab shows, and where.

use super::{ProgramLab, ProgramUi, answer, charts, controls, editor, run_view, script, sweep, table, why};
use crate::app::panels::{Quiz, SIDE_COLUMN, TWO_COLUMNS};
use crate::app::parts::{CodeAccess, Context, Panel, Screen, Ui};
use crate::teach::program::{QuantityKind, for_the_page};
use maud::{Markup, html};

/// Beside the editor, the lab has this share of what the gap leaves. The style sheet has the same numbers.
const LAB_SHARE: f64 = 6.0 / 11.0;
const GAP: f64 = 36.0;

pub fn view(ui: &Ui<ProgramLab>, lab: &ProgramLab) -> Markup {
    let shows = |panel: Panel| ui.cx.options.shows(panel);
    let (access, is_wide) = (lab.code.access(), ui.cx.width >= TWO_COLUMNS);
    let is_editing = access == CodeAccess::Edit;
    let is_split = is_wide && !is_editing && shows(Panel::Controls);
    let width = match is_wide {
        true if is_editing => (ui.cx.width - GAP) * LAB_SHARE,
        true if is_split => ui.cx.width - SIDE_COLUMN,
        _ => ui.cx.width,
    };
    let wording = lab.shown().map(|results| results.wording(ui.lang));
    let shown = lab.shown().zip(wording.as_ref()).map(|(results, wording)| ProgramUi { ui, lab, results, wording });
    let playable = shown.filter(|_| lab.is_revealed() || lab.quiz.as_ref().is_some_and(Quiz::allows_trials));
    let is_old = shown.is_some() && (lab.error().is_some() || lab.current.is_none());
    // Old results can be read, but nothing in them can be used.
    let aged =
        |id: &str, part: Markup| html! { div.lab.outdated[is_old] id=(id) inert[is_old && id != "figures"] { (part) } };

    let title = lab.title().map(|title| ui.say(&title));
    let rules = wording.iter().flat_map(|wording| &wording.rules).filter(|_| shows(Panel::Rules));
    let has_own_heading = is_editing && ui.cx.has_header();
    let intro = html! {
        div #intro .stack data-steady {
            @if !has_own_heading {
                (ui.heading(&title.unwrap_or_else(|| ui.word("program-untitled"))))
            } @else if let Some(title) = title {
                h2 { (title) }
            }
            @for paragraph in rules { p.rules { (paragraph) } }
        }
    };
    let quiz = |quiz: &Quiz| quiz.view(&ui.part(|lab| lab.quiz.as_mut()), ui.on(ProgramLab::swap_attempts));
    let answer = html! {
        div #answer .stack data-steady[!is_split] {
            (status(ui, lab, is_old))
            (lab.quiz.as_ref().map(quiz).unwrap_or_default())
            @if let Some(own) = playable.filter(|_| shows(Panel::Answer)) { (aged("figures", answer::view(own))) }
            @if let Some(own) = shown.filter(|_| !is_old) { (answer::notes(own)) }
        }
    };
    let controls = html! {
        @if shows(Panel::Controls) {
            div #controls .stack { (controls::view(ui, lab)) @if !is_editing { (script::view(ui, lab)) } }
        }
    };
    let simulation = playable.filter(|_| shows(Panel::Simulation)).map(|own| aged("trials", run_view::view(own)));
    let charts = playable.filter(|_| shows(Panel::Chart)).map(|own| {
        let (outcomes, curve) = (charts::outcomes(own, width), sweep::view(own, width));
        // Two bars for yes and no say less than the curve.
        let is_curve_first = own.followed().is_some_and(|quantity| quantity.kind == QuantityKind::Chance);
        aged(
            "charts",
            html! { (charts::choice(own)) @if is_curve_first { (curve) (outcomes) } @else { (outcomes) (curve) } },
        )
    });
    let (charts, simulation) = (charts.unwrap_or_default(), simulation.unwrap_or_default());
    let glance = (is_editing && !is_wide).then(|| answer::glance(ui, lab, shown.filter(|_| !is_old)));
    html! {
        @if has_own_heading {
            div.stack.no-print {
                (ui.heading(&ui.word("experiment-heading")))
                // On a phone, a copy's code needs the room.
                @if is_wide || lab.code.chosen_access.is_none() { p.rules { (ui.word("experiment-lead")) } }
            }
        }
        @if is_editing {
            div.studio #studio {
                div.stack #writing { (glance.unwrap_or_default()) (editor::view(ui, lab)) }
                div.lab { (intro) (answer) (controls) (charts) (simulation) }
            }
        } @else if is_split {
            div.split { div.lab { (intro) (controls) (simulation) } div.lab { (answer) (charts) } }
        } @else {
            div.lab { (intro) (answer) (controls) (charts) (simulation) }
        }
        (further_steps(ui, lab))
        div #sections {
            @if let Some(own) = playable { div.outdated[is_old] #result-sections inert[is_old] { (sections(own)) } }
            @if access == CodeAccess::Read {
                (ui.section("code", &ui.word("program-code"), &|| editor::listing(ui, lab)))
            }
        }
    }
}

/// Why there are no results, or only old ones. In the editor an error stands under its line.
fn status(ui: &Ui<ProgramLab>, lab: &ProgramLab, is_old: bool) -> Markup {
    let is_editing = lab.code.access() == CodeAccess::Edit;
    let is_empty = lab.current.is_none() && lab.error().is_none() && !lab.code.is_on_its_way();
    let is_broken_by_a_value = lab.refusal().is_some() || (lab.error().is_some() && !lab.values.pairs().is_empty());
    let ask_again = ui.on(|lab, _| lab.current = None);
    html! {
        @if let Some(error) = lab.refusal().or(lab.error().filter(|_| !is_editing)) { (ui.alert(&for_the_page(error))) }
        @if lab.error().is_some_and(|error| error.kind() == "engine-not-loaded") {
            p { (ui.button("load-again", "small", &ui.word("try-again"), ask_again)) }
        } @else if is_broken_by_a_value && (!is_editing || lab.refusal().is_some()) {
            (controls::reset_button(ui))
        }
        @if is_old {
            p.outdated-note data-note="outdated" { (ui.word("program-outdated")) }
        } @else if is_empty {
            p.muted { (ui.word("program-empty")) }
        } @else if lab.shown().is_none() && lab.error().is_none() {
            (ui.waiting())
        } @else if lab.shown().is_none() && is_editing {
            p.muted { (ui.word("program-no-results")) }
        }
    }
}

fn further_steps(ui: &Ui<ProgramLab>, lab: &ProgramLab) -> Markup {
    let mut game = lab.link();
    game.pairs.retain(|(name, _)| name != CodeAccess::OPTION);
    let is_open_to_change = lab.code.chosen_access.is_none() && ui.cx.options.panels.is_none();
    let copy = Some(game.clone()).filter(|_| is_open_to_change && lab.code.access() != CodeAccess::Edit);
    let can_be_set = lab.code.access() != CodeAccess::Hide && lab.shown().is_some() && lab.error().is_none();
    html! { @if lab.is_revealed() { (ui.further_steps(copy, Some(game).filter(|_| can_be_set))) } }
}

fn sections(own: ProgramUi) -> Markup {
    let ProgramUi { ui, lab, .. } = own;
    let shows = |panel: Panel| ui.cx.options.shows(panel);
    let section = |name, view: fn(ProgramUi) -> Markup| ui.section(name, &ui.word(name), &|| view(own));
    html! {
        @if own.followed().is_some() {
            @if shows(Panel::Why) && lab.is_revealed() { (section("why", why::view)) }
            @if shows(Panel::Table) && lab.is_revealed() { (section("table", table::view)) }
            @if shows(Panel::Simulation) { (section("convergence", charts::convergence)) }
        }
    }
}

impl ProgramLab {
    fn swap_attempts(&mut self, cx: &mut Context) {
        let trials = self.trials_to_restore();
        if let Some(wanted) = self.quiz.as_mut().map(|quiz| quiz.swap_attempts(trials, cx)) {
            self.replay(wanted, cx);
        }
    }
}
