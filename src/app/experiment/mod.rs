//! The lab of a game written in Python. The engine works in the workers, so all that is shown here arrives later.

mod answer;
mod charts;
mod code;
mod controls;
mod editor;
mod layout;
mod links;
mod results;
mod run;
mod run_view;
mod script;
mod sweep;
mod table;
mod tree;
mod why;

use super::panels::{Quiz, open_few_panels};
use super::parts::{AnyUi, CodeAccess, Context, Link, Screen, ScreenKind, Ui, slot_for};
use crate::findings::{Outline, Request};
use crate::math::Fraction;
use crate::message::{Message, Notice};
use crate::simulate::{DEFAULT_SEED, DEFAULT_TRIALS};
use crate::teach::program::{Quantity, Wording};
use code::GameCode;
use controls::TypedValues;
use maud::Markup;
use results::ProgramResults;
use run::Wish;
use sweep::Sweep;
use tree::OpenedTree;

pub static SCREEN: ScreenKind =
    ScreenKind { name: "experiment", options: &links::OPTIONS, open: |link, cx| Box::new(ProgramLab::open(link, cx)) };

pub struct ProgramLab {
    code: GameCode,
    values: TypedValues,
    wish: Wish,
    /// Of the game as it stands, once there is one.
    current: Option<ProgramResults>,
    /// The last that were good, which stay on screen until the current ones are.
    earlier: Option<ProgramResults>,
    /// The key of the quantity that the charts, the table and the tree are about.
    followed: Option<String>,
    sweep: Sweep,
    tree: OpenedTree,
    table_page: Option<u32>,
    predicts: bool,
    quiz: Option<Quiz>,
    /// Whether the last job brought something that the reader is waiting for.
    has_news: bool,
}

impl ProgramLab {
    fn open(link: &Link, cx: &mut Context) -> Self {
        links::check_format(link, cx);
        open_few_panels(cx);
        let trials = link.get("trials").and_then(|trials| cx.report(crate::api::read_trials(trials)));
        let seed = cx.read_seed(link, Some(DEFAULT_SEED));
        Self {
            code: GameCode::open(link, cx),
            values: TypedValues::of(link),
            wish: Wish::new(seed, trials.unwrap_or(DEFAULT_TRIALS), links::share_in(link)),
            current: None,
            earlier: None,
            followed: link.get(links::FOLLOWED).map(Into::into),
            sweep: Sweep::over(link.get(links::SWEPT)),
            tree: OpenedTree::default(),
            table_page: None,
            predicts: cx.options.predicts,
            quiz: None,
            has_news: false,
        }
    }

    pub fn hear_file(&mut self, address: &str, text: Option<String>) {
        self.code.hear_file(address, text);
    }

    /// Starts on the game as it stands. A slider does not overtake the first trials, or a drag would show nothing.
    fn follow_request(&mut self, cx: &mut Context) {
        let request = self.code.request(self.values.pairs());
        let stays = |current: &ProgramResults| {
            let is_slid = request.as_ref().is_some_and(|request| request.source == current.request.source);
            Some(&current.request) == request.as_ref() || (is_slid && current.is_nearly_ready())
        };
        if self.current.as_ref().map_or(request.is_none(), stays) {
            return;
        }
        self.save(cx);
        let is_typed = self.current.as_ref().is_some_and(|last| *last.request.source != **self.code.text());
        if let Some(mut last) = self.current.take() {
            self.wish.shorten();
            last.abandon();
            self.earlier = Some(last).filter(ProgramResults::is_good).or(self.earlier.take());
        }
        if self.predicts {
            self.wish.trials = 0;
        }
        (self.quiz, self.table_page) = (None, None);
        self.current = request.map(|request| ProgramResults::start(request, &self.wish, cx));
        if let Some(current) = self.current.as_mut().filter(|_| is_typed) {
            current.run.start_quickly();
        }
    }

