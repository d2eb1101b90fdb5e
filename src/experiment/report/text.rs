//! The report for a terminal.

use super::ExperimentReport;
use crate::experiment::values::nearest_float;
use crate::experiment::{Answer, ExperimentForm, Knowledge, QuestionFigures, QuestionTally, Role};
use crate::input::quoted;
use crate::math::Fraction;
use crate::message::{Message, Value};
use crate::present::Unit;
use crate::present::table::{Aligned, or_dash};
use crate::simulate::Estimate;
use crate::text::Lang;
use std::collections::BTreeMap;

/// A simulation's own outcomes beyond this many are summed up in one row.
const MOST_SIMULATED_ROWS: usize = 60;

/// A fraction with its decimal form, bounds, or that it is not known.
fn in_words(knowledge: &Knowledge, unit: Unit, beside: Option<&Estimate>, lang: Lang) -> String {
    match knowledge {
        Knowledge::Exactly(exact) => {
            let forms = unit.forms(&exact.clone().into(), beside).into_iter();
            forms.map(|(sign, value)| sign.to_owned() + &lang.show_whole(&value)).collect()
        }
        Knowledge::Between(low, high) => {
            let (low, high) = (nearest_float(low), nearest_float(high));
            let decimals = unit.decimals_for(high - low);
            let grid = 10f64.powi(i32::from(decimals) + if unit == Unit::Chance { 2 } else { 0 });
            let [low, high] = [(low * grid).floor(), (high * grid).ceil()].map(|end| unit.number(end / grid, decimals));
            lang.say(&msg!("experiment-between", low = low, high = high))
        }
        Knowledge::Unknown => lang.word("experiment-unknown"),
    }
}

