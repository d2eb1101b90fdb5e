//! What may be asked about a trial's outcome. One question gives both the exact figure and its estimate.

use super::Race;
use crate::math::{Distribution, Fraction, Outcome, OutcomeType, Strategy, UBig};
use crate::message::Message;
use crate::present::{Figure, Unit};
use crate::simulate::{Bins, Gauge};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// A question's name in JSON and in `data-figure`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionKey(pub Cow<'static, str>);

/// What a question wants for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    /// One of the game's possible results.
    Guess {
        lowest: u32,
        highest: u32,
    },
    Chance,
    /// Such as a mean or a prize.
    Amount,
}

/// Something that follows from an outcome.
type Feature<T> = Rc<dyn Fn(&Outcome) -> T>;

#[derive(Clone)]
pub struct Question {
    pub key: QuestionKey,
    /// What its figure is called. A best guess is no figure.
    pub label: Option<Message>,
    /// Asks it in words that stand on their own. Without them it is in no exercise, prediction or worksheet.
    pub text: Option<Message>,
    pub is_predicted: bool,
    kind: QuestionKind,
    condition: Option<Feature<bool>>,
    hint: Option<Feature<u32>>,
    closed_form: Option<Fraction>,
}

#[derive(Clone)]
enum QuestionKind {
    Chance(Feature<bool>),
    Mean(Feature<Fraction>),
    BestGuess(Feature<u32>, RangeInclusive<u32>),
    BestChance(Feature<u32>),
    Gain(Rc<[Question; 2]>),
    OfScores(ExactAmount, AmountGauge),
}

type ExactAmount = Rc<dyn Fn(&Distribution) -> Option<Fraction>>;
type AmountGauge = Rc<dyn Fn(&[Outcome]) -> Gauge>;

fn feature<A: OutcomeType, T>(of: impl Fn(A) -> T + 'static) -> Feature<T> {
    Rc::new(move |outcome| of(outcome.get()))
}

impl QuestionKey {
    pub const fn new(name: &'static str) -> Self {
        Self(Cow::Borrowed(name))
    }
}

impl Question {
    /// How likely is an outcome that passes this test?
    pub fn chance<T: OutcomeType>(
        key: QuestionKey,
        label: impl Into<Message>,
        is_hit: impl Fn(T) -> bool + 'static,
    ) -> Self {
        Self::new(key, Some(label.into()), QuestionKind::Chance(feature(is_hit)))
    }

    /// How large is this on average? It may be a whole number or a `Fraction`.
    pub fn mean<T: OutcomeType, N: Into<Fraction>>(
        key: QuestionKey,
        label: impl Into<Message>,
        amount: impl Fn(T) -> N + 'static,
    ) -> Self {
        Self::new(key, Some(label.into()), QuestionKind::Mean(feature(move |outcome| amount(outcome).into())))
    }

    /// Which of these whole numbers should one guess for `secret`? The answer is the lab's headline.
    pub fn best_guess<T: OutcomeType>(
        key: QuestionKey,
        values: RangeInclusive<u32>,
        secret: impl Fn(T) -> u32 + 'static,
    ) -> Self {
        Self::new(key, None, QuestionKind::BestGuess(feature(secret), values))
    }

    /// How often is the best guess for `secret` right? Without a hint, the label gets it as `$guess`.
    pub fn best_chance<T: OutcomeType>(
        key: QuestionKey,
        label: impl Into<Message>,
        secret: impl Fn(T) -> u32 + 'static,
    ) -> Self {
        Self::new(key, Some(label.into()), QuestionKind::BestChance(feature(secret)))
    }

    /// By how much does the first chance exceed the second?
    pub fn gain(key: QuestionKey, label: impl Into<Message>, chances: [Question; 2]) -> Self {
        Self::new(key, Some(label.into()), QuestionKind::Gain(chances.into()))
    }

    /// An amount that rests on the trials' scores. Their bins follow those of the outcomes that `gauge` gets.
    pub fn of_scores(
        key: QuestionKey,
        label: impl Into<Message>,
        exact: impl Fn(&Distribution) -> Option<Fraction> + 'static,
        gauge: impl Fn(&[Outcome]) -> Gauge + 'static,
    ) -> Self {
        Self::new(key, Some(label.into()), QuestionKind::OfScores(Rc::new(exact), Rc::new(gauge)))
    }

