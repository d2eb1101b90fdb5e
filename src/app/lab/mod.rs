//! A problem's lab. It knows the problem only through `Problem`, `Game` and `Study`.

mod answer;
mod charts;
mod controls;
mod exercises;
mod explain;
mod file;
mod kept_run;
mod layout;
mod programs;
mod results;
mod run;
mod run_view;
mod tables;

use super::panels::{Quiz, open_few_panels};
use super::parts::{AnyUi, Context, Link, Screen, Subject, Ui};
use super::stage::FreePlay;
use super::workspace::Workspace;
use crate::input::Pairs;
use crate::message::{Message, Result};
use crate::model::{Game, Problem, Settings};
use crate::present::chart::Canvas;
use crate::simulate::{DEFAULT_SEED, DEFAULT_TRIALS};
use crate::teach::study::{Study, Window};
use crate::text::Lang;
use maud::Markup;
use results::Results;
use run::Run;
use std::rc::Rc;

pub struct Lab {
    problem: Problem,
    /// The parameters as they were typed, in the form of a link.
    typed: Link,
    /// An error while those are not valid.
    checked: Result<(Settings, Rc<dyn Game>)>,
    window: Window,
    results: Results,
    run: Run,
    predicts: bool,
    /// The exercise that was chosen last. It is asked again whenever the lab has its parameters.
    exercise: Option<usize>,
    quiz: Option<Quiz>,
    /// The figure that "convergence" and "how many trials" are about.
    followed: usize,
    precision: u8,
    hints_shown: usize,
    /// How far the reader has moved the windows in "Why?" from the best sum.
    window_shift: i64,
    /// The last that could be set up, which outlives a slip in a field.
    stage: Option<FreePlay>,
    file: Option<file::File>,
    card_game: Option<Workspace>,
}

impl Lab {
    pub fn open(problem: Problem, link: &Link, cx: &mut Context) -> Self {
        let pairs = link.parameters_of(&problem);
        let trials = link.get("trials").and_then(|trials| cx.report(crate::api::read_trials(trials)));
        let shows_game = cx.options.panels.is_none() || link.get("input").is_some() || link.is_on("game");
        let mut lab = Self {
            checked: check(&problem, &pairs),
            typed: Link { pairs, ..Link::default() },
            window: Window::default(),
            results: Results::default(),
            run: Run::new(cx.read_seed(link, Some(DEFAULT_SEED)), trials.unwrap_or(DEFAULT_TRIALS)),
            predicts: cx.options.predicts,
            exercise: link.number("exercise"),
            quiz: None,
            followed: 0,
            precision: 3,
            hints_shown: link.number("hints").unwrap_or(0),
            window_shift: 0,
            stage: None,
            file: None,
            card_game: (problem.has_card_game && shows_game).then(|| Workspace::for_go_fish(link, cx)),
            problem,
        };
        open_few_panels(cx);
        lab.start(cx);
        lab
    }

    /// Starts afresh after the parameters have changed.
    fn retype(&mut self, cx: &mut Context) {
        self.save(cx);
        (self.checked, cx.error) = (check(&self.problem, &self.typed.pairs), None);
        self.run.shorten();
        if self.quiz.is_some() {
            self.run.wanted = DEFAULT_TRIALS;
        }
        self.start(cx);
    }

    fn start(&mut self, cx: &mut Context) {
        let (quiz, asked) = self.open_quiz(cx).unzip();
        self.quiz = quiz;
        if let Some(quiz) = &self.quiz {
            self.run.wanted = quiz.trials;
        }
        self.window = Window { asked, ..Window::default() };
        self.window_shift = 0;
        self.set_stage(cx);
        self.reset_run(cx);
        self.start_solving(cx);
        self.play_wanted();
    }

    /// Without a seed of the reader's, the stage draws its own, or everyone would find the prize behind the same door.
    fn set_stage(&mut self, cx: &mut Context) {
        let Some((subject, game)) = self.subject().zip(self.game()) else { return };
        let seed = self.run.seed.in_link().map(|_| self.run.seed.number());
        self.stage = game.stage().map(|game| FreePlay::open(game, format!("stage/{}", subject.link()), seed, cx));
    }

    fn game(&self) -> Option<Rc<dyn Game>> {
        self.checked.as_ref().ok().map(|(_, game)| game.clone())
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject { problem: self.problem.id.clone(), parameters: self.checked.as_ref().ok()?.0.pairs() })
    }

    /// False while the reader has a question to answer first.
    fn is_revealed(&self) -> bool {
        self.quiz.as_ref().is_none_or(Quiz::is_revealed)
    }

    fn shows_exact(&self) -> bool {
        self.is_revealed() && self.results.study().is_some_and(|study| study.is_exact)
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
        Link::to_problem(&self.problem.id, self.typed.pairs.clone())
            .with_some("exercise", self.quiz.as_ref().and_then(Quiz::exercise_number))
            .with_some("seed", self.run.seed.in_link())
            .with_some("trials", Some(trials).filter(|&trials| trials != DEFAULT_TRIALS && self.quiz.is_none()))
    }
}

fn check(problem: &Problem, pairs: &Pairs) -> Result<(Settings, Rc<dyn Game>)> {
    let settings = problem.settings(pairs)?;
    let game = problem.set_up(&settings)?;
    Ok((settings, game))
}

impl Screen for Lab {
    fn link(&self) -> Link {
        self.card_game.iter().fold(self.link_with(self.run.trials_at_rest()), |link, game| game.add_to_link(link))
    }

    fn bookmark(&self) -> Link {
        let link = self.link_with(self.run.trials_to_restore());
        let link = link.with("drawn", self.run.seed.number()).with("hints", self.hints_shown);
        self.card_game.iter().fold(link, |link, game| game.add_to_bookmark(link).with_flag("game", true))
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        layout::view(&ui.of(), self)
    }

    fn title(&self) -> Option<Message> {
        Some(self.problem.title.clone())
    }

    fn advance(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.predicts, cx.options.predicts) != self.predicts {
            self.exercise = None;
            self.retype(cx);
        }
        self.take_stretches();
        self.follow_results(cx);
        self.file.take_if(|file| file.advance(cx));
        if !self.run.progress.is_running() {
            self.save(cx);
        }
        if let Some(game) = &mut self.card_game {
            game.advance(cx);
        }
    }

    fn is_running(&self) -> bool {
        self.results.study().is_some() && self.run.progress.is_running()
    }

    fn queue_more(&mut self, cx: &mut Context) {
        self.queue_stretch(cx);
    }

    fn needs_solution(&self, game: &str) -> bool {
        let exported = self.file.as_ref().and_then(file::File::subject);
        self.subject().iter().chain(exported).any(|subject| subject.link().to_string() == game)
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
struct LabUi<'a> {
    ui: &'a Ui<'a, Lab>,
    lab: &'a Lab,
    study: &'a Study,
}

impl LabUi<'_> {
    /// The figure whose estimate is followed. Before a reveal it is the one asked for, if any, since
    /// even another's name, such as "the sum 14", could give the answer away.
    fn followed(self) -> Option<usize> {
        match &self.lab.quiz {
            Some(quiz) if !quiz.is_revealed() => {
                self.study.figures.iter().position(|figure| self.lab.window.asked.iter().any(|key| key.0 == figure.key))
            }
            _ => self.study.figures.len().checked_sub(1).map(|last| self.lab.followed.min(last)),
        }
    }
}
