//! One question of a set: a game, what is asked of it, and the span of each parameter.
//!
//! Its link is an experiment's, with `ask` for the quantity and a span in place of each value.

use crate::app::parts::{Context, EngineTask, Link};
use crate::classics::Classic;
use crate::findings::{ExactFigures, OpenTree, Outline, PathToOutcome, ReadProgram, Request, SolveProgram};
use crate::findings::{RunTally, TrialParameter, TrialSetting};
use crate::math::Fraction;
use crate::message::{Notice, Result};
use crate::teach::program::{Quantity, QuantityKind, Variant, Wording, Working};
use crate::teach::program::{candidates, label_of, number_of, of_like_difficulty, read_span, written};
use crate::text::Lang;
use std::rc::Rc;

pub const ASK: &str = "ask";
/// Keeps the variants that are much easier or harder than the others.
pub const KEEP_ALL: &str = "keep-all";

/// Without a span of its own, a game's first whole number takes this many values after its own.
const USUAL_WIDTH: u32 = 3;

pub struct SetItem {
    pub link: Link,
    /// The game with its defaults. None until it is known in which language.
    request: Option<Result<Request>>,
    reading: EngineTask<ReadProgram>,
    /// The values of each candidate, and the link and the seed from which they follow.
    plan: Option<Result<Rc<[Vec<TrialSetting>]>>>,
    planned_for: Option<(Link, u64)>,
    pub candidates: Vec<Candidate>,
    solving: EngineTask<SolveProgram>,
    explaining: EngineTask<OpenTree>,
    /// The key of the quantity that the paths lead to.
    explained: Option<String>,
}

pub struct Candidate {
    pub values: Vec<TrialSetting>,
    /// None if it is too much work.
    figures: Result<Option<ExactFigures>>,
    paths: Option<Vec<PathToOutcome>>,
}

impl SetItem {
    pub fn new(link: Link) -> Self {
        let (reading, solving, explaining) = Default::default();
        Self {
            link,
            request: None,
            reading,
            plan: None,
            planned_for: None,
            candidates: Vec::new(),
            solving,
            explaining,
            explained: None,
        }
    }

    /// For a game's link, which may come from its lab. Values that were chosen there go before the library's spans.
    pub fn first_link(game: &Link) -> Link {
        let is_kept = |name: &str| ["name", "code", "input", "loop", "as-share"].contains(&name);
        let mut link =
            Link { view: game.view.clone(), pairs: game.picked(is_kept) }.with_some(ASK, game.get("chart-of"));
        let classic = game.get("name").and_then(|name| Classic::named(name).ok());
        let chosen = game.picked(|name| name.starts_with("p."));
        match classic.filter(|_| chosen.is_empty()) {
            Some(classic) => {
                link.pairs.extend(classic.sheet().map(|(name, span)| (format!("p.{name}"), span.replace('|', " | "))))
            }
            None => link.pairs.extend(chosen),
        }
        link
    }

    pub fn classic(&self) -> Option<Classic> {
        Classic::named(self.link.get("name")?).ok()
    }

    pub fn outline(&self) -> Option<&Outline> {
        self.reading.value()
    }

    pub fn title(&self, lang: Lang) -> String {
        let own = self.outline().map(|outline| outline.title.clone()).filter(|title| !title.is_empty());
        own.unwrap_or_else(|| lang.say(&self.classic().map_or(msg!("program-untitled"), Classic::title)))
    }

    /// As it was typed, or else one that suits most games.
    pub fn span(&self, parameter: &TrialParameter, lang: Lang) -> String {
        let has_spans = self.link.pairs.iter().any(|(name, _)| name.starts_with("p."));
        let is_whole = |own: &&TrialParameter| matches!(own.value, TrialSetting::Whole(_)) && own.choices.is_empty();
        let is_varied = !has_spans
            && self.outline().and_then(|outline| outline.parameters.iter().find(is_whole)) == Some(parameter);
        match (self.link.get(&format!("p.{}", parameter.name)), number_of(&parameter.value), &parameter.span) {
            (Some(typed), ..) => typed.into(),
            (_, Some(value), Some((low, high))) if is_varied => {
                let last = (&value + &USUAL_WIDTH.into()).min(Fraction::whole(high.floor())).max(value.clone());
                format!("{}..{last}", (&last - &USUAL_WIDTH.into()).max(Fraction::whole(low.ceil())).min(value))
            }
            (_, Some(value), _) => written(&value, lang),
            _ => parameter.value.to_string(),
        }
    }