    fn new(key: QuestionKey, label: Option<Message>, kind: QuestionKind) -> Self {
        Self { key, label, text: None, is_predicted: false, kind, condition: None, hint: None, closed_form: None }
    }

    pub fn asking(self, text: impl Into<Message>) -> Self {
        Self { text: Some(text.into()), ..self }
    }

    /// "Predict first" asks this one, and not the first that has a text.
    pub fn predicted(self) -> Self {
        Self { is_predicted: true, ..self }
    }

    /// Only the trials that pass this test count.
    pub fn given<T: OutcomeType>(self, counts: impl Fn(T) -> bool + 'static) -> Self {
        Self { condition: Some(feature(counts)), ..self }
    }

    /// For `best_chance`: the player hears this before guessing.
    pub fn after_hint<T: OutcomeType>(self, hint: impl Fn(T) -> u32 + 'static) -> Self {
        Self { hint: Some(feature(hint)), ..self }
    }

    /// The same value, with the count and the total that the derivation arrives at.
    pub fn written_as(self, closed_form: Fraction) -> Self {
        Self { closed_form: Some(closed_form), ..self }
    }

    pub fn asked(&self) -> Asked {
        match &self.kind {
            QuestionKind::BestGuess(_, values) => Asked::Guess { lowest: *values.start(), highest: *values.end() },
            QuestionKind::Mean(_) | QuestionKind::OfScores(..) => Asked::Amount,
            _ => Asked::Chance,
        }
    }

    /// Whether even its estimate needs the exact answer, to know which guess is the best.
    pub(super) fn needs_exact(&self) -> bool {
        match &self.kind {
            QuestionKind::BestChance(_) => true,
            QuestionKind::Gain(chances) => chances.iter().any(Self::needs_exact),
            _ => false,
        }
    }

    /// Every right answer to a question for the best guess.
    pub(super) fn best_guesses(&self, exact: &Distribution) -> Option<Vec<u32>> {
        let QuestionKind::BestGuess(secret, _) = &self.kind else { return None };
        Some(self.likeliest(secret, exact))
    }

    /// The best guess against the next best, for a question that asks for it.
    pub(super) fn race(&self, exact: &Distribution) -> Option<Race> {
        let QuestionKind::BestGuess(secret, _) = &self.kind else { return None };
        let secrets = self.counted(exact).map(|outcome: Outcome| secret(&outcome));
        let best: u32 = *secrets.likeliest().first()?;
        let rival: u32 = *secrets.given(|guess: u32| guess != best).likeliest().first()?;
        let bins = |guess: u32| self.bins(exact.outcomes(), &|outcome| secret(outcome) == guess);
        let lead = Gauge::lead(bins(best), bins(rival), self.among(exact.outcomes()));
        let lead = (secrets.count(best) != secrets.count(rival)).then_some(lead);
        Some(Race { best: best.into(), runner_up: rival.into(), lead })
    }

    /// With no counts in `exact`, the figure has only its gauge.
    pub(super) fn figure(&self, exact: &Distribution) -> Option<Figure> {
        let (mut label, outcomes) = (self.label.clone()?, exact.outcomes());
        let among = self.among(outcomes);
        let total = if self.condition.is_some() { exact.count_in(&among.0) } else { exact.total().clone() };
        let share = |cases| (!total.is_zero()).then(|| Fraction::new(cases, total.clone()));
        let (unit, value, gauge) = match &self.kind {
            QuestionKind::Mean(amount) => {
                let mean = share(UBig::ONE.into()).map(|one_case| &self.sum(amount, exact) * &one_case);
                (Unit::Amount, mean, self.mean_gauge(amount, outcomes, among))
            }
            QuestionKind::OfScores(value, gauge) => {
                (Unit::Amount, share(0.into()).and_then(|_| value(exact)), gauge(outcomes))
            }
            QuestionKind::Gain(chances) => {
                let [(first, _), (second, _)] = [0, 1].map(|index| chances[index].hits(exact));
                let ahead = self.bins(outcomes, &|outcome| first(outcome) && !second(outcome));
                let behind = self.bins(outcomes, &|outcome| second(outcome) && !first(outcome));
                let gain = share(exact.count_in(&ahead.0).as_ibig() - exact.count_in(&behind.0));
                (Unit::Chance, gain, Gauge::lead(ahead, behind, among))
            }
            _ => {
                let (is_hit, guess) = self.hits(exact);
                if let Some(guess) = guess {
                    label = label.with("guess", guess);
                }
                let hits = self.bins(outcomes, &*is_hit);
                let chance = share(exact.count_in(&hits.0).into());
                (Unit::Chance, chance, Gauge::Share { hits, among: self.condition.is_some().then_some(among) })
            }
        };
        debug_assert!(value.is_none() || self.closed_form.is_none() || self.closed_form == value, "{:?}", self.key);
        let exact = value.map(|value| self.closed_form.clone().unwrap_or(value));
        Some(Figure { key: self.key.0.to_string(), label, exact, unit, gauge })
    }

