//! The values that a parameter takes: along a slider or a chart, and on a worksheet.

use crate::findings::{TrialParameter, TrialSetting};
use crate::input::{quoted, read_choice, read_number};
use crate::math::{Fraction, IBig, UBig};
use crate::message::Result;
use crate::text::Lang;
use dashu_ratio::RBig;

const MOST_DECIMALS: usize = 12;
const MOST_SPAN_VALUES: u32 = 1000;

/// Evenly spaced numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Positions {
    first: Fraction,
    step: Fraction,
    /// The number of the last, counted from 0.
    pub last: u32,
}

impl Positions {
    /// Over its span, in at most this many round steps. None unless it has two values to choose from.
    pub fn of(parameter: &TrialParameter, most_steps: u32) -> Option<Self> {
        let (low, high) = parameter.span.clone().filter(|_| parameter.choices.is_empty())?;
        let is_whole = matches!(parameter.value, TrialSetting::Whole(_));
        let (first, high) = (if is_whole { Fraction::whole(low.ceil()) } else { low.into() }, Fraction::from(high));
        let finest = Fraction::new(1, UBig::from(10u8).pow(if is_whole { 0 } else { MOST_DECIMALS }));
        let powers = std::iter::successors(Some(finest), |power| Some(power * &Fraction::whole(10))).take(40);
        let mut steps = powers.flat_map(|power| [1, 2, 5].map(|digit| &power * &Fraction::whole(digit)));
        let step = steps.find(|step| step * &most_steps.into() >= &high - &first)?;
        Some(Self::between(first, &high, step)).filter(|positions| positions.last > 0)
    }

    fn between(first: Fraction, high: &Fraction, step: Fraction) -> Self {
        let steps = &(high - &first) / &step;
        Self { last: (steps.count.max(IBig::ZERO) / steps.total).try_into().unwrap_or(u32::MAX), first, step }
    }

    pub fn at(&self, position: u32) -> Fraction {
        &self.first + &(&self.step * &position.into())
    }

    pub fn nearest(&self, value: &Fraction) -> u32 {
        ((&(value - &self.first) / &self.step).to_f64().round() as u32).min(self.last)
    }

    /// The first number, if they are the integers one after another.
    pub fn first_integer(&self) -> Option<i32> {
        i32::try_from(&self.first.count).ok().filter(|_| self.step == Fraction::ONE && self.first.total.is_one())
    }
}

pub fn number_of(setting: &TrialSetting) -> Option<Fraction> {
    let (TrialSetting::Whole(number) | TrialSetting::Decimal(number)) = setting else { return None };
    Some(number.clone().into())
}

/// As a decimal if it has a short one, and else as a fraction. Either reads back as the same number.
pub fn written(number: &Fraction, lang: Lang) -> String {
    let scaled = |decimals: usize| &number.count * IBig::from(10).pow(decimals);
    let decimals = (0..=MOST_DECIMALS).find(|&decimals| (scaled(decimals) % number.total.as_ibig()).is_zero());
    let Some(decimals @ 1..) = decimals else { return number.to_string() };
    let digits =
        format!("{:0>width$}", (scaled(decimals).into_parts().1 / &number.total).to_string(), width = decimals + 1);
    let (whole, rest) = digits.split_at(digits.len() - decimals);
    format!(
        "{}{whole}{}{rest}",
        if number.count < IBig::ZERO { "-" } else { "" },
        if lang == Lang::En { '.' } else { ',' }
    )
}

/// The different values of a text such as `3..6`, `3-6`, `0.1 | 0.25` or `stay, switch`.
pub fn read_span(parameter: &TrialParameter, label: &str, text: &str) -> Result<Vec<TrialSetting>> {
    let is_decimal = matches!(parameter.value, TrialSetting::Decimal(_));
    // Between two digits of a decimal, a comma is its point.
    let text = if is_decimal { text.replace(", ", "|") } else { text.replace(',', "|") };
    let (mut values, mut count) = (Vec::new(), 0);
    for part in text.split(['|', ';']).map(str::trim).filter(|part| !part.is_empty()) {
        let choices: Vec<&str> = parameter.choices.iter().map(String::as_str).collect();
        let read = match &parameter.value {
            TrialSetting::Truth(_) => {
                vec![TrialSetting::Truth(read_choice(label, part, &["True", "False"])? == "True")]
            }
            TrialSetting::Word(_) if choices.is_empty() => vec![TrialSetting::Word(part.into())],
            TrialSetting::Word(_) => vec![TrialSetting::Word(read_choice(label, part, &choices)?.into())],
            _ => read_numbers(label, part, is_decimal)?,
        };
        count += read.len();
        let new: Vec<_> = read.into_iter().filter(|value| !values.contains(value)).collect();
        values.extend(new);
        if count > MOST_SPAN_VALUES as usize {
            return Err(error!("span-too-long", name = label, limit = MOST_SPAN_VALUES));
        }
    }
    if values.is_empty() { Err(error!("empty-span", name = label)) } else { Ok(values) }
}

/// One number, or a range that goes in steps of its ends' last digit.
fn read_numbers(label: &str, text: &str, is_decimal: bool) -> Result<Vec<TrialSetting>> {
    let unreadable = || error!("not-a-span", name = label, found = quoted(text));
    let dash = text.char_indices().skip(1).find(|(_, letter)| "-–—…".contains(*letter));
    let by_dash = dash.map(|(at, dash)| (&text[..at], &text[at + dash.len_utf8()..]));
    let (low, high) = text.split_once("...").or(text.split_once("..")).or(by_dash).unwrap_or((text, text));
    let [low, high] = [low, high].map(|end| read_number(end, 0).map_err(|_| unreadable()));
    let (low, high) = (low?, high?);
    if !is_decimal && [&low, &high].iter().any(|end| !end.value.reduced().total.is_one()) {
        return Err(error!("parameter-must-be-whole", name = label, found = quoted(text)));
    }
    let step = [low.last_digit, high.last_digit].into_iter().flatten().filter(|_| is_decimal).min();
    let (low, high) = (low.value.clone().min(high.value.clone()), low.value.max(high.value));
    let positions = Positions::between(low, &high, step.unwrap_or(Fraction::ONE));
    let setting = if is_decimal { TrialSetting::Decimal } else { TrialSetting::Whole };
    let numbers = (0..=positions.last.min(MOST_SPAN_VALUES)).map(|position| positions.at(position));
    Ok(numbers.map(|number| setting(RBig::from_parts(number.count, number.total))).collect())
}