    /// What the game's first variants can be asked.
    pub fn quantities(&self) -> Vec<Quantity> {
        let share = self.link.get("as-share").and_then(|share| share.split_once(','));
        let share = share.map(|(part, whole)| [part.to_owned(), whole.to_owned()]);
        let mut all: Vec<Quantity> = Vec::new();
        for figures in self.candidates.iter().filter_map(Candidate::exact) {
            let own = Quantity::all(Some(figures), &RunTally::default(), share.as_ref());
            let new: Vec<_> = own.into_iter().filter(|new| all.iter().all(|known| known.key() != new.key())).collect();
            all.extend(new);
        }
        self.outline().map(|outline| Quantity::as_written(all, outline)).unwrap_or_default()
    }

    pub fn quantity(&self) -> Option<Quantity> {
        self.quantities().into_iter().min_by_key(|quantity| Some(&*quantity.key()) != self.link.get(ASK))
    }

    pub fn error(&self) -> Option<Notice> {
        let of_request = self.request.as_ref().and_then(|request| request.as_ref().err());
        let of_plan = self.plan.as_ref().and_then(|plan| plan.as_ref().err());
        let is_barren = self.is_solved() && self.answers().is_empty();
        let of_solving = is_barren.then(|| {
            let cause = self.candidates.iter().find_map(|candidate| candidate.figures.as_ref().err());
            cause.cloned().unwrap_or_else(|| error!("no-variants"))
        });
        of_request.or(self.reading.error()).or(of_plan).cloned().or(of_solving)
    }

    /// How many candidates there will be.
    pub fn planned(&self) -> Option<usize> {
        Some(self.plan.as_ref()?.as_ref().ok()?.len())
    }

    pub fn is_solved(&self) -> bool {
        self.planned() == Some(self.candidates.len())
    }

    pub fn is_explained(&self) -> bool {
        self.is_solved() && !self.explaining.is_working()
    }

    pub fn is_working(&self) -> bool {
        self.reading.is_working() || self.solving.is_working() || self.explaining.is_working()
    }

    /// The candidates that have an exact answer, each with it and with whether it is kept.
    pub fn answers(&self) -> Vec<(usize, Fraction, bool)> {
        let Some(quantity) = self.quantity() else { return Vec::new() };
        let answer = |(at, candidate): (usize, &Candidate)| {
            Some((at, quantity.exact_in(candidate.exact()).exact()?.clone().into()))
        };
        let answers: Vec<(usize, Fraction)> = self.candidates.iter().enumerate().filter_map(answer).collect();
        let kept = of_like_difficulty(&Vec::from_iter(answers.iter().map(|(_, answer)| answer)), quantity.unit);
        let keeps_all = self.link.is_on(KEEP_ALL);
        answers.into_iter().zip(kept).map(|((at, answer), is_kept)| (at, answer, is_kept || keeps_all)).collect()
    }

    pub fn wording(&self, values: &[TrialSetting], quantities: &[Quantity], lang: Lang) -> Option<Wording> {
        let outline = self.outline()?;
        let set = |(parameter, value): (&TrialParameter, &TrialSetting)| TrialParameter {
            value: value.clone(),
            ..parameter.clone()
        };
        let parameters: Vec<_> = outline.parameters.iter().zip(values).map(set).collect();
        let questions: Vec<&str> = quantities.iter().map(|quantity| quantity.question.as_str()).collect();
        Some(Wording::new(outline, &parameters, &questions, lang))
    }

    /// None unless there is at least one, and no more are to come.
    pub fn variants(&self, lang: Lang) -> Option<Vec<Variant>> {
        let (quantity, quantities) = (self.quantity().filter(|_| self.is_solved())?, self.quantities());
        let variant = |(at, exact, _): (usize, Fraction, bool)| {
            let candidate = &self.candidates[at];
            let wording = self.wording(&candidate.values, &quantities, lang)?;
            let (figures, paths) = (candidate.exact()?.question(&quantity.question)?, candidate.paths.as_deref());
            let is_share = matches!(quantity.kind, QuantityKind::ShareOf(_));
            let working =
                paths.filter(|_| !is_share).map(|paths| Working::of(figures, quantity.outcome().as_ref(), paths));
            let code = self.link.get("code").filter(|_| wording.rules.is_empty());
            let rules = if code.is_some() { self.call(&candidate.values, lang) } else { wording.rules_on_paper(lang) };
            let input = self
                .link
                .get("input")
                .map(|input| lang.say(&msg!("sheet-input", input = input.trim().replace('\n', ", "))));
            Some(Variant {
                rules: rules.into_iter().chain(input).collect(),
                code: code.map(Into::into),
                question: lang.say(&wording.question(&quantity)),
                label: lang.say(&wording.label(&quantity)),
                unit: quantity.unit,
                exact,
                idea: self.classic().map(|game| lang.say(&game.words("idea"))),
                working: working.unwrap_or_default(),
            })
        };
        let variants: Vec<_> = self.answers().into_iter().filter(|answer| answer.2).filter_map(variant).collect();
        Some(variants).filter(|variants| !variants.is_empty())
    }

