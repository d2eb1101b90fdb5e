//! How figures and outcomes are put to a reader, in a terminal and on the page alike.

use super::{Answer, Knowledge, QuestionFigures, Role, nearest_float};
use crate::message::{Message, Value};
use crate::present::Unit;
use std::collections::BTreeMap;

const LONGEST_OUTCOME: usize = 200;
const MOST_DECIMALS: u8 = 8;

impl Knowledge {
    /// For a figure that is not known exactly. Bounds are rounded outwards.
    pub fn bounds_in_words(&self, unit: Unit) -> Message {
        let Self::Between(low, high) = self else { return msg!("experiment-unknown") };
        let (low, high) = (nearest_float(low), nearest_float(high));
        let decimals = unit.decimals_for(high - low).min(MOST_DECIMALS);
        let grid = 10f64.powi(i32::from(decimals) + if unit == Unit::Chance { 2 } else { 0 });
        let [low, high] = [(low * grid).floor(), (high * grid).ceil()].map(|end| unit.number(end / grid, decimals));
        msg!("experiment-between", low = low, high = high)
    }
}

impl Answer {
    pub fn on_one_line(&self) -> Value {
        let text = self.to_string().replace('\n', " / ");
        match text.char_indices().nth(LONGEST_OUTCOME) {
            _ if text.is_empty() => msg!("experiment-nothing").into(),
            Some((end, _)) => format!("{}…", &text[..end]).into(),
            None => text.into(),
        }
    }

    /// What the page calls it.
    pub fn name(&self) -> Value {
        match self {
            Self::Truth(true) => msg!("outcome-yes").into(),
            Self::Truth(false) => msg!("outcome-no").into(),
            Self::Whole(whole) => (*whole).into(),
            Self::Ratio(ratio) => Value::Fraction((**ratio).clone().into()),
            _ => self.on_one_line(),
        }
    }
}

impl QuestionFigures {
    /// A script's table holds chances only if a trial adds at most 1 to it, and takes nothing away.
    pub fn unit_of_outcomes(&self, shares: Option<&BTreeMap<Answer, f64>>) -> Unit {
        let known = self.outcomes.iter().filter_map(|(_, chance)| match chance {
            Knowledge::Exactly(least) | Knowledge::Between(least, _) => Some(nearest_float(least)),
            Knowledge::Unknown => None,
        });
        let amounts: Vec<f64> = if self.outcomes.is_empty() {
            shares.into_iter().flat_map(BTreeMap::values).copied().collect()
        } else {
            known.collect()
        };
        let are_chances = amounts.iter().all(|&amount| amount >= 0.0) && amounts.iter().sum::<f64>() < 1.0 + 1e-9;
        if self.role != Role::Table || are_chances { Unit::Chance } else { Unit::Amount }
    }

    /// Named only where no outcome beyond the list could beat it, and not all are equally likely.
    pub fn likeliest(&self) -> Option<Vec<&Answer>> {
        let chances: Vec<_> = self.outcomes.iter().map(|(_, chance)| chance.exact()).collect::<Option<_>>()?;
        let (&best, rest) = (chances.iter().max()?, self.rest.exact()?);
        let winners: Vec<_> = self.outcomes.iter().filter(|(_, chance)| chance.exact() == Some(best)).collect();
        let is_worth_naming = self.chance.is_none() && best > rest && winners.len() < chances.len().min(6);
        is_worth_naming.then(|| winners.into_iter().map(|(outcome, _)| outcome).collect())
    }
}
