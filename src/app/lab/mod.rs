//! A problem's lab. It knows the problem only through `Problem`, `Setup` and `Study`.

mod answer;
mod charts;
mod controls;
mod explain;
mod programs;
mod quiz;
mod run;
mod run_view;
mod tables;

pub use run::{is_running, queue_trials, stop};

use super::jobs::Subject;
use super::{App, Job, Ui, paste};
use crate::message::Result;
use crate::present::chart::Canvas;
use crate::problems::parameters::{Pairs, Settings};
use crate::problems::{Problem, Setup};
use crate::simulate::{DEFAULT_SEED, DEFAULT_TRIALS};
use crate::teach::study::{Study, Window};
use maud::{Markup, html};
use quiz::Quiz;

/// From this width on, the controls stand beside the results. The style sheet has the same numbers.
const TWO_COLUMNS: f64 = 860.0;
const SIDE_COLUMN: f64 = 384.0;

pub struct Lab {
    problem: &'static Problem,
    /// An error while the parameters in the link are not valid.
    checked: Result<(Settings, Box<dyn Setup>)>,
    window: Window,
    /// None while it is being worked out.
    study: Option<Study>,
    run: run::Run,
    quiz: Option<Quiz>,
    /// The figure that "convergence" and "how many trials" are about.
    followed: usize,
    precision: u8,
    hints_shown: usize,
}

pub fn open(app: &mut App, problem: &'static Problem) {
    let seed = app.linked_seed().unwrap_or(DEFAULT_SEED);
    let trials = app.link.get("trials").map(crate::api::read_trials).and_then(|trials| app.report(trials));
    let quiz = app.link.is_on("predict").then(Quiz::default);
    let run = run::Run::new(
        seed,
        if quiz.is_some() || app.link.get("exercise").is_some() { 0 } else { trials.unwrap_or(DEFAULT_TRIALS) },
    );
    let checked = check(app, problem);
    app.lab = Some(Lab {
        problem,
        checked,
        window: Window::default(),
        study: None,
        run,
        quiz,
        followed: 0,
        precision: 3,
        hints_shown: 0,
    });
    quiz::resume(app);
    // An author who asks for just a few panels means them to be seen.
    for section in ["table", "why", "exercises"] {
        if app.link.get("show").is_some_and(|panels| panels.split(',').count() <= 3) && app.link.shows(section) {
            app.set_open(section, true);
        }
    }
    if problem.name == "go-fish" {
        paste::open_game(app);
    }
    start(app);
}

pub fn close(app: &mut App) {
    stop(app);
    run::write_link(app);
    app.cancel("study");
    app.lab = None;
}

pub fn section_toggled(app: &mut App, section: &str) {
    if section == "why" && app.is_open(section) {
        study(app);
    }
}

fn typed_pairs(app: &App, problem: &Problem) -> Pairs {
    app.link
        .pairs
        .iter()
        .filter(|(name, _)| problem.parameters.iter().any(|parameter| parameter.name == name))
        .cloned()
        .collect()
}

fn check(app: &App, problem: &Problem) -> Result<(Settings, Box<dyn Setup>)> {
    let settings = Settings::read(problem.parameters, &typed_pairs(app, problem))?;
    let setup = (problem.set_up)(&settings)?;
    Ok((settings, setup))
}

/// Starts afresh after the link's parameters have changed.
fn parameters_changed(app: &mut App) {
    let Some(problem) = app.lab.as_ref().map(|lab| lab.problem) else { return };
    let (checked, quiz) = (check(app, problem), app.link.is_on("predict").then(Quiz::default));
    app.error = None;
    app.link.remove("exercise");
    app.change_lab(|lab| {
        match (&lab.quiz, &quiz) {
            (_, Some(_)) => lab.run.wanted = 0,
            (Some(_), None) => lab.run.wanted = DEFAULT_TRIALS,
            (None, None) => lab.run.shorten(),
        }
        (lab.checked, lab.quiz, lab.window) = (checked, quiz, Window::default());
    });
    start(app);
}

fn start(app: &mut App) {
    app.change_lab(|lab| lab.study = None);
    study(app);
    run::restart(app);
}

/// Asks for the study, as far as the lab's window wants it.
fn study(app: &mut App) {
    app.cancel("study");
    let Some(lab) = &app.lab else { return };
    let (Some(subject), Ok((_, setup))) = (lab.subject(), &lab.checked) else { return };
    let job = Job::Study(subject, Window { has_why: app.is_open("why"), ..lab.window.clone() });
    app.work("study", job, setup.is_light(), |app, study| app.change_lab(|lab| lab.study = Some(study)));
}

impl App {
    fn change_lab(&mut self, change: impl FnOnce(&mut Lab)) {
        if let Some(lab) = &mut self.lab {
            change(lab);
        }
    }
}

