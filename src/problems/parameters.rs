//! Parameters and their limits. One description serves the form, the link, the element and the command.

use super::typed::{Typed, read_number};
use crate::math::Fraction;
use crate::message::{Notice, Result, Value};
use std::ops::RangeInclusive;

/// Names and values as they were typed.
pub type Pairs = Vec<(String, String)>;

pub struct Parameter {
    pub name: &'static str,
    pub kind: Kind,
}

pub enum Kind {
    Whole(Whole),
    /// The first is the default.
    Choice(&'static [&'static str]),
    /// A fraction or a decimal, from zero up.
    Amount {
        default: u32,
        most: u32,
        slider_end: u32,
    },
}

pub struct Whole {
    /// Without one, the problem works the value out from the others.
    pub default: Option<u32>,
    pub range: RangeInclusive<u32>,
    /// The slider spans only what a classroom needs.
    pub slider_end: u32,
    /// The value must stay this much below an earlier parameter.
    pub below: Option<(&'static str, u32)>,
}

impl Parameter {
    pub const fn whole(name: &'static str, default: u32, range: RangeInclusive<u32>, slider_end: u32) -> Self {
        Self { name, kind: Kind::Whole(Whole { default: Some(default), range, slider_end, below: None }) }
    }

    pub const fn optional(name: &'static str, range: RangeInclusive<u32>) -> Self {
        Self { name, kind: Kind::Whole(Whole { default: None, range, slider_end: 0, below: None }) }
    }

    fn read(&self, label: Value, text: &str, earlier: &Settings) -> Result<Setting> {
        match &self.kind {
            Kind::Whole(whole) => {
                let range = (*whole.range.start()).into()..=whole.most(earlier).into();
                read_whole(label, text, range).map(|value| Setting::Whole(value as u32))
            }
            Kind::Choice(choices) => read_labelled_choice(label, text, choices).map(Setting::Choice),
            Kind::Amount { most, .. } => read_amount(label, text, *most).map(Setting::Amount),
        }
    }

    fn default(&self, earlier: &Settings) -> Option<Setting> {
        match &self.kind {
            Kind::Whole(whole) => Some(Setting::Whole(whole.most(earlier).min(whole.default?))),
            Kind::Choice(choices) => Some(Setting::Choice(choices[0])),
            Kind::Amount { default, .. } => Some(Setting::Amount(Fraction::whole(*default))),
        }
    }
}

impl Whole {
    pub fn most(&self, earlier: &Settings) -> u32 {
        self.below.map_or(*self.range.end(), |(other, by)| earlier.whole(other) - by)
    }
}

/// Checked values, defaults included.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(Vec<(&'static str, Setting)>);

#[derive(Clone, Debug, PartialEq)]
enum Setting {
    Whole(u32),
    Choice(&'static str),
    Amount(Fraction),
}

impl Settings {
    pub(super) fn labelled(
        parameters: &[Parameter],
        pairs: &[(String, String)],
        label: &dyn Fn(&str) -> Value,
    ) -> Result<Self> {
        for (index, (name, _)) in pairs.iter().enumerate() {
            if !parameters.iter().any(|parameter| parameter.name == name) {
                return Err(error!(
                    "unknown-parameter",
                    name = excerpt(name),
                    known = Value::list(parameters.iter().map(|parameter| parameter.name))
                ));
            }
            if pairs[..index].iter().any(|(earlier, _)| earlier == name) {
                return Err(error!("repeated-parameter", name = name.as_str()));
            }
        }
        let mut settings = Self::default();
        for parameter in parameters {
            let setting = match pairs.iter().find(|(name, _)| name == parameter.name) {
                Some((_, text)) => {
                    Some(parameter.read(label(parameter.name), text, &settings).map_err(about(parameter.name))?)
                }
                None => parameter.default(&settings),
            };
            settings.0.extend(setting.map(|setting| (parameter.name, setting)));
        }
        Ok(settings)
    }

    pub fn optional(&self, name: &str) -> Option<u32> {
        match self.get(name)? {
            Setting::Whole(value) => Some(*value),
            _ => None,
        }
    }

