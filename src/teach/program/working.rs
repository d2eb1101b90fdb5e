//! How a figure follows from the tree: the paths to an outcome and their sum, or a mean from the outcomes.

use crate::findings::{Answer, Knowledge, PathToOutcome, QuestionFigures, Role};
use crate::math::Fraction;
use crate::message::Value;
use crate::present::formula::{Step, Term};
use crate::text::{Lang, raised};
use dashu_ratio::RBig;

const MOST_TERMS_OF_MEAN: usize = 12;

#[derive(Default)]
pub struct Working {
    /// For each path: its draws, the product of their chances, and what that comes to.
    pub paths: Vec<[Value; 3]>,
    pub steps: Vec<Step>,
}

impl Working {
    /// `paths` lead to the outcome, or without one add to a script's counter.
    pub fn of(figures: &QuestionFigures, outcome: Option<&Answer>, paths: &[PathToOutcome]) -> Self {
        let figure = match outcome {
            Some(outcome) => figures.chance_of(outcome),
            None if figures.role == Role::Counter => figures.mean.clone().unwrap_or(Knowledge::Unknown),
            None => return Self { paths: Vec::new(), steps: mean(figures).into_iter().collect() },
        };
        let (Some(figure), Some(among)) = (figure.exact(), &figures.among) else {
            return Self { paths: paths.iter().map(row).collect(), steps: Vec::new() };
        };
        let total = Fraction::from(figure * among);
        let mut terms: Vec<Fraction> = paths.iter().map(PathToOutcome::product).collect();
        let rest = terms.iter().fold(total.clone(), |rest, term| &rest - term);
        let text = match (paths.len(), rest.is_zero()) {
            (0, true) => msg!("why-no-path"),
            (0, false) => msg!("why-long-paths"),
            (1, true) => msg!("why-one-path"),
            (_, true) => msg!("why-all-paths"),
            (_, false) => msg!("why-more-paths"),
        };
        terms.extend(Some(rest).filter(|rest| !rest.is_zero()));
        let mut steps = vec![Step::shows(text, Term::Sum(terms.iter().map(Term::from).collect()).comes_to(&total))];
        if !among.is_one() {
            let text = if figures.role == Role::Items { msg!("why-among-items") } else { msg!("why-among-counted") };
            let quotient = Term::from(&total).over(term(among));
            steps.push(Step::shows(text, quotient.comes_to(&figure.clone().into())));
        }
        Self { paths: paths.iter().map(row).collect(), steps }
    }
}

fn term(number: &RBig) -> Term {
    Term::from(&Fraction::from(number.clone()))
}

/// The outcomes past the first few are one term together.
fn mean(figures: &QuestionFigures) -> Option<Step> {
    let mean = Fraction::from(figures.mean.as_ref()?.exact()?.clone());
    let terms = if figures.outcomes.len() > MOST_TERMS_OF_MEAN { MOST_TERMS_OF_MEAN / 2 } else { MOST_TERMS_OF_MEAN };
    let known = figures.outcomes.iter().take(terms);
    let known = known.map(|(outcome, chance)| Some((outcome.exact()?, chance.exact()?)));
    let known: Vec<_> = known.collect::<Option<_>>().filter(|_| figures.role != Role::Table)?;
    let is_all = known.len() == figures.outcomes.len() && figures.rest.exact()?.is_zero();
    let product = |(outcome, chance): &(RBig, &RBig)| {
        let factor = if *outcome < RBig::ZERO { term(&RBig::ZERO).minus(term(&-outcome)) } else { term(outcome) };
        factor.times(term(chance))
    };
    let mut terms: Vec<Term> = known.iter().map(product).collect();
    let rest = &mean - &Term::Sum(terms.clone()).value();
    terms.extend((!is_all).then(|| Term::from(&rest)));
    let text = if is_all { msg!("why-mean") } else { msg!("why-mean-of-many") };
    (!known.is_empty()).then(|| Step::shows(text, Term::Sum(terms).comes_to(&mean)))
}

fn row(path: &PathToOutcome) -> [Value; 3] {
    let repeated = |run: &[(Value, Fraction)]| match run {
        [(drawn, _)] => drawn.clone(),
        [(first, _), (next, _)] => msg!("why-then", first = first.clone(), next = next.clone()).into(),
        _ => msg!("why-repeated", drawn = run[0].0.clone(), times = run.len()).into(),
    };
    let draws = path.steps.chunk_by(|a, b| a.0 == b.0).map(repeated);
    let draws = draws.reduce(|first, next| msg!("why-then", first = first, next = next).into());
    let power = |run: &[(Value, Fraction)]| match run.len() {
        1 => as_counted(&run[0].1),
        times => format!("({}){}", as_counted(&run[0].1), raised(times)),
    };
    let weight = Some(&path.weight).filter(|weight| **weight != Fraction::ONE).map(Fraction::to_string);
    let factors: Vec<String> = path.steps.chunk_by(|a, b| a.1 == b.1).map(power).chain(weight).collect();
    [draws.unwrap_or_else(|| "".into()), factors.join(" · ").into(), path.product().into()]
}

fn as_counted(chance: &Fraction) -> String {
    Lang::En.show(&chance.clone().into())
}
