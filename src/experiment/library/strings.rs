//! The methods of texts.

use super::lists::{clamped, missing_item};
use super::{Native, NativeArguments, function, further};
use crate::experiment::machine::{Flow, Machine};
use crate::experiment::values::Kind;
use crate::experiment::values::PyValue::{self, *};
use crate::input::quoted;
use ruff_python_ast::ConversionFlag;

const ALONE: &[&str] = &["self"];
const WITHIN: &[&str] = &["self", "part", "start", "end"];
const LETTERS: &[&str] = &["self", "chars"];
const PADDED: &[&str] = &["self", "width", "fill"];
const SPLIT: &[&str] = &["self", "sep", "maxsplit"];

pub const METHODS: &[Native] = &[
    function("upper", ALONE, 1, |m, given| changed(m, given, str::to_uppercase)),
    function("lower", ALONE, 1, |m, given| changed(m, given, str::to_lowercase)),
    function("casefold", ALONE, 1, |m, given| changed(m, given, str::to_lowercase)),
    function("swapcase", ALONE, 1, |m, given| {
        changed(m, given, |text| recased(text, |_, letter| letter.is_lowercase()))
    }),
    function("capitalize", ALONE, 1, |m, given| changed(m, given, |text| recased(text, |before, _| before.is_none()))),
    function("title", ALONE, 1, |m, given| {
        changed(m, given, |text| recased(text, |before, _| !before.is_some_and(char::is_alphabetic)))
    }),
    function("strip", LETTERS, 1, |m, given| strip(m, given, true, true)),
    function("lstrip", LETTERS, 1, |m, given| strip(m, given, true, false)),
    function("rstrip", LETTERS, 1, |m, given| strip(m, given, false, true)),
    function("removeprefix", &["self", "prefix"], 2, |m, given| {
        let part = text(m, given[1])?.to_owned();
        changed(m, given, |text| text.strip_prefix(&part).unwrap_or(text).into())
    }),
    function("removesuffix", &["self", "suffix"], 2, |m, given| {
        let part = text(m, given[1])?.to_owned();
        changed(m, given, |text| text.strip_suffix(&part).unwrap_or(text).into())
    }),
    function("isdigit", ALONE, 1, |m, given| consists_of(m, given, |letter| letter.is_ascii_digit())),
    function("isdecimal", ALONE, 1, |m, given| consists_of(m, given, |letter| letter.is_ascii_digit())),
    function("isnumeric", ALONE, 1, |m, given| consists_of(m, given, char::is_numeric)),
    function("isalpha", ALONE, 1, |m, given| consists_of(m, given, char::is_alphabetic)),
    function("isalnum", ALONE, 1, |m, given| consists_of(m, given, char::is_alphanumeric)),
    function("isspace", ALONE, 1, |m, given| consists_of(m, given, char::is_whitespace)),
    function("isupper", ALONE, 1, |m, given| has_case(m, given, char::is_uppercase, char::is_lowercase)),
    function("islower", ALONE, 1, |m, given| has_case(m, given, char::is_lowercase, char::is_uppercase)),
    function("startswith", WITHIN, 2, |m, given| has_end(m, given, |text, end| text.starts_with(end))),
    function("endswith", WITHIN, 2, |m, given| has_end(m, given, |text, end| text.ends_with(end))),
    function("count", WITHIN, 2, |m, given| {
        let part = text(m, given[1])?;
        Ok(Int(window(m, given)?.map_or(0, |(_, text)| text.matches(part).count()) as i64))
    }),
    function("find", WITHIN, 2, |m, given| Ok(search(m, given, false)?.unwrap_or(Int(-1)))),
    function("rfind", WITHIN, 2, |m, given| Ok(search(m, given, true)?.unwrap_or(Int(-1)))),
    function("index", WITHIN, 2, |m, given| search(m, given, false)?.ok_or_else(|| missing_item(m, given[1]))),
    function("rindex", WITHIN, 2, |m, given| search(m, given, true)?.ok_or_else(|| missing_item(m, given[1]))),
    function("replace", &["self", "old", "new", "count"], 3, |m, &[own, old, new, count]| {
        let (own, old, new, most) = (text(m, own)?, text(m, old)?, text(m, new)?, at_most(m, count)?);
        let found = own.matches(old).take(most).count();
        m.check_length((own.len() - found * old.len()).saturating_add(found.saturating_mul(new.len())))?;
        m.spend(4 * found)?;
        m.make_text(&own.replacen(old, new, most))
    }),
    function("split", SPLIT, 1, |m, given| split(m, given, false)),
    function("rsplit", SPLIT, 1, |m, given| split(m, given, true)),
    function("splitlines", ALONE, 1, |m, given| {
        texts(m, Kind::List, text(m, given[0])?.lines().map(String::from).collect())
    }),
    function("partition", &["self", "sep"], 2, |m, &[own, separator, ..]| {
        if text(m, separator)?.is_empty() {
            return Err(m.wrong_value(separator));
        }
        let (own, separator) = (text(m, own)?, text(m, separator)?);
        let parts = own.split_once(separator).map_or([own, "", ""], |(before, after)| [before, separator, after]);
        texts(m, Kind::Tuple, parts.map(String::from).into())
    }),
    function("join", &["self", "items"], 2, join).reading(),
    function("ljust", PADDED, 2, |m, given| pad(m, given, |_, _| 0)),
    function("rjust", PADDED, 2, |m, given| pad(m, given, |missing, _| missing)),
    function("center", PADDED, 2, |m, given| pad(m, given, |missing, width| missing / 2 + (missing & width & 1))),
    function("zfill", &["self", "width"], 2, |m, given| {
        let zeros = "0".repeat(missing(m, given)?);
        changed(m, given, |text| {
            let (sign, digits) = text.split_at(text.starts_with(['-', '+']).into());
            [sign, &zeros, digits].concat()
        })
    }),
    function("format", &["self", "*", "**"], 1, |m, &[template, values, named, _]| {
        let (template, mut fields) =
            (text(m, template)?.to_owned(), Fields { values: further(m, values), named, next: 0 });
        fields.fill(m, &template, true).and_then(|text| m.make_text(&text))
    }),
];