    /// How a variant that is shown as code gets its values.
    fn call(&self, values: &[TrialSetting], lang: Lang) -> Vec<String> {
        let argument = |(parameter, value): (&TrialParameter, &TrialSetting)| match (value, number_of(value)) {
            (TrialSetting::Word(word), _) => format!("{}={word:?}", parameter.name),
            (_, Some(number)) => format!("{}={}", parameter.name, written(&number, Lang::En)),
            _ => format!("{}={value}", parameter.name),
        };
        let parameters = self.outline().into_iter().flat_map(|outline| &outline.parameters);
        let arguments = Vec::from_iter(parameters.zip(values).map(argument)).join(", ");
        Vec::from_iter((!values.is_empty()).then(|| lang.say(&msg!("sheet-call", arguments = arguments))))
    }

    /// It reads the game, solves each candidate in turn, and then finds the paths that explain them.
    pub fn advance(&mut self, seed: u64, cx: &mut Context) {
        let request = self.read_request(cx.lang);
        if self.request.as_ref() != Some(&request) {
            *self = Self { request: Some(request.clone()), ..Self::new(self.link.clone()) };
            request.iter().for_each(|request| self.reading.ask(request, ReadProgram, &mut cx.jobs));
        }
        self.reading.poll();
        let (Ok(request), Some(outline)) = (request, self.reading.value()) else { return };
        let names = Vec::from_iter(outline.parameters.iter().map(|own| own.name.clone()));
        if self.planned_for.replace((self.link.clone(), seed)) != Some((self.link.clone(), seed)) {
            let span = |own: &TrialParameter| read_span(own, label_of(own), &self.span(own, cx.lang));
            let spans: Result<Vec<_>> = outline.parameters.iter().map(span).collect();
            let plan = Some(spans.map(|spans| candidates(&spans, seed).into()));
            if std::mem::replace(&mut self.plan, plan) != self.plan {
                (self.candidates, self.solving, self.explaining) = Default::default();
            }
        }
        let Some(Ok(plan)) = self.plan.clone() else { return };
        let with = |values: &[TrialSetting]| Request {
            parameters: names.iter().cloned().zip(values.iter().map(ToString::to_string)).collect(),
            ..request.clone()
        };
        if let Some(figures) = self.solving.take() {
            self.candidates.push(Candidate { values: plan[self.candidates.len()].clone(), figures, paths: None });
        }
        match plan.get(self.candidates.len()) {
            Some(values) if !self.solving.is_working() => {
                self.solving.ask(&with(values), SolveProgram { is_one_of_many: true }, &mut cx.jobs)
            }
            Some(_) => {}
            None => self.explain(&with, cx),
        }
    }

    fn explain(&mut self, with: &dyn Fn(&[TrialSetting]) -> Request, cx: &mut Context) {
        let Some(quantity) = self.quantity() else { return };
        if self.explained.replace(quantity.key()) != Some(quantity.key()) {
            self.candidates.iter_mut().for_each(|candidate| candidate.paths = None);
            self.explaining = EngineTask::default();
        }
        let mut waiting =
            self.candidates.iter_mut().filter(|candidate| candidate.paths.is_none() && candidate.exact().is_some());
        if quantity.kind == QuantityKind::Mean {
            return waiting.for_each(|candidate| candidate.paths = Some(Vec::new()));
        }
        if let Some(reply) = self.explaining.take()
            && let Some(candidate) = waiting.next()
        {
            candidate.paths = Some(reply.map(|part| part.paths).unwrap_or_default());
        }
        if let Some(next) = waiting.next().filter(|_| !self.explaining.is_working()) {
            let order = OpenTree { outcome: quantity.outcome(), question: quantity.question, ..OpenTree::default() };
            self.explaining.ask(&with(&next.values), order, &mut cx.jobs);
        }
    }

    fn read_request(&self, lang: Lang) -> Result<Request> {
        let source = match self.link.get("code") {
            Some(code) => code.into(),
            None => Classic::named(self.link.get("name").unwrap_or(""))?.source(lang),
        };
        let (input, chosen_loop) = (self.link.get("input").unwrap_or("").into(), self.link.number("loop"));
        Ok(Request { source, parameters: Vec::new(), input, chosen_loop })
    }
}

impl Candidate {
    fn exact(&self) -> Option<&ExactFigures> {
        self.figures.as_ref().ok()?.as_ref()
    }
}
