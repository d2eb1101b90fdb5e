//! What the core has to say, as data: a key and values, worded later by `text`.

use crate::math::{Fraction, IBig, UBig};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// `msg!("dice-answer", sum = 14)` is the message `dice-answer` of `www/text` with `$sum` filled in.
#[macro_export]
macro_rules! msg {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message::new($key)$(.with(stringify!($name), $value))*
    };
}

/// `error!("too-large", limit = 5)` has the kind `too-large` and the message `error-too-large`.
#[macro_export]
macro_rules! error {
    ($kind:literal $($values:tt)*) => {
        $crate::message::Notice::new($crate::msg!(concat!("error-", $kind) $($values)*))
    };
}

/// Like `error!`, for the messages that begin with `note-`.
#[macro_export]
macro_rules! note {
    ($kind:literal $($values:tt)*) => {
        $crate::message::Notice::new($crate::msg!(concat!("note-", $kind) $($values)*))
    };
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub key: Cow<'static, str>,
    pub values: Vec<(Cow<'static, str>, Value)>,
}

impl Message {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), values: Vec::new() }
    }

    /// An author's own words, which read the same in every language.
    pub fn literal(text: impl Into<String>) -> Self {
        msg!("literal", text = text.into())
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name.into(), value.into()));
        self
    }
}

/// So that `"Birthdays".into()` can stand wherever a message can.
impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::literal(text)
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::literal(text)
    }
}

/// A value in a message, a table's cell or a chart's label. Each language writes it its own way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// Selects plurals, and has its digits grouped from 10,000 on.
    Integer(i64),
    /// Shortened on screen when it is long.
    Big(IBig),
    /// Written as counted. Reduce it first to show lowest terms.
    Fraction(Fraction),
    /// An exact chance as a percentage, which reads 0% or 100% only when it is so.
    Chance(Fraction),
    /// A share between 0 and 1 as a percentage, with this many decimals.
    Percent(f64, u8),
    /// A number with this many decimals.
    Decimal(f64, u8),
    Text(String),
    Message(Box<Message>),
    /// Joined by commas.
    List(Vec<Value>),
}

impl Value {
    pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! value_from {
    ($($source:ty),+ => $convert:expr) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                $convert(value)
            }
        }
    )+};
}

value_from!(i64 => Value::Integer);
value_from!(u8, u16, u32, i32 => |number| Value::Integer(i64::from(number)));
value_from!(u64, usize => |number| {
    i64::try_from(number).map_or_else(|_| Value::Big(IBig::from(number)), Value::Integer)
});
value_from!(IBig => Value::Big);
value_from!(UBig => |number| Value::Big(IBig::from(number)));
value_from!(String => Value::Text);
value_from!(&str, char => |text| Value::Text(String::from(text)));
value_from!(Fraction => Value::Fraction);
value_from!(Message => |message| Value::Message(Box::new(message)));

/// A stretch of pasted text. Lines and columns count characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub line: u32,
    pub column: u32,
    pub length: u32,
}

/// An error or a note: a stable kind, the values for its message, and perhaps a place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub message: Message,
    pub place: Option<Place>,
}

impl Notice {
    pub fn new(message: Message) -> Self {
        Self { message, place: None }
    }

    /// An error in an author's own words.
    pub fn literal(text: impl Into<String>) -> Self {
        error!("literal", text = text.into())
    }

    pub fn at(mut self, place: Place) -> Self {
        self.place = Some(place);
        self
    }

    pub fn unplaced(self) -> Self {
        Self::new(self.message)
    }

    /// With one more sentence, and still of the same kind.
    pub fn followed_by(self, more: Message) -> Self {
        Self { message: msg!("followed-by", first = self.message, more = more), place: self.place }
    }

    /// The message's key without its `error-` or `note-`.
    pub fn kind(&self) -> &str {
        let mut message = &self.message;
        while let ("followed-by", [(_, Value::Message(first)), _]) = (&*message.key, &message.values[..]) {
            message = first;
        }
        message.key.split_once('-').map_or("", |(_, kind)| kind)
    }
}

pub type Result<T, E = Notice> = std::result::Result<T, E>;
