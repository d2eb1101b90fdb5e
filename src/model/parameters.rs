//! Parameters and their limits. One description serves the form, the link, the element and the command.

use super::Declared;
use crate::input::{Pairs, quoted, read_amount, read_choice, read_whole};
use crate::math::Fraction;
use crate::message::{Message, Notice, Result, Value};
use std::fmt;
use std::ops::RangeInclusive;

#[derive(Clone)]
pub struct Parameter {
    /// Its name in links and commands.
    pub name: String,
    /// What a reader knows it by.
    pub label: Message,
    pub domain: Domain,
}

#[derive(Clone)]
pub enum Domain {
    Whole(Limits),
    /// Names with their labels. The first is the default.
    Choice(Vec<(String, Message)>),
    Amount {
        default: u32,
        most: u32,
        slider_end: u32,
    },
}

#[derive(Clone)]
pub struct Limits {
    /// Without one, the game works the value out from the others.
    pub default: Option<u32>,
    pub range: RangeInclusive<u32>,
    pub slider_end: u32,
    /// The value must stay this much below an earlier parameter.
    pub below: Option<(&'static str, u32)>,
}

/// Checked values, defaults included.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(Vec<(String, Setting)>);

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Whole(u32),
    Choice(String),
    Amount(Fraction),
}

impl Parameter {
    pub fn is_implied(&self) -> bool {
        matches!(self.domain, Domain::Whole(Limits { default: None, .. }))
    }

    fn read(&self, text: &str, earlier: &Settings) -> Result<Setting> {
        let label = Value::from(self.label.clone());
        match &self.domain {
            Domain::Whole(limits) => {
                let range = (*limits.range.start()).into()..=limits.most(earlier).into();
                read_whole(label, text, range).map(|value| Setting::Whole(value as u32))
            }
            Domain::Choice(choices) => {
                let names: Vec<&str> = choices.iter().map(|(name, _)| name.as_str()).collect();
                read_choice(label, text, &names).map(|name| Setting::Choice(name.into()))
            }
            Domain::Amount { most, .. } => read_amount(label, text, *most).map(Setting::Amount),
        }
    }

    fn default(&self, earlier: &Settings) -> Option<Setting> {
        match &self.domain {
            Domain::Whole(limits) => Some(Setting::Whole(limits.most(earlier).min(limits.default?))),
            Domain::Choice(choices) => Some(Setting::Choice(choices.first()?.0.clone())),
            Domain::Amount { default, .. } => Some(Setting::Amount(Fraction::whole(*default))),
        }
    }
}

impl Limits {
    pub fn most(&self, earlier: &Settings) -> u32 {
        let room = self.below.and_then(|(other, by)| Some(earlier.named(other)?.whole()?.saturating_sub(by)));
        room.unwrap_or(u32::MAX).min(*self.range.end())
    }
}

impl Settings {
    pub(super) fn read(parameters: &[Parameter], pairs: &[(String, String)]) -> Result<Self> {
        for (index, (name, _)) in pairs.iter().enumerate() {
            if !parameters.iter().any(|parameter| parameter.name == *name) {
                let known = Value::list(parameters.iter().map(|parameter| parameter.name.as_str()));
                return Err(error!("unknown-parameter", name = quoted(name), known = known));
            }
            if pairs[..index].iter().any(|(earlier, _)| earlier == name) {
                return Err(error!("repeated-parameter", name = name.as_str()));
            }
        }
        let mut settings = Self::default();
        for parameter in parameters {
            let setting = match pairs.iter().find(|(name, _)| *name == parameter.name) {
                Some((_, text)) => Some(parameter.read(text, &settings).map_err(about(&parameter.name))?),
                None => parameter.default(&settings),
            };
            settings.0.extend(setting.map(|setting| (parameter.name.clone(), setting)));
        }
        Ok(settings)
    }

    pub fn get<D: Declared>(&self, parameter: D) -> D::Value {
        parameter.read(self.named(parameter.name())).unwrap_or_else(|| undeclared(parameter.name()))
    }

    /// For a problem whose parameters are known only at run time.
    pub fn named(&self, name: &str) -> Option<&Setting> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, setting)| setting)
    }

    /// The values in the one form that reads back to them.
    pub fn pairs(&self) -> Pairs {
        self.0.iter().map(|(name, setting)| (name.clone(), setting.to_string())).collect()
    }
}

fn undeclared(name: &str) -> ! {
    panic!("the parameter “{name}” is read, but was not given to its problem with `Problem::parameter`")
}

impl Setting {
    pub fn whole(&self) -> Option<u32> {
        if let Self::Whole(value) = self { Some(*value) } else { None }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Whole(value) => value.fmt(f),
            Self::Choice(choice) => choice.fmt(f),
            Self::Amount(amount) => amount.fmt(f),
        }
    }
}

/// Records in an error the name of the parameter, whose label its message shows.
pub fn about(name: &str) -> impl Fn(Notice) -> Notice {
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
