//! Which panels a lab shows, and where.

use super::{Lab, LabUi, answer, charts, controls, exercises, explain, programs, run_view, tables};
use crate::app::panels::{Quiz, SIDE_COLUMN, TWO_COLUMNS};
use crate::app::parts::{PROJECTED_WIDTH, Panel, Ui};
use crate::app::story::story_link;
use crate::app::task;
use crate::model::Parameter;
use crate::teach::story::Story;
use maud::{Markup, html};

/// A lab's parts. One that is not shown is empty.
struct LabParts {
    title: Markup,
    rules: Markup,
    /// Errors, the question, the answer in words and the main figure.
    headline: Markup,
    figures: Markup,
    controls: Markup,
    chart: Markup,
    simulation: Markup,
}

pub fn view(ui: &Ui<Lab>, lab: &Lab) -> Markup {
    let shows = |panel: Panel| ui.cx.options.shows(panel);
    let lab_ui = lab.results.study().map(|study| LabUi { ui, lab, study });
    let allows_trials = lab.quiz.as_ref().is_none_or(Quiz::allows_trials);
    let playable = lab_ui.filter(|_| allows_trials);
    let stage = lab.stage.as_ref().filter(|_| shows(Panel::Stage));
    let stage = stage.map(|stage| html! { @if allows_trials { (stage.view(&ui.part(|lab| lab.stage.as_mut()))) } });
    if ui.cx.options.is_projected {
        return projected(ui, lab, stage, playable);
    }
    let is_split = ui.cx.width >= TWO_COLUMNS && shows(Panel::Controls);
    let parts = LabParts::new(ui, lab, playable, if is_split { ui.cx.width - SIDE_COLUMN } else { ui.cx.width });
    let exercises = || exercises::view(ui, &lab.problem);
    let overviews = lab_ui.filter(|_| shows(Panel::Chart) && lab.shows_exact()).map(charts::overviews);
    html! {
        @if let Some(stage) = stage {
            (parts.around_stage(stage, is_split, lab))
        } @else {
            (parts.without_stage(is_split))
        }
        (overviews.unwrap_or_default())
        @if lab.is_revealed() { (programs::as_python(ui, lab)) }
        div #sections {
            @if ui.cx.options.panels.is_none() { (task::section(ui, &[lab.problem.name()])) }
            @if let Some(lab_ui) = playable { (sections(lab_ui)) }
            @if shows(Panel::Exercises) {
                @if !lab.problem.exercises.is_empty() { (ui.section("exercises", &ui.word("exercises"), &exercises)) }
                @if lab.is_revealed() { (programs::section(ui, lab)) }
            }
        }
        @if let Some(game) = &lab.card_game {
            div.stack #game { h2 { (ui.word("whole-game")) } p.rules { (ui.word("whole-game-rules")) } }
            (game.view(&ui.part(|lab| lab.card_game.as_mut())))
        }
        (ui.projector_button())
    }
}

fn projected(ui: &Ui<Lab>, lab: &Lab, stage: Option<Markup>, playable: Option<LabUi>) -> Markup {
    html! {
        (ui.heading(&ui.say(&lab.problem.title)))
        (state(ui, lab))
        div.screening {
            (stage.unwrap_or_default())
            @if let Some(lab_ui) = playable {
                (charts::main(lab_ui, PROJECTED_WIDTH))
                // A question starts with no trials.
                @if lab.quiz.is_some() { (run_view::view(lab_ui)) }
            }
        }
    }
}

/// What stands in place of an answer, or before it.
fn state(ui: &Ui<Lab>, lab: &Lab) -> Markup {
    html! {
        @if let Err(error) = &lab.checked { (ui.alert(error)) (controls::reset_button(ui)) }
        @if let Some(quiz) = &lab.quiz { (quiz.view(&ui.part(|lab| lab.quiz.as_mut()), ui.on(Lab::swap_attempts))) }
        @if let Some(error) = lab.results.error() {
            (ui.alert(error))
        } @else if lab.results.study().is_none() && lab.checked.is_ok() {
            (ui.waiting())
        } @else if let Some(reason) = lab.results.out_of_reach() {
            (ui.notes(std::slice::from_ref(reason)))
        }
    }
}

