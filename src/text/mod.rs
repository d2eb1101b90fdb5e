//! Words and numbers in English, Slovak and Croatian.

mod catalog;
mod numbers;

pub use numbers::raised;

use crate::message::{Message, Notice, Value};
use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Lang {
    #[default]
    En,
    Sk,
    Hr,
}

/// A note or an error as `--json` and JavaScript give it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WordedNotice {
    pub kind: String,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<u32>,
}

impl Lang {
    pub const ALL: [Self; 3] = [Self::En, Self::Sk, Self::Hr];

    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The language of a tag such as `sk-SK`, if Kocka speaks it.
    pub fn of_tag(tag: &str) -> Option<Self> {
        tag.split(['-', '_']).next()?.parse().ok()
    }

    /// Words a message that has no values.
    pub fn word(self, key: &str) -> String {
        catalog::format(self, key, None)
    }

    pub fn say(self, message: &Message) -> String {
        let mut args = FluentArgs::new();
        for (name, value) in &message.values {
            match value {
                Value::Integer(number) if number.unsigned_abs() < 1 << 53 => {
                    args.set(name.as_ref(), FluentValue::from(*number))
                }
                other => args.set(name.as_ref(), self.show(other)),
            }
        }
        catalog::format(self, &message.key, Some(&args))
    }

    /// A value for the screen, where long numbers are shortened.
    pub fn show(self, value: &Value) -> String {
        self.write(value, numbers::Digits::Readable)
    }

    /// A value for copying and export, with every digit and no grouping.
    pub fn show_whole(self, value: &Value) -> String {
        self.write(value, numbers::Digits::All)
    }

    /// A notice as one sentence, led by its place if it has one.
    pub fn tell(self, notice: &Notice) -> String {
        match notice.place {
            Some(place) => {
                self.say(&msg!("at-place", line = place.line, column = place.column, message = notice.message.clone()))
            }
            None => self.say(&notice.message),
        }
    }

    pub fn worded(self, notice: &Notice) -> WordedNotice {
        WordedNotice {
            kind: notice.kind().to_owned(),
            message: self.say(&notice.message),
            line: notice.place.map(|place| place.line),
            column: notice.place.map(|place| place.column),
        }
    }

    fn write(self, value: &Value, digits: numbers::Digits) -> String {
        match value {
            Value::Integer(number) => numbers::integer(self, &(*number).into(), digits),
            Value::Big(number) => numbers::integer(self, number, digits),
            Value::Fraction(fraction) => numbers::fraction(fraction, digits),
            Value::Chance(chance) => numbers::chance(self, chance),
            Value::Percent(share, decimals) => numbers::percent(self, *share, *decimals),
            Value::Decimal(number, decimals) => numbers::decimal(self, *number, *decimals),
            Value::Text(text) => text.clone(),
            Value::Message(message) => self.say(message),
            Value::List(items) => items.iter().map(|item| self.write(item, digits)).collect::<Vec<_>>().join(", "),
        }
    }
}
