//! Values as text, as Python's `str` and `repr` write them.

use super::{Flow, Machine};
use crate::experiment::library;
use crate::experiment::limits::NESTING;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Id, Kind, nearest_float};
use std::fmt::Write;

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Str,
    Repr,
    /// As `repr`, but with decimals as fractions.
    Outcome,
}

/// The shortest digits that read back as the same float.
pub fn float_text(number: f64) -> String {
    let scientific = format!("{number:e}");
    let Some((digits, exponent)) = scientific.split_once('e') else { return scientific.to_lowercase() };
    match exponent.parse().unwrap_or(0) {
        -4..16 if number.fract() == 0.0 => format!("{number:.1}"),
        -4..16 => number.to_string(),
        exponent => format!("{digits}e{exponent:+03}"),
    }
}

fn write_quoted(out: &mut String, text: &str) {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    out.push(quote);
    for letter in text.chars() {
        match letter {
            '\n' | '\r' | '\t' | '\\' => out.extend(letter.escape_default()),
            _ if letter == quote => out.extend(['\\', quote]),
            _ if letter.is_control() || matches!(letter, '\u{a0}' | '\u{ad}') => {
                _ = write!(out, "\\x{:02x}", u32::from(letter))
            }
            _ => out.push(letter),
        }
    }
    out.push(quote);
}

impl Machine {
    pub fn make_text(&mut self, text: &str) -> Flow {
        self.check_length(text.len()).map(|()| self.heap.make_text(text))
    }

    pub fn concatenate(&mut self, texts: &[PyValue]) -> Flow {
        if let Some(at) = texts.iter().position(|text| text.of(Kind::Worded).is_some()) {
            return self.concatenate_around(texts, at);
        }
        let parts = || texts.iter().map(|text| self.heap.text(text.id().unwrap_or_default()));
        self.check_length(parts().fold(0, |length, part| part.len().saturating_add(length)))?;
        let mut joined = smallvec::SmallVec::<[u8; 64]>::new();
        parts().for_each(|part| joined.extend_from_slice(part.as_bytes()));
        Ok(self.heap.make_text(str::from_utf8(&joined).unwrap_or_default()))
    }

    pub fn text_as(&mut self, manner: Manner, value: PyValue) -> Flow<String> {
        let mut text = String::new();
        self.write(&mut text, manner, value, 0).map(|()| text)
    }

    pub fn str_of(&mut self, value: PyValue) -> Flow<String> {
        self.text_as(Manner::Str, value)
    }

    pub fn repr(&mut self, value: PyValue) -> Flow<String> {
        self.text_as(Manner::Repr, value)
    }

    fn write(&mut self, out: &mut String, manner: Manner, value: PyValue, depth: usize) -> Flow<()> {
        let (value, before) = (self.look(value)?, out.len());
        self.check_length(before)?;
        match self.seen(value)? {
            Unbound | Nil => out.push_str("None"),
            Bool(truth) => out.push_str(if truth { "True" } else { "False" }),
            Int(number) => _ = write!(out, "{number}"),
            Float(number) => out.push_str(&float_text(number)),
            Ref(Kind::Str, id) if manner == Manner::Str => out.push_str(self.heap.text(id)),
            Ref(Kind::Str, id) => write_quoted(out, self.heap.text(id)),
            Ref(kind, id) if kind.is_number() => {
                let number = self.heap.number(id);
                self.spend_on(&[number])?;
                out.push_str(&match (kind, manner) {
                    (Kind::Decimal, Manner::Str | Manner::Repr) => float_text(nearest_float(number)),
                    (Kind::Fraction, Manner::Repr) => {
                        format!("Fraction({}, {})", number.numerator(), number.denominator())
                    }
                    _ => number.to_string(),
                });
            }
            Ref(kind, id) if kind <= Kind::Items => {
                let manner = if manner == Manner::Str { Manner::Repr } else { manner };
                return self.write_collection(out, manner, kind, id, depth);
            }
            Native(native) => _ = write!(out, "<class '{}'>", library::native(native).name),
            other => _ = write!(out, "<{}>", other.type_name()),
        }
        self.spend(8 + (out.len() - before) / 2)
    }

    fn write_collection(&mut self, out: &mut String, manner: Manner, kind: Kind, id: Id, depth: usize) -> Flow<()> {
        if depth > NESTING {
            return Err(self.too_deep());
        }
        let items = match kind {
            Kind::Counter if self.heap[id].items.chunks(2).all(|entry| entry[1].is_number()) => {
                self.most_common(id)?.concat()
            }
            Kind::Range if self.heap[id].items[2] == Int(1) => self.heap[id].items[..2].to_vec(),
            Kind::Range | Kind::Slice | Kind::Dict | Kind::Counter | Kind::DefaultDict => {
                self.heap[self.ordered(id)?].items.clone()
            }
            _ => self.items_in_order(Ref(kind, id))?,
        };
        let name = Ref(kind, id).type_name();
        let (open, close) = match (kind, items.len()) {
            (Kind::List, _) => ("[".into(), "]"),
            (Kind::Tuple, length) => ("(".into(), if length == 1 { ",)" } else { ")" }),
            (Kind::Set | Kind::Counter, 0) | (Kind::Range | Kind::Slice, _) => (format!("{name}("), ")"),
            (Kind::Set | Kind::Dict, _) => ("{".into(), "}"),
            (Kind::Counter, _) => (format!("{name}({{"), "})"),
            (Kind::DefaultDict, _) => (format!("{name}({}, {{", self.repr(self.heap[id].link)?), "})"),
            _ => (format!("{name}(["), "])"),
        };
        out.push_str(&open);
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                out.push_str(if index % kind.stride() == 0 { ", " } else { ": " });
            }
            self.write(out, manner, item, depth + 1)?;
        }
        out.push_str(close);
        Ok(())
    }
}