/// What the panels of a lab with a finished study draw from.
#[derive(Clone, Copy)]
struct Bench<'a> {
    ui: &'a Ui<'a>,
    lab: &'a Lab,
    study: &'a Study,
}

impl<'a> Bench<'a> {
    /// The figure whose estimate is followed. Before a reveal it is the one asked for, if any, since
    /// even another's name, such as "the sum 14", could give the answer away.
    fn followed(self) -> Option<usize> {
        match (&self.lab.quiz, &self.lab.checked) {
            (Some(quiz), Ok((_, setup))) if !quiz.is_revealed => {
                self.study.figures.iter().position(|figure| figure.key == quiz.key(&**setup))
            }
            _ => Some(self.lab.followed),
        }
    }

    fn canvas(self, width: f64) -> Canvas<'a> {
        Canvas {
            lang: self.ui.lang,
            width: width.max(240.0).floor(),
            tally: &self.lab.run.progress.tally,
            expected: &self.study.expected,
            shows_exact: self.lab.shows_exact(),
            opened_count: self.lab.window.cases.map(|(count, _)| count),
        }
    }
}

impl Lab {
    fn subject(&self) -> Option<Subject> {
        Some(Subject(self.problem.name.into(), self.checked.as_ref().ok()?.0.pairs()))
    }

    fn shows_exact(&self) -> bool {
        self.quiz.as_ref().is_none_or(|quiz| quiz.is_revealed)
    }

    pub fn view(&self, ui: &Ui) -> Markup {
        let shows = |panel: &str| ui.app.link.shows(panel);
        let setup = self.checked.as_ref().ok().map(|(_, setup)| &**setup);
        let bench = self.study.as_ref().map(|study| Bench { ui, lab: self, study });
        let is_split = ui.app.width >= TWO_COLUMNS && shows("controls");
        let width = if is_split { ui.app.width - SIDE_COLUMN } else { ui.app.width };
        let may_play = self.quiz.as_ref().is_none_or(Quiz::allows_trials);
        let playable = bench.filter(|_| may_play);
        let intro = html! {
            div #intro .stack {
                (ui.heading(&ui.say(&self.problem.title())))
                // A question tells the rules itself.
                @if let Some(setup) = setup.filter(|_| shows("rules") && self.quiz.is_none()) { p.rules { (ui.say(&setup.rules())) } }
            }
        };
        let answer = html! {
            div #answer .stack {
                @if let Err(error) = &self.checked { (ui.alert(error)) (controls::reset_button(ui)) }
                @if let (Some(quiz), Some(setup)) = (&self.quiz, setup) { (quiz.view(ui, setup, self.study.as_ref())) }
                @if let Some(bench) = playable.filter(|_| shows("answer")) { (answer::view(bench)) }
                @if bench.is_none() && setup.is_some() { p.waiting role="status" { (ui.word("counting")) } }
            }
        };
        let controls = html! { @if shows("controls") { div #controls .stack { (controls::view(ui, self)) } } };
        let simulation =
            html! { @if let Some(bench) = playable.filter(|_| shows("simulation")) { (run_view::view(bench)) } };
        let chart = html! {
            @if let Some(bench) = playable {
                @if shows("chart") { (charts::main(bench, width)) }
                @if self.shows_exact() { (tables::cases(bench)) }
            }
        };
        html! {
            @if is_split {
                div.split { div.lab { (intro) (controls) (simulation) } div.lab { (answer) (chart) } }
            } @else {
                div.lab { (intro) (answer) (controls) (chart) (simulation) }
            }
            @if let Some(bench) = bench.filter(|_| shows("chart") && self.shows_exact()) { (charts::overviews(bench)) }
            div #sections {
                @if let Some(bench) = bench {
                    @if shows("why") && self.shows_exact() { (ui.section("why", &ui.word("why"), &|| explain::why(bench))) }
                    @if shows("table") && self.shows_exact() { (ui.section("table", &ui.word("table"), &|| tables::view(bench))) }
                    @if shows("simulation") && may_play {
                        (ui.section("convergence", &ui.word("convergence"), &|| charts::convergence(bench)))
                        @if self.shows_exact() { (ui.section("enough", &ui.word("enough"), &|| explain::enough(bench))) }
                    }
                }
                @if shows("exercises") {
                    (ui.section("exercises", &ui.word("exercises"), &|| quiz::exercises(ui, self.problem)))
                    @if self.shows_exact() { (programs::section(ui, self)) }
                }
            }
            @if self.problem.name == "go-fish" && (ui.app.link.get("show").is_none() || ui.app.link.get("input").is_some()) { (paste::game_view(ui)) }
        }
    }
}
