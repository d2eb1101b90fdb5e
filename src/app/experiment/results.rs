//! All that the engine has said about one game with one set of values.

use super::run::{ProgramRun, Wish};
use crate::app::parts::{Context, EngineTask};
use crate::findings::{ExactFigures, Outline, ReadProgram, Request, SolveProgram, all_questions};
use crate::message::Notice;
use crate::teach::program::{Outcomes, Quantity, Wording};
use crate::text::Lang;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

pub struct ProgramResults {
    pub request: Request,
    reading: EngineTask<ReadProgram>,
    solving: EngineTask<SolveProgram>,
    pub run: ProgramRun,
    /// Once there is enough to show. Showing each reply by itself would make the charts flicker under a slider.
    is_ready: bool,
    quantities: OnceCell<Vec<Quantity>>,
    /// Those of the question that was drawn last.
    outcomes: RefCell<Option<(String, Rc<Outcomes>)>>,
}

impl ProgramResults {
    pub fn start(request: Request, wish: &Wish, cx: &mut Context) -> Self {
        Self {
            reading: EngineTask::asked(&request, ReadProgram, &mut cx.jobs),
            solving: EngineTask::asked(&request, SolveProgram { is_one_of_many: false }, &mut cx.jobs),
            run: ProgramRun::start(&request, wish, cx),
            request,
            is_ready: false,
            quantities: OnceCell::new(),
            outcomes: RefCell::default(),
        }
    }

    /// Returns whether anything but more trials has come.
    pub fn poll(&mut self, wish: &mut Wish) -> bool {
        let has_come = self.reading.poll() | self.solving.poll();
        let has_trials = self.run.poll(self.solving.value().and_then(Option::as_ref), wish);
        if has_come || has_trials {
            self.forget_what_follows();
        }
        if self.error().is_some() {
            self.run.halt();
        }
        // A small game's exact figures come sooner than its first trials.
        let is_enough = self.run.tally.trials > 0 || (self.exact().is_some() && !self.run.is_running());
        let has_become_ready = !self.is_ready && self.outline().is_some() && is_enough;
        self.is_ready |= has_become_ready;
        self.run.poll_watched() || has_become_ready || (has_come && self.is_ready) || self.error().is_some()
    }

    pub fn replay(&mut self, wish: &Wish, cx: &Context) {
        self.run = ProgramRun::start(&self.request, wish, cx);
        self.forget_what_follows();
    }

    /// Cancels its jobs, and keeps what they have brought.
    pub fn abandon(&mut self) {
        self.run.halt();
        if self.solving.is_working() {
            self.solving = EngineTask::default();
        }
    }

    pub fn outline(&self) -> Option<&Outline> {
        self.reading.value()
    }

    pub fn exact(&self) -> Option<&ExactFigures> {
        self.solving.value()?.as_ref()
    }

    pub fn is_solving(&self) -> bool {
        self.solving.is_working()
    }

    /// It stands in place of every figure. The solver's names the fewest draws, so it goes before the simulation's.
    pub fn error(&self) -> Option<&Notice> {
        let of_reading = self.reading.error().or(self.outline().and_then(|outline| outline.refusal.as_ref()));
        // Until the file is read, an error cannot be told from a value that is refused.
        of_reading.or(self.outline().and(self.solving.error().or(self.run.error.as_ref())))
    }

    pub fn is_good(&self) -> bool {
        self.is_ready && self.error().is_none()
    }

    pub fn is_nearly_ready(&self) -> bool {
        !self.is_ready && self.error().is_none() && self.run.is_running()
    }

    pub fn is_running(&self) -> bool {
        self.run.is_running()
    }

    pub fn quantities(&self) -> &[Quantity] {
        let all = || Quantity::all(self.exact(), &self.run.tally, self.run.share.as_ref());
        self.outline().map_or(&[], |outline| self.quantities.get_or_init(|| Quantity::as_written(all(), outline)))
    }

    pub fn outcomes(&self, question: &str) -> Option<Rc<Outcomes>> {
        let mut kept = self.outcomes.borrow_mut();
        if kept.as_ref().is_none_or(|(name, _)| name != question) {
            let questions = all_questions(self.exact(), Some(&self.run.tally));
            let (figures, tally) = questions.iter().find(|(figures, _)| figures.name == question)?;
            *kept = Some((question.into(), Outcomes::of(figures, *tally, &self.run.tally).into()));
        }
        kept.as_ref().map(|(_, outcomes)| outcomes.clone()).filter(|outcomes| !outcomes.list.is_empty())
    }

    /// Only for results that are ready.
    pub fn wording(&self, lang: Lang) -> Wording {
        let outline = self.outline().expect("ready results have an outline");
        let questions: Vec<&str> = self.quantities().iter().map(|quantity| quantity.question.as_str()).collect();
        Wording::new(outline, &outline.parameters, &questions, lang)
    }

    pub fn notes(&self) -> Vec<Notice> {
        let of_reading = self.outline().into_iter().flat_map(|outline| &outline.notes);
        let of_solving = self.exact().into_iter().flat_map(|exact| &exact.notes);
        of_reading.chain(of_solving).cloned().chain(self.run.notes()).collect()
    }

    fn forget_what_follows(&mut self) {
        (self.quantities, self.outcomes) = Default::default();
    }
}