impl ExperimentReport<'_> {
    pub fn text(&self, lang: Lang) -> String {
        let experiment = self.experiment;
        let settings =
            experiment.parameters.iter().map(|parameter| format!("{} = {}", parameter.name, parameter.value));
        let mut heading = vec![experiment.title.clone(), settings.collect::<Vec<_>>().join(", ")];
        match experiment.form {
            ExperimentForm::Script { line } => heading.push(lang.say(&msg!("experiment-script", line = line))),
            ExperimentForm::Program => heading.push(lang.word("experiment-program")),
            ExperimentForm::Function => {}
        }
        if let Some(counted @ Knowledge::Exactly(chance)) = self.exact.map(|exact| &exact.counted)
            && !chance.is_one()
        {
            heading.push(lang.say(&msg!("experiment-counted", chance = in_words(counted, Unit::Chance, None, lang))));
        }
        heading.retain(|line| !line.is_empty());
        let questions = self.questions();
        let parts = questions.iter().map(|(figures, tally)| self.question(figures, *tally, questions.len() > 1, lang));
        let parts = [heading.into_iter().map(|line| line + "\n").collect()].into_iter().chain(parts);
        parts.filter(|part: &String| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    fn question(
        &self,
        figures: &QuestionFigures,
        tally: Option<&QuestionTally>,
        is_one_of_many: bool,
        lang: Lang,
    ) -> String {
        let name = quoted(&figures.name);
        let estimate = tally.zip(self.run).and_then(|(tally, (run, _))| tally.estimate(run));
        let (unit, label) = match figures.role {
            _ if figures.chance.is_some() => (Unit::Chance, msg!("experiment-chance")),
            Role::Counter => (Unit::Amount, msg!("experiment-increase")),
            Role::Table => (Unit::Amount, msg!("experiment-mean-key")),
            Role::Outcome | Role::Items => (Unit::Amount, msg!("experiment-mean")),
        };
        let mut lines = Vec::from_iter((is_one_of_many || figures.name != "result").then(|| format!("{name}:")));
        let labelled = |label: Message, text: String| format!("{}: {text}", lang.say(&label));
        lines.extend(figures.main().map(|main| labelled(label, in_words(main, unit, estimate.as_ref(), lang))));
        lines.extend(estimate.map(|estimate| {
            let (value, interval) = unit.estimated(&estimate);
            lang.say(&msg!(
                "experiment-estimate",
                value = value,
                interval = or_dash(interval),
                counted = estimate.counted
            ))
        }));
        lines.extend(likeliest(figures).map(|values| labelled(msg!("experiment-likeliest"), lang.show(&values))));
        let table = if figures.chance.is_some() { String::new() } else { self.table(figures, tally, lang) };
        lines.into_iter().map(|line| line + "\n").collect::<String>() + &table
    }

    fn table(&self, figures: &QuestionFigures, tally: Option<&QuestionTally>, lang: Lang) -> String {
        let shares = tally.zip(self.run).and_then(|(tally, (run, _))| tally.shares(run));
        let mut listed: BTreeMap<&Answer, Option<&Knowledge>> =
            figures.outcomes.iter().map(|(outcome, chance)| (outcome, Some(chance))).collect();
        if listed.is_empty() {
            listed.extend(shares.iter().flatten().take(MOST_SIMULATED_ROWS).map(|(outcome, _)| (outcome, None)));
        }
        if listed.is_empty() {
            return String::new();
        }
        let is_exact = figures.outcomes.iter().any(|(_, chance)| chance.exact().is_some());
        let is_amount =
            |chance: &Knowledge| chance.exact().is_some_and(|exact| !(0.0..=1.0).contains(&nearest_float(exact)));
        let has_amounts = figures.outcomes.iter().any(|(_, chance)| is_amount(chance))
            || shares.iter().flatten().any(|(_, share)| !(0.0..=1.0).contains(share));
        let (unit, heading) =
            if has_amounts { (Unit::Amount, "experiment-increase") } else { (Unit::Chance, "column-chance") };
        let shown = [true, is_exact, !figures.outcomes.is_empty(), shares.is_some()];
        let row = |name: String, chance: Option<&Knowledge>, share: f64| {
            let exact = chance.and_then(Knowledge::exact).map(|exact| Fraction::from(exact.clone()));
            let rounded = exact.as_ref().map(|exact| lang.show(&unit.rounded(exact, None)));
            let rounded = rounded.or(chance.map(|chance| in_words(chance, unit, None, lang))).unwrap_or_default();
            [
                name,
                lang.show(&or_dash(exact.map(Value::from))),
                rounded,
                lang.show(&unit.number(share, if has_amounts { 4 } else { 2 })),
            ]
        };
        let mut rows =
            vec![["experiment-outcome", "column-fraction", heading, "column-simulated"].map(|key| lang.word(key))];
        let share_of = |outcome| shares.as_ref().and_then(|shares| shares.get(outcome)).copied().unwrap_or(0.0);
        rows.extend(
            listed.iter().map(|(outcome, chance)| row(quoted(&outcome.to_string()), *chance, share_of(*outcome))),
        );
        let others: f64 = shares
            .iter()
            .flatten()
            .filter(|(outcome, _)| !listed.contains_key(outcome))
            .fold(0.0, |sum, (_, share)| sum + share);
        let rest = Some(&figures.rest)
            .filter(|rest| **rest != Knowledge::Unknown && rest.exact().is_none_or(|rest| !rest.is_zero()));
        if rest.is_some() || others != 0.0 {
            rows.push(row(lang.word("experiment-others"), rest, others));
        }
        let kept = |row: [String; 4]| {
            row.into_iter().zip(shown).filter(|(_, is_shown)| *is_shown).map(|(cell, _)| cell).collect()
        };
        Aligned::default().lines(&rows.into_iter().map(kept).collect::<Vec<_>>())
    }
}

/// Named only where no outcome beyond the list could beat it, and not all are equally likely.
fn likeliest(figures: &QuestionFigures) -> Option<Value> {
    let chances: Vec<_> = figures.outcomes.iter().map(|(_, chance)| chance.exact()).collect::<Option<_>>()?;
    let (&best, rest) = (chances.iter().max()?, figures.rest.exact()?);
    let winners: Vec<_> = figures.outcomes.iter().filter(|(_, chance)| chance.exact() == Some(best)).collect();
    let is_worth_naming = figures.chance.is_none() && best > rest && winners.len() < chances.len().min(6);
    is_worth_naming.then(|| Value::list(winners.into_iter().map(|(outcome, _)| quoted(&outcome.to_string()))))
}
