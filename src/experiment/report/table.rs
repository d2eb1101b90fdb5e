//! A figure, an outcome and a question's table, as a terminal shows them.

use crate::findings::{Answer, Knowledge, QuestionFigures};
use crate::math::Fraction;
use crate::message::Value;
use crate::present::Unit;
use crate::present::table::{Aligned, or_dash};
use crate::simulate::Estimate;
use crate::text::Lang;
use dashu_int::ops::BitTest;
use std::collections::BTreeMap;

/// Without exact outcomes, this many of the commonest simulated ones are listed.
const MOST_SIMULATED_ROWS: usize = 60;
/// A longer fraction comes after its rounded value.
const LONG_FRACTION_BITS: usize = 64;

/// A fraction with its decimal form, bounds, or that it is not known.
pub fn in_words(knowledge: &Knowledge, unit: Unit, beside: Option<&Estimate>, lang: Lang) -> String {
    match knowledge {
        Knowledge::Exactly(exact) if exact.denominator().bit_len() > LONG_FRACTION_BITS => {
            let rounded = unit.rounded(&exact.clone().into(), beside);
            lang.say(&msg!("experiment-exactly", rounded = rounded, exact = exact.to_string()))
        }
        Knowledge::Exactly(exact) => {
            let forms = unit.forms(&exact.clone().into(), beside).into_iter();
            forms.map(|(sign, value)| sign.to_owned() + &lang.show_whole(&value)).collect()
        }
        _ => lang.say(&knowledge.bounds_in_words(unit)),
    }
}

pub fn table(figures: &QuestionFigures, shares: Option<&BTreeMap<Answer, f64>>, lang: Lang) -> String {
    let mut simulated: Vec<_> = shares.into_iter().flatten().collect();
    simulated.sort_by(|a, b| b.1.total_cmp(a.1));
    let listed: BTreeMap<&Answer, Option<&Knowledge>> = match &figures.outcomes[..] {
        [] if simulated.is_empty() => return String::new(),
        [] => simulated.iter().take(MOST_SIMULATED_ROWS).map(|&(outcome, _)| (outcome, None)).collect(),
        known => known.iter().map(|(outcome, chance)| (outcome, Some(chance))).collect(),
    };
    let unit = figures.unit_of_outcomes(shares);
    let (heading, decimals) = if unit == Unit::Chance { ("column-chance", 2) } else { ("experiment-increase", 4) };
    let row = |name: String, chance: Option<&Knowledge>, share: f64| {
        let exact = chance.and_then(Knowledge::exact).map(|exact| Fraction::from(exact.clone()));
        let rounded = match (&exact, chance) {
            (Some(exact), _) => lang.show(&unit.rounded(exact, None)),
            (None, chance) => chance.map(|bounds| in_words(bounds, unit, None, lang)).unwrap_or_default(),
        };
        [name, lang.show(&or_dash(exact.map(Value::from))), rounded, lang.show(&unit.number(share, decimals))]
    };
    let mut rows =
        vec![["experiment-outcome", "column-fraction", heading, "column-simulated"].map(|key| lang.word(key))];
    for (&outcome, &chance) in &listed {
        rows.push(row(
            lang.show(&outcome.on_one_line()),
            chance,
            shares.and_then(|shares| shares.get(outcome)).copied().unwrap_or(0.0),
        ));
    }
    simulated.retain(|(outcome, _)| !listed.contains_key(outcome));
    let has_rest = !figures.outcomes.is_empty() && figures.rest.exact().is_none_or(|rest| !rest.is_zero());
    if has_rest || !simulated.is_empty() {
        let others = simulated.iter().fold(0.0, |sum, (_, share)| sum + *share);
        rows.push(row(lang.word("experiment-others"), Some(&figures.rest), others));
    }
    let has_fractions = figures.outcomes.iter().any(|(_, chance)| chance.exact().is_some());
    let columns = [true, has_fractions, !figures.outcomes.is_empty(), shares.is_some()];
    let cells =
        |row: [String; 4]| row.into_iter().zip(columns).filter_map(|(cell, is_kept)| is_kept.then_some(cell)).collect();
    Aligned::default().lines(&rows.into_iter().map(cells).collect::<Vec<_>>())
}