    fn follow_quiz(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.predicts, cx.options.predicts) != self.predicts {
            self.save(cx);
            self.quiz = None;
            self.replay(if self.predicts { 0 } else { DEFAULT_TRIALS }, cx);
        }
        let Some(results) = self.current.as_ref().filter(|results| self.predicts && results.is_good()) else { return };
        let Some(quantity) = self.followed_in(results).filter(|_| self.quiz.is_none()).cloned() else { return };
        let Request { source, parameters, input, chosen_loop } = &results.request;
        let asked = Link { view: quantity.key(), pairs: parameters.clone() }.with("input", input);
        let place = slot_for("answer", &(asked.with_some("loop", *chosen_loop).to_string() + source));
        let question = results.wording(cx.lang).question(&quantity);
        let mut quiz = Quiz::open(question, quantity.asked(), None, place, cx);
        quiz.learn(&Vec::from_iter(quantity.exact_in(results.exact()).exact().cloned().map(Fraction::from)));
        self.replay(quiz.trials, cx);
        self.quiz = Some(quiz);
    }

    /// The results on screen.
    fn shown(&self) -> Option<&ProgramResults> {
        self.current.as_ref().filter(|current| current.is_good()).or(self.earlier.as_ref())
    }

    /// The newest reading of the file, which may be newer than the results.
    fn outline(&self) -> Option<&Outline> {
        [&self.current, &self.earlier].into_iter().flatten().find_map(ProgramResults::outline)
    }

    /// Why the game as it stands has no results.
    fn error(&self) -> Option<&Notice> {
        self.code.error().or_else(|| self.current.as_ref()?.error())
    }

    /// Unless it is a parameter's value that is wrong.
    fn code_error(&self) -> Option<&Notice> {
        self.error().filter(|_| self.refusal().is_none())
    }

    fn refusal(&self) -> Option<&Notice> {
        self.current.as_ref()?.outline()?.refusal.as_ref()
    }

    fn followed_in<'a>(&self, results: &'a ProgramResults) -> Option<&'a Quantity> {
        let all = results.quantities();
        all.iter().find(|quantity| Some(quantity.key()) == self.followed).or(all.first())
    }

    /// False while the reader has a question to answer first.
    fn is_revealed(&self) -> bool {
        let asks_nothing = self.current.as_ref().is_some_and(|own| own.is_good() && own.quantities().is_empty());
        !self.predicts || self.quiz.as_ref().map_or(asks_nothing, Quiz::is_revealed)
    }
}

impl Screen for ProgramLab {
    fn link(&self) -> Link {
        self.link_with(self.code.link(), self.wish.trials_at_rest())
    }

    fn bookmark(&self) -> Link {
        self.link_with(self.code.bookmark(), self.trials_to_restore()).with("drawn", self.wish.seed.number())
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        layout::view(&ui.of(), self)
    }

    fn title(&self) -> Option<Message> {
        let own = self.outline().map(|outline| outline.title.as_str()).filter(|title| !title.is_empty());
        own.map(Message::literal).or(self.code.classic().map(|game| game.title()))
    }

    fn tab(&self) -> Option<&'static str> {
        self.code.classic().filter(|_| self.code.access() != CodeAccess::Edit).map(|_| "library")
    }

    fn advance(&mut self, cx: &mut Context) {
        self.code.advance(cx);
        self.has_news = self.current.as_mut().is_some_and(|current| current.poll(&mut self.wish));
        if let Some(outline) = self.current.as_ref().and_then(ProgramResults::outline) {
            self.values.follow(outline, cx);
        }
        self.follow_request(cx);
        self.follow_quiz(cx);
        self.follow_sweep(cx);
        self.has_news |= self.follow_tree(cx);
        if !self.is_running() {
            self.save(cx);
        }
    }

    fn is_running(&self) -> bool {
        self.current.as_ref().is_some_and(ProgramResults::is_running)
    }

    fn can_wait(&self) -> bool {
        !self.has_news && (self.is_running() || self.sweep.is_working())
    }

    fn needs_late_words(&self) -> bool {
        true
    }

    fn queue_more(&mut self, cx: &mut Context) {
        if let Some(current) = &mut self.current {
            current.run.queue_stretch(&current.request, cx);
        }
    }

    fn save(&mut self, cx: &mut Context) {
        let trials = self.trials_to_restore();
        if let Some(quiz) = &mut self.quiz {
            quiz.trials = trials;
            quiz.keep(cx);
        }
        if let Some(current) = &mut self.current {
            current.run.keep(&current.request, cx);
        }
    }
}

/// What the panels draw from, once there are results.
#[derive(Clone, Copy)]
struct ProgramUi<'a> {
    ui: &'a Ui<'a, ProgramLab>,
    lab: &'a ProgramLab,
    results: &'a ProgramResults,
    wording: &'a Wording,
}

impl<'a> ProgramUi<'a> {
    fn followed(self) -> Option<&'a Quantity> {
        self.lab.followed_in(self.results)
    }
}