    /// The test for a hit, and the best guess if there is just one.
    fn hits(&self, exact: &Distribution) -> (Feature<bool>, Option<u32>) {
        match (self.kind.clone(), self.hint.clone()) {
            (QuestionKind::Chance(is_hit), _) => (is_hit, None),
            (QuestionKind::BestChance(secret), None) => {
                let guess = self.likeliest(&secret, exact).first().copied().unwrap_or(0);
                (Rc::new(move |outcome| secret(outcome) == guess), Some(guess))
            }
            (QuestionKind::BestChance(secret), Some(hint)) => {
                let pairs = self.counted(exact).map(|outcome: Outcome| (hint(&outcome), secret(&outcome)));
                let strategy = Strategy::best(&pairs);
                (Rc::new(move |outcome| strategy.guess_after(hint(outcome)) == Some(secret(outcome))), None)
            }
            _ => panic!("{:?} is no chance, and so cannot be part of a gain", self.key),
        }
    }

    fn likeliest(&self, secret: &Feature<u32>, exact: &Distribution) -> Vec<u32> {
        let counted = self.counted(exact);
        // Mostly the secret is the outcome itself, and then no counts need adding up.
        if counted.outcomes().iter().map(&**secret).is_sorted_by(|one, next| one < next) {
            return counted.peaks().into_iter().map(|index| secret(&counted.outcomes()[index])).collect();
        }
        counted.map(|outcome: Outcome| secret(&outcome)).likeliest()
    }

    fn counts(&self, outcome: &Outcome) -> bool {
        self.condition.as_ref().is_none_or(|counts| counts(outcome))
    }

    fn counted<'a>(&self, exact: &'a Distribution) -> Cow<'a, Distribution> {
        match self.condition {
            Some(_) => Cow::Owned(exact.given(|outcome: Outcome| self.counts(&outcome))),
            None => Cow::Borrowed(exact),
        }
    }

    fn among(&self, outcomes: &[Outcome]) -> Bins {
        if self.condition.is_some() { self.bins(outcomes, &|_| true) } else { (0..outcomes.len() as u32).into() }
    }

    /// Those of the outcomes that count and pass a test.
    fn bins(&self, outcomes: &[Outcome], passes: &dyn Fn(&Outcome) -> bool) -> Bins {
        match &self.condition {
            Some(counts) => Bins::of(outcomes, &|outcome| counts(outcome) && passes(outcome)),
            None => Bins::of(outcomes, passes),
        }
    }

    fn sum(&self, amount: &Feature<Fraction>, exact: &Distribution) -> Fraction {
        let counted = exact.entries().filter(|(outcome, count)| !count.is_zero() && self.counts(outcome));
        let terms = counted.map(|(outcome, count)| &amount(outcome) * &Fraction::whole(count.clone()));
        terms.fold(Fraction::ZERO, |sum, term| &sum + &term)
    }

    fn mean_gauge(&self, amount: &Feature<Fraction>, outcomes: &[Outcome], among: Bins) -> Gauge {
        let counted = (0..).zip(outcomes).filter(|(_, outcome)| self.counts(outcome));
        let amounts: Vec<(f64, Bins)> = counted.map(|(bin, outcome)| (amount(outcome).to_f64(), bin.into())).collect();
        let squares = amounts.iter().map(|(amount, bin)| (amount * amount, bin.clone())).collect();
        Gauge::mean(amounts, squares, among)
    }
}