fn text(m: &Machine, value: PyValue) -> Flow<&str> {
    let text = m.heap.text(value.of(Kind::Str).ok_or_else(|| m.wrong_type(value))?);
    m.spend(4 + text.len() / 2).map(|()| text)
}

fn texts(m: &mut Machine, kind: Kind, texts: Vec<String>) -> Flow {
    let list = m.heap.allocate();
    texts.iter().try_for_each(|text| m.make_text(text).and_then(|text| m.push(list, text))).map(|()| Ref(kind, list))
}

fn at_most(m: &Machine, count: PyValue) -> Flow<usize> {
    Ok(usize::try_from(m.count(count.or(Int(-1)))?).unwrap_or(usize::MAX))
}

fn changed(m: &mut Machine, given: &NativeArguments, change: impl Fn(&str) -> String) -> Flow {
    m.make_text(&change(text(m, given[0])?))
}

/// `is_upper` is given the letter before, and the letter.
fn recased(text: &str, is_upper: fn(Option<char>, char) -> bool) -> String {
    let mut recased = String::new();
    for (before, letter) in [None].into_iter().chain(text.chars().map(Some)).zip(text.chars()) {
        if is_upper(before, letter) {
            recased.extend(letter.to_uppercase())
        } else {
            recased.extend(letter.to_lowercase())
        }
    }
    recased
}

fn strip(m: &mut Machine, given: &NativeArguments, left: bool, right: bool) -> Flow {
    let letters = if given[1].is_absent() { None } else { Some(text(m, given[1])?.to_owned()) };
    m.spend(
        letters.as_ref().map_or(0, |letters| letters.len() / 32).saturating_mul(text(m, given[0])?.len()).min(1 << 30),
    )?;
    let goes = |letter: char| letters.as_ref().map_or(letter.is_whitespace(), |letters| letters.contains(letter));
    changed(m, given, |text| {
        text.trim_start_matches(|at| left && goes(at)).trim_end_matches(|at| right && goes(at)).into()
    })
}

fn consists_of(m: &Machine, given: &NativeArguments, is_fit: fn(char) -> bool) -> Flow {
    text(m, given[0]).map(|text| Bool(!text.is_empty() && text.chars().all(is_fit)))
}

fn has_case(m: &Machine, given: &NativeArguments, is_wanted: fn(char) -> bool, is_other: fn(char) -> bool) -> Flow {
    text(m, given[0]).map(|text| Bool(text.contains(is_wanted) && !text.contains(is_other)))
}

/// The text from `start` to `end`, and the number of letters before it.
fn window<'a>(m: &'a Machine, &[own, _, start, end]: &NativeArguments) -> Flow<Option<(usize, &'a str)>> {
    let (whole, length) = (text(m, own)?, m.length(own)?);
    if start.is_absent() && end.is_absent() {
        return Ok(Some((0, whole)));
    }
    let (start, end) =
        (if start.is_absent() { Int(0) } else { start }, if end.is_absent() { Int(i64::MAX) } else { end });
    let (first, last) = (clamped(m, start, length)?, clamped(m, end, length)?);
    let byte = |letter: usize| whole.char_indices().nth(letter).map_or(whole.len(), |(at, _)| at);
    Ok((first <= last && m.count(start)? <= length as i64).then(|| (first, &whole[byte(first)..byte(last)])))
}

fn has_end(m: &Machine, given: &NativeArguments, has: fn(&str, &str) -> bool) -> Flow {
    let (ends, within) = (given[1].of(Kind::Tuple).map_or(&given[1..2], |ends| &m.heap[ends].items), window(m, given)?);
    let has = |end: &str| within.is_some_and(|(_, text)| has(text, end));
    ends.iter().try_fold(false, |found, &end| Ok(found || has(text(m, end)?))).map(Bool)
}

