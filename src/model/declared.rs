//! Parameters as constants that know their type, so that `settings.get(SIDES)` cannot be misspelt or misread.

use super::{Domain, ImpliedValue, Limits, Setting};
use crate::math::Fraction;
use std::ops::RangeInclusive;

pub trait Declared {
    type Value;

    fn name(&self) -> &'static str;

    fn domain(&self) -> Domain;

    /// None if the setting is not of this parameter's kind.
    fn read(&self, setting: Option<&Setting>) -> Option<Self::Value>;

    fn write(&self, value: Self::Value) -> Option<Setting>;
}

/// A whole number.
pub struct Whole(&'static str, Limits);

/// A whole number that the game works out from the others, unless it is given.
pub struct Implied(pub &'static str, pub RangeInclusive<u32>);

/// One of some named values. The first is the default.
pub struct Choice<T: 'static>(pub &'static str, pub &'static [(&'static str, T)]);

/// A fraction or a decimal, from zero up.
pub struct Amount {
    pub name: &'static str,
    pub default: u32,
    pub most: u32,
    pub slider_end: u32,
}

impl Whole {
    pub const fn new(name: &'static str, default: u32, range: RangeInclusive<u32>) -> Self {
        Self(name, Limits { default: Some(default), slider_end: *range.end(), range, below: None })
    }

    pub const fn range(self) -> RangeInclusive<u32> {
        self.1.range
    }

    /// The slider spans only what a classroom needs. Larger values are typed.
    pub const fn sliding_to(self, slider_end: u32) -> Self {
        Self(self.0, Limits { slider_end, ..self.1 })
    }

    /// It must stay this much below an earlier parameter.
    pub const fn below(self, other: Self, by: u32) -> Self {
        Self(self.0, Limits { below: Some((other.0, by)), ..self.1 })
    }
}

impl Declared for Whole {
    type Value = u32;

    fn name(&self) -> &'static str {
        self.0
    }

    fn domain(&self) -> Domain {
        Domain::Whole(self.1.clone())
    }

    fn read(&self, setting: Option<&Setting>) -> Option<u32> {
        setting?.whole()
    }

    fn write(&self, value: u32) -> Option<Setting> {
        Some(Setting::Whole(value))
    }
}

impl Implied {
    pub fn at(self, value: u32, span: RangeInclusive<u32>) -> ImpliedValue {
        ImpliedValue { name: self.0, value, span }
    }
}

impl Declared for Implied {
    type Value = Option<u32>;

    fn name(&self) -> &'static str {
        self.0
    }

    fn domain(&self) -> Domain {
        Domain::Whole(Limits { default: None, range: self.1.clone(), slider_end: 0, below: None })
    }

    fn read(&self, setting: Option<&Setting>) -> Option<Option<u32>> {
        Some(setting.and_then(Setting::whole))
    }

    fn write(&self, value: Option<u32>) -> Option<Setting> {
        value.map(Setting::Whole)
    }
}

impl<T: Copy + PartialEq> Declared for Choice<T> {
    type Value = T;

    fn name(&self) -> &'static str {
        self.0
    }

    fn domain(&self) -> Domain {
        Domain::Choice(self.1.iter().map(|&(name, _)| (name.into(), name.into())).collect())
    }

    fn read(&self, setting: Option<&Setting>) -> Option<T> {
        let Setting::Choice(chosen) = setting? else { return None };
        self.1.iter().find(|(name, _)| name == chosen).map(|&(_, value)| value)
    }

    fn write(&self, value: T) -> Option<Setting> {
        self.1.iter().find(|(_, known)| *known == value).map(|&(name, _)| Setting::Choice(name.into()))
    }
}

impl Declared for Amount {
    type Value = Fraction;

    fn name(&self) -> &'static str {
        self.name
    }

    fn domain(&self) -> Domain {
        Domain::Amount { default: self.default, most: self.most, slider_end: self.slider_end }
    }

    fn read(&self, setting: Option<&Setting>) -> Option<Fraction> {
        if let Setting::Amount(amount) = setting? { Some(amount.clone()) } else { None }
    }

    fn write(&self, value: Fraction) -> Option<Setting> {
        Some(Setting::Amount(value))
    }
}