impl LabParts {
    fn new(ui: &Ui<Lab>, lab: &Lab, playable: Option<LabUi>, chart_width: f64) -> Self {
        let shows = |panel: Panel| ui.cx.options.shows(panel);
        let panel = |panel: Panel, view: &dyn Fn(LabUi) -> Markup| playable.filter(|_| shows(panel)).map(view);
        // A question tells the rules itself.
        let rules = lab.game().filter(|_| shows(Panel::Rules) && lab.quiz.is_none()).map(|game| ui.say(&game.rules()));
        let story = Story::of(lab.problem.name()).filter(|_| ui.cx.has_header() && ui.cx.options.panels.is_none());
        let to_story = |story| ui.link_to(story_link(story), "no-print", html! { (ui.word("lab-to-story")) " →" });
        Self {
            title: html! {
                div.row.spread.title-row {
                    (ui.heading(&ui.say(&lab.problem.title))) (story.map(to_story).unwrap_or_default())
                }
            },
            rules: html! { @if let Some(rules) = rules { p.rules #rules { (rules) } } },
            headline: html! { (state(ui, lab)) (panel(Panel::Answer, &answer::headline).unwrap_or_default()) },
            figures: panel(Panel::Answer, &answer::further_figures).unwrap_or_default(),
            controls: html! { @if shows(Panel::Controls) { div #controls .stack { (controls::view(ui, lab)) } } },
            chart: html! {
                (panel(Panel::Chart, &|lab_ui| charts::main(lab_ui, chart_width)).unwrap_or_default())
                @if let Some(lab_ui) = playable.filter(|_| lab.shows_exact()) { (tables::cases(lab_ui)) }
            },
            simulation: panel(Panel::Simulation, &run_view::view).unwrap_or_default(),
        }
    }

    /// What stands above the controls keeps its height while one of them is in use: see `www/js/steady.js`.
    fn without_stage(self, is_split: bool) -> Markup {
        let Self { title, rules, headline, figures, controls, chart, simulation } = self;
        let intro = html! { div #intro .stack data-steady { (title) (rules) } };
        let answer = html! { div #answer .stack data-steady[!is_split] { (headline) (figures) } };
        html! {
            @if is_split {
                div.split { div.lab { (intro) (controls) (simulation) } div.lab { (answer) (chart) } }
            } @else {
                div.lab { (intro) (answer) (controls) (chart) (simulation) }
            }
        }
    }

    /// In one column, the headline stays at the top of the screen for as long as the controls are on it.
    fn around_stage(self, stage: Markup, is_split: bool, lab: &Lab) -> Markup {
        let Self { title, rules, headline, figures, controls, chart, simulation } = self;
        let is_pinned = !is_split && lab.quiz.is_none();
        // The sliders of a range leave the headline alone, so their own figure follows them at once.
        let has_range = lab.problem.parameters.iter().any(Parameter::is_implied);
        let answer = html! { div #answer .stack.pinned[is_pinned] data-steady[!is_split] { (headline) } };
        let stage = html! { div #staging data-steady[!is_split] { (stage) } };
        html! {
            @if is_split {
                div.split.staged {
                    div.lab.aside-column { div #intro .stack data-steady { (title) (rules) } (controls) }
                    div.lab { (answer) (stage) (chart) (figures) (simulation) }
                }
            } @else {
                div.lab.staged {
                    div.lab.upper { (title) (answer) (stage) (controls) }
                    @if has_range { (figures) (chart) } @else { (chart) (figures) }
                    (simulation) (rules)
                }
            }
        }
    }
}

fn sections(lab_ui: LabUi) -> Markup {
    let LabUi { ui, lab, study } = lab_ui;
    let shows = |panel: Panel| ui.cx.options.shows(panel);
    let section = |name, view: fn(LabUi) -> Markup| ui.section(name, &ui.word(name), &|| view(lab_ui));
    html! {
        @if shows(Panel::Why) && lab.shows_exact() { (section("why", explain::why)) }
        @if shows(Panel::Table) && lab.is_revealed() { (section("table", tables::view)) }
        @if shows(Panel::Simulation) && !study.figures.is_empty() {
            (section("convergence", charts::convergence))
            @if lab.shows_exact() { (section("enough", explain::enough)) }
        }
    }
}