fn search(m: &Machine, given: &NativeArguments, from_right: bool) -> Flow<Option<PyValue>> {
    let part = text(m, given[1])?;
    Ok(window(m, given)?.and_then(|(before, text)| {
        let at = if from_right { text.rfind(part) } else { text.find(part) }?;
        Some(Int((before + text[..at].chars().count()) as i64))
    }))
}

fn split(m: &mut Machine, &[own, separator, most, _]: &NativeArguments, from_right: bool) -> Flow {
    let turned = |text: &str| if from_right { text.chars().rev().collect() } else { text.to_owned() };
    let (whole, most): (String, _) = (turned(text(m, own)?), at_most(m, most)?);
    let mut parts: Vec<String> = Vec::new();
    if separator.is_absent() {
        let mut rest = whole.trim_start();
        while !rest.is_empty() {
            let (word, after) =
                rest.split_once(char::is_whitespace).filter(|_| parts.len() < most).unwrap_or((rest, ""));
            parts.push(turned(word));
            rest = after.trim_start();
        }
    } else if text(m, separator)?.is_empty() {
        return Err(m.wrong_value(separator));
    } else {
        parts.extend(whole.splitn(most.saturating_add(1), &turned(text(m, separator)?)).map(turned));
    }
    if from_right {
        parts.reverse();
    }
    m.spend(8 * parts.len())?;
    texts(m, Kind::List, parts)
}

fn join(m: &mut Machine, &[separator, items, ..]: &NativeArguments) -> Flow {
    let (items, mut joined) = (m.in_order(items)?, String::new());
    for (index, &item) in m.heap[items].items.iter().enumerate() {
        joined.extend([if index > 0 { text(m, separator)? } else { "" }, text(m, item)?]);
        m.check_length(joined.len())?;
    }
    m.make_text(&joined)
}

fn missing(m: &Machine, &[own, width, ..]: &NativeArguments) -> Flow<usize> {
    let missing =
        m.count(width)?.saturating_sub(text(m, own)?.chars().count() as i64).clamp(0, i32::MAX.into()) as usize;
    m.check_length(missing).map(|()| missing)
}

/// `on_left` is given how many letters are missing, and the width.
fn pad(m: &mut Machine, given: &NativeArguments, on_left: fn(usize, usize) -> usize) -> Flow {
    let (fill, missing) = (if given[2] == Unbound { " " } else { text(m, given[2])? }.to_owned(), missing(m, given)?);
    if fill.chars().count() != 1 {
        return Err(m.wrong_value(given[2]));
    }
    let left = on_left(missing, m.count(given[1])? as usize);
    changed(m, given, |text| [&fill.repeat(left), text, &fill.repeat(missing - left)].concat())
}

/// What `format` fills its braces with.
struct Fields {
    values: Vec<PyValue>,
    named: PyValue,
    next: usize,
}

impl Fields {
    /// A field's specification may hold fields of its own, but no deeper.
    fn fill(&mut self, m: &mut Machine, template: &str, may_nest: bool) -> Flow<String> {
        let wrong = || error!("wrong-format", found = quoted(template)).into();
        let (mut filled, mut rest) = (String::new(), template);
        while let Some(at) = rest.find(['{', '}']) {
            let (brace, after) = rest[at..].split_at(1);
            filled += &rest[..at];
            if let Some(after) = after.strip_prefix(brace) {
                filled += brace;
                rest = after;
                continue;
            }
            let mut depth = 1;
            let end = after.find(|letter| {
                depth += i32::from(letter == '{') - i32::from(letter == '}');
                depth == 0
            });
            let Some(end) = end.filter(|_| brace == "{") else { return Err(wrong()) };
            let (head, spec) = after[..end].split_once(':').unwrap_or((&after[..end], ""));
            let (name, conversion) = match head.split_once('!') {
                _ if spec.contains('{') && !may_nest => return Err(wrong()),
                None => (head, ConversionFlag::None),
                Some((name, "s")) => (name, ConversionFlag::Str),
                Some((name, "r" | "a")) => (name, ConversionFlag::Repr),
                Some(_) => return Err(wrong()),
            };
            let value = self.value(m, name)?.ok_or_else(wrong)?;
            let spec = self.fill(m, spec, false)?;
            filled += &m.format(value, conversion, &spec)?;
            m.check_length(filled.len())?;
            rest = &after[end + 1..];
        }
        Ok(filled + rest)
    }

    fn value(&mut self, m: &mut Machine, field: &str) -> Flow<Option<PyValue>> {
        let mut parts = field.split('[');
        let first = match parts.next().unwrap_or_default() {
            "" => {
                self.next += 1;
                self.values.get(self.next - 1).copied()
            }
            name if let Ok(position) = name.parse::<usize>() => self.values.get(position).copied(),
            name => {
                let key = m.heap.make_text(name);
                m.lookup(self.named.id().unwrap_or_default(), key)?
            }
        };
        let Some(first) = first else { return Ok(None) };
        let item = |value, key: &str| {
            let key = key.trim_end_matches(']');
            let key = key.parse().map_or_else(|_| m.heap.make_text(key), Int);
            m.get_item(value, key, false)
        };
        parts.try_fold(first, item).map(Some)
    }
}
