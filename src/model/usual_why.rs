//! The derivation of a game that brings none: how its main figure follows from the table.

use super::Solution;
use crate::message::{Message, Value};
use crate::present::formula::{Formula, LONGEST_SUM, Step, Term, number};
use crate::present::{Figure, Unit};
use crate::simulate::{Bins, Gauge};

const MOST_NAMED: usize = 8;

impl Solution {
    pub(super) fn usual_why(&self) -> Vec<Step> {
        let mut steps = vec![Step::says(msg!("usual-why-cases", total = self.exact.total().clone()))];
        let main = self.figures().iter().find_map(|figure| Some((figure, figure.exact.as_ref()?)));
        let Some((Figure { label, unit, gauge, .. }, exact)) = main else { return steps };
        if let Some(counted) = gauge.among().filter(|counted| self.exact.count_in(&counted.0) != *self.exact.total()) {
            steps.push(self.adding_up(msg!("usual-why-counted"), counted));
        }
        if let Gauge::Share { hits, .. } = gauge {
            steps.push(self.adding_up(msg!("usual-why-hits"), hits));
        }
        let last = match (gauge, unit) {
            (Gauge::Share { .. }, _) => msg!("usual-why-chance"),
            (_, Unit::Chance) => msg!("usual-why-gain"),
            (_, Unit::Amount) => msg!("usual-why-mean"),
        };
        steps.push(Step::shows(last.with("figure", label.clone()), Formula::of(exact)));
        steps
    }

    /// Names the outcomes in some bins that can occur, and adds their counts.
    fn adding_up(&self, text: Message, bins: &Bins) -> Step {
        let indices = bins.0.iter().cloned().flatten().map(|bin| bin as usize);
        let indices: Vec<_> = indices.filter(|&index| !self.exact.count_at(index).is_zero()).collect();
        let name = |&index: &usize| msg!("in-quotes", text = self.game.name(&self.exact.outcomes()[index])).into();
        let mut names: Vec<Value> = indices.iter().take(MOST_NAMED).map(name).collect();
        if let Some(last) = indices.get(MOST_NAMED..).and_then(<[_]>::last) {
            names.splice(MOST_NAMED - 2.., ["…".into(), name(last)]);
        }
        let (sum, counts) = (number(self.exact.count_in(&bins.0)), indices.iter());
        let formula = if indices.len() <= LONGEST_SUM {
            Term::Sum(counts.map(|&index| number(self.exact.count_at(index).clone())).collect()).equals(sum)
        } else {
            sum.alone()
        };
        Step::shows(text.with("outcomes", Value::List(names)).with("number", indices.len()), formula)
    }
}
