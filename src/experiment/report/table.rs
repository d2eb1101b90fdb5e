//! A figure, an outcome and a question's table, as a terminal shows them.

use crate::experiment::values::nearest_float;
use crate::experiment::{Answer, Knowledge, QuestionFigures, Role};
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
const LONGEST_OUTCOME: usize = 200;
/// A longer fraction comes after its rounded value.
const LONG_FRACTION_BITS: usize = 64;
const MOST_DECIMALS: u8 = 8;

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
        Knowledge::Between(low, high) => {
            let (low, high) = (nearest_float(low), nearest_float(high));
            let decimals = unit.decimals_for(high - low).min(MOST_DECIMALS);
            let grid = 10f64.powi(i32::from(decimals) + if unit == Unit::Chance { 2 } else { 0 });
            let [low, high] = [(low * grid).floor(), (high * grid).ceil()].map(|end| unit.number(end / grid, decimals));
            lang.say(&msg!("experiment-between", low = low, high = high))
        }
        Knowledge::Unknown => lang.word("experiment-unknown"),
    }
}

/// On one line.
pub fn shown(outcome: &Answer, lang: Lang) -> String {
    let text = outcome.to_string().replace('\n', " / ");
    match text.char_indices().nth(LONGEST_OUTCOME) {
        _ if text.is_empty() => lang.word("experiment-nothing"),
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

/// A script's table holds chances only if a trial adds at most 1 to it, and takes nothing away.
fn unit_of(figures: &QuestionFigures, shares: Option<&BTreeMap<Answer, f64>>) -> Unit {
    let known = figures.outcomes.iter().filter_map(|(_, chance)| match chance {
        Knowledge::Exactly(least) | Knowledge::Between(least, _) => Some(nearest_float(least)),
        Knowledge::Unknown => None,
    });
    let are_chances =
        |amounts: Vec<f64>| amounts.iter().all(|&amount| amount >= 0.0) && amounts.iter().sum::<f64>() < 1.0 + 1e-9;
    let amounts = if figures.outcomes.is_empty() {
        shares.into_iter().flat_map(BTreeMap::values).copied().collect()
    } else {
        known.collect()
    };
    if figures.role != Role::Table || are_chances(amounts) { Unit::Chance } else { Unit::Amount }
}

pub fn table(figures: &QuestionFigures, shares: Option<&BTreeMap<Answer, f64>>, lang: Lang) -> String {
    let mut simulated: Vec<_> = shares.into_iter().flatten().collect();
    simulated.sort_by(|a, b| b.1.total_cmp(a.1));
    let listed: BTreeMap<&Answer, Option<&Knowledge>> = match &figures.outcomes[..] {
        [] if simulated.is_empty() => return String::new(),
        [] => simulated.iter().take(MOST_SIMULATED_ROWS).map(|&(outcome, _)| (outcome, None)).collect(),
        known => known.iter().map(|(outcome, chance)| (outcome, Some(chance))).collect(),
    };
    let unit = unit_of(figures, shares);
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
            shown(outcome, lang),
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
