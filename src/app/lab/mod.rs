//! A problem's lab. It knows the problem only through `Problem`, `Setup` and `Study`.

mod answer;
mod charts;
mod controls;
mod explain;
mod file;
mod kept_run;
mod layout;
mod programs;
mod quiz;
mod run;
mod run_view;
mod tables;

use super::parts::{AnyUi, Context, Job, Link, Screen, Subject, Task, Ui};
use super::paste::Workspace;
use crate::message::Result;
use crate::present::chart::Canvas;
use crate::problems::parameters::{Pairs, Settings};
use crate::problems::{Problem, Setup};
use crate::simulate::{DEFAULT_SEED, DEFAULT_TRIALS};
use crate::teach::study::{Study, Window};
use crate::text::Lang;
use maud::Markup;
use quiz::Quiz;
use run::Run;

/// Sections that open by themselves if the author asked for no more panels than this, and so means them to be seen.
const FEW_PANELS: usize = 3;

pub struct Lab {
    problem: &'static Problem,
    /// The parameters as they were typed, in the form of a link.
    typed: Link,
    /// An error while those are not valid.
    checked: Result<(Settings, Box<dyn Setup>)>,
    window: Window,
    study: Task<Study>,
    run: Run,
    predicts: bool,
    /// The exercise that was chosen last. It is asked again whenever the lab has its parameters.
    exercise: Option<usize>,
    quiz: Option<Quiz>,
    /// The figure that "convergence" and "how many trials" are about.
    followed: usize,
    precision: u8,
    hints_shown: usize,
    file: Option<file::File>,
    /// The whole game, under the Go Fish lab.
    game: Option<Workspace>,
}

impl Lab {
    pub fn open(problem: &'static Problem, link: &Link, cx: &mut Context) -> Self {
        let pairs = link.parameters_of(problem);
        let trials = link.get("trials").and_then(|trials| cx.report(crate::api::read_trials(trials)));
        let shows_game = cx.options.panels.is_none() || link.get("input").is_some() || link.is_on("game");
        let mut lab = Self {
            problem,
            checked: check(problem, &pairs),
            typed: Link { pairs, ..Link::to(problem.name) },
            window: Window::default(),
            study: Task::default(),
            run: Run::new(cx.read_seed(link, Some(DEFAULT_SEED)), trials.unwrap_or(DEFAULT_TRIALS)),
            predicts: cx.options.predicts,
            exercise: link.number("exercise"),
            quiz: None,
            followed: 0,
            precision: 3,
            hints_shown: link.number("hints").unwrap_or(0),
            file: None,
            game: (problem.name == "go-fish" && shows_game).then(|| Workspace::for_go_fish(link, cx)),
        };
        let few_panels = cx.options.panels.clone().filter(|panels| panels.len() <= FEW_PANELS);
        few_panels.into_iter().flatten().for_each(|panel| cx.set_open(panel, true));
        lab.start(cx);
        lab
    }

    /// Starts afresh after the parameters have changed.
    fn retype(&mut self, cx: &mut Context) {
        self.save(cx);
        (self.checked, cx.error) = (check(self.problem, &self.typed.pairs), None);
        self.run.shorten();
        if self.quiz.is_some() {
            self.run.wanted = DEFAULT_TRIALS;
        }
        self.start(cx);
    }

    fn start(&mut self, cx: &mut Context) {
        self.quiz = Quiz::open(self, cx);
        if let Some(quiz) = &self.quiz {
            self.run.wanted = quiz.trials;
        }
        (self.window, self.study) = (Window::default(), Task::default());
        self.ask_for_study(cx);
        self.restart_run(cx);
    }

    /// Asks for as much as the window wants. The last study stays on screen meanwhile.
    fn ask_for_study(&mut self, cx: &mut Context) {
        self.window.has_why = cx.is_open("why");
        if let Some((subject, is_light)) = self.subject().zip(self.setup().map(Setup::is_light)) {
            self.study.start(Job::Study(subject, self.window.clone()), is_light, &mut cx.jobs);
            self.study.poll();
        }
    }

    fn setup(&self) -> Option<&dyn Setup> {
        self.checked.as_ref().ok().map(|(_, setup)| &**setup)
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject(self.problem.name.into(), self.checked.as_ref().ok()?.0.pairs()))
    }

    /// One link for each game, however its parameters were typed.
    fn plain_link(&self) -> Option<Link> {
        self.subject().map(|Subject(view, pairs)| Link { view, pairs })
    }

    fn shows_exact(&self) -> bool {
        self.quiz.as_ref().is_none_or(Quiz::is_revealed)
    }

    fn canvas<'a>(&'a self, study: &'a Study, lang: Lang, width: f64) -> Canvas<'a> {
        Canvas {
            lang,
            width: width.max(240.0).floor(),
            tally: &self.run.progress.tally,
            expected: &study.expected,
            shows_exact: self.shows_exact(),
            opened_count: self.window.cases.map(|(count, _)| count),
        }
    }

    fn link_with(&self, trials: u64) -> Link {
        (self.typed.clone())
            .with_some("exercise", self.quiz.as_ref().and_then(Quiz::exercise_number))
            .with_some("seed", self.run.seed.in_link())
            .with_some("trials", Some(trials).filter(|&trials| trials != DEFAULT_TRIALS && self.quiz.is_none()))
    }
}

fn check(problem: &Problem, pairs: &Pairs) -> Result<(Settings, Box<dyn Setup>)> {
    let settings = problem.settings(pairs)?;
    let setup = (problem.set_up)(&settings)?;
    Ok((settings, setup))
}

impl Screen for Lab {
    fn link(&self) -> Link {
        self.game.iter().fold(self.link_with(self.run.trials_at_rest()), |link, game| game.add_to_link(link))
    }

    fn bookmark(&self) -> Link {
        let link = self.link_with(self.run.trials_to_restore());
        let link = link.with("drawn", self.run.seed.number()).with("hints", self.hints_shown);
        self.game.iter().fold(link, |link, game| game.add_to_bookmark(link).with_flag("game", true))
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        layout::view(&ui.of(), self)
    }

    fn advance(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.predicts, cx.options.predicts) != self.predicts {
            self.exercise = None;
            self.retype(cx);
        }
        if cx.is_open("why") && !self.window.has_why {
            self.ask_for_study(cx);
        }
        self.study.poll();
        self.take_stretches();
        self.file.take_if(|file| file.advance(cx));
        if !self.run.progress.is_running() {
            self.save(cx);
        }
        if let Some(game) = &mut self.game {
            game.advance(cx);
        }
    }

    fn is_running(&self) -> bool {
        self.study.value().is_some() && self.run.progress.is_running()
    }

    fn queue_more(&mut self, cx: &mut Context) {
        self.queue_stretch(cx);
    }

    fn save(&mut self, cx: &mut Context) {
        self.keep_run(cx);
        if let Some(quiz) = &mut self.quiz {
            quiz.trials = self.run.trials_to_restore();
            quiz.keep(cx);
        }
    }
}

/// What the panels of a lab with a finished study draw from.
#[derive(Clone, Copy)]
struct Bench<'a> {
    ui: &'a Ui<'a, Lab>,
    lab: &'a Lab,
    study: &'a Study,
}

impl Bench<'_> {
    /// The figure whose estimate is followed. Before a reveal it is the one asked for, if any, since
    /// even another's name, such as "the sum 14", could give the answer away.
    fn followed(self) -> Option<usize> {
        match &self.lab.quiz {
            Some(quiz) if !quiz.is_revealed() => self.study.figures.iter().position(|figure| figure.key == quiz.key),
            _ => Some(self.lab.followed),
        }
    }
}