    pub fn whole(&self, name: &str) -> u32 {
        self.optional(name).expect("the problem declares this whole parameter")
    }

    pub fn choice(&self, name: &str) -> &'static str {
        let Some(Setting::Choice(choice)) = self.get(name) else { panic!("the problem declares this choice") };
        choice
    }

    pub fn amount(&self, name: &str) -> Fraction {
        let Some(Setting::Amount(amount)) = self.get(name) else { panic!("the problem declares this amount") };
        amount.clone()
    }

    /// The values in the one form that reads back to them.
    pub fn pairs(&self) -> Pairs {
        let text = |setting: &Setting| match setting {
            Setting::Whole(value) => value.to_string(),
            Setting::Choice(choice) => (*choice).to_owned(),
            Setting::Amount(amount) => amount.to_string(),
        };
        self.0.iter().map(|(name, setting)| ((*name).to_owned(), text(setting))).collect()
    }

    fn get(&self, name: &str) -> Option<&Setting> {
        self.0.iter().find(|(known, _)| *known == name).map(|(_, setting)| setting)
    }
}

/// As much of what someone typed as fits in a message, with nothing that could steer a terminal.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let harmless = |letter: char| if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter };
    text.chars().take(LONGEST).map(harmless).chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}

/// Records in an error the name of the parameter, whose label its message shows.
pub fn about(name: &'static str) -> impl Fn(Notice) -> Notice {
    move |error| Notice { message: error.message.with("parameter", name), ..error }
}

/// A command or a script has no labels, so its error quotes `dice=1001` where the page's quotes `1001`.
pub fn quoting_the_name(mut error: Notice) -> Notice {
    let values = &mut error.message.values;
    if let Some((_, Value::Text(name))) = values.iter().find(|(key, _)| key == "parameter").cloned()
        && let Some((_, Value::Text(found))) = values.iter_mut().find(|(key, _)| key == "found")
    {
        *found = format!("{name}={found}");
    }
    error
}

/// An error calls the value by `name`, which may be its label.
pub fn read_whole(name: impl Into<Value>, text: &str, range: RangeInclusive<u64>) -> Result<u64> {
    let (name, low, high) = (name.into(), *range.start(), *range.end());
    let not_whole =
        || error!("parameter-not-whole", name = name.clone(), found = excerpt(text), low = low, high = high);
    // No limit settles `2,000`: reading it as 2 where thousands are too many would hide the mistake.
    let Typed { value, is_percentage, .. } = match read_number(text, u64::MAX) {
        Err(error) if error.kind() == "not-a-value" => Err(not_whole()),
        // Nobody writes a whole number with a comma and three decimals.
        Err(error) if error.kind() == "ambiguous-value" => read_number(&text.replace(',', ""), u64::MAX),
        read => read,
    }?;
    let value = value.reduced();
    if is_percentage || !value.total.is_one() {
        return Err(not_whole());
    }
    let within = u64::try_from(value.count).ok().filter(|value| range.contains(value));
    within.ok_or_else(|| error!("parameter-out-of-range", name = name, found = excerpt(text), low = low, high = high))
}

pub fn read_choice(name: &str, text: &str, choices: &[&'static str]) -> Result<&'static str> {
    read_labelled_choice(name.into(), text, choices)
}

fn read_labelled_choice(name: Value, text: &str, choices: &[&'static str]) -> Result<&'static str> {
    let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(text.trim()));
    choice.copied().ok_or_else(|| {
        error!("unknown-choice", name = name, found = excerpt(text), known = Value::list(choices.iter().copied()))
    })
}

fn read_amount(name: Value, text: &str, most: u32) -> Result<Fraction> {
    let Typed { value, is_percentage, .. } = read_number(text, most.into())?;
    if is_percentage || value < Fraction::ZERO || value > Fraction::whole(most) {
        return Err(error!("parameter-out-of-range", name = name, found = excerpt(text), low = 0, high = most));
    }
    // It must also read back from the form in which links and workers get it.
    read_number(&value.to_string(), 0).map(|typed| typed.value)
}
