//! Format specifications, as f-strings, `format` and `%` use them.

use super::showing::float_text;
use super::{Flow, Halt, Machine, Number};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Id, Kind};
use crate::input::quoted;
use crate::math::IBig;
use dashu_int::ops::UnsignedAbs;
use ruff_python_ast::ConversionFlag;

/// Far more than a float has digits.
const MOST_DECIMALS: usize = 1000;

#[derive(Clone, Copy, Default)]
struct FormatSpec {
    fill: Option<char>,
    align: Option<char>,
    sign: Option<char>,
    is_alternate: bool,
    has_zeros: bool,
    width: usize,
    grouping: Option<char>,
    precision: Option<usize>,
    style: Option<char>,
    /// What a precision means for an integer after `%`.
    least_digits: usize,
}

fn take(rest: &mut &str, letters: &str) -> Option<char> {
    let letter = rest.chars().next().filter(|&letter| letters.contains(letter))?;
    *rest = &rest[letter.len_utf8()..];
    Some(letter)
}

fn take_number(rest: &mut &str) -> Option<usize> {
    let digits;
    (digits, *rest) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len()));
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
}

fn wrong_format(text: &str) -> Halt {
    error!("wrong-format", found = quoted(text)).into()
}

impl FormatSpec {
    fn read(mut rest: &str) -> Option<Self> {
        let has_fill = rest.chars().nth(1).is_some_and(|second| "<>^=".contains(second));
        let fill = rest.chars().next().filter(|_| has_fill);
        rest = &rest[fill.map_or(0, char::len_utf8)..];
        let spec = Self {
            fill,
            align: take(&mut rest, "<>^="),
            sign: take(&mut rest, "+- "),
            is_alternate: take(&mut rest, "#").is_some(),
            has_zeros: take(&mut rest, "0").is_some(),
            width: take_number(&mut rest).unwrap_or(0),
            grouping: take(&mut rest, ",_"),
            precision: take(&mut rest, ".").map_or(Some(None), |_| take_number(&mut rest).map(Some))?,
            style: take(&mut rest, "bcdeEfFgGnosxX%"),
            least_digits: 0,
        };
        rest.is_empty().then_some(spec)
    }

    /// What follows a `%`, up to its letter.
    fn read_percent(rest: &mut &str) -> Option<Self> {
        let flags: String = std::iter::from_fn(|| take(rest, "-+ #0")).collect();
        Some(Self {
            align: flags.contains('-').then_some('<'),
            sign: ['+', ' '].into_iter().find(|&sign| flags.contains(sign)),
            is_alternate: flags.contains('#'),
            has_zeros: flags.contains('0') && !flags.contains('-'),
            width: take_number(rest).unwrap_or(0),
            precision: take(rest, ".").map(|_| take_number(rest).unwrap_or(0)),
            style: Some(take(rest, "cdieEfFgGorsuxX")?),
            ..Self::default()
        })
    }

    fn pad(self, lead: &str, body: &str, usual_align: char) -> String {
        let missing = self.width.saturating_sub(lead.len() + body.chars().count());
        let fill = |count: usize| self.fill.unwrap_or(if self.has_zeros { '0' } else { ' ' }).to_string().repeat(count);
        match self.align.unwrap_or(usual_align) {
            '<' => [lead, body, &fill(missing)].concat(),
            '^' => [&fill(missing / 2), lead, body, &fill(missing - missing / 2)].concat(),
            '=' => [lead, &fill(missing), body].concat(),
            _ => [&fill(missing), lead, body].concat(),
        }
    }

    fn text(self, text: &str) -> Option<String> {
        let is_fit = matches!((self.style, self.sign, self.grouping), (None | Some('s'), None, None));
        is_fit.then(|| self.pad("", &text.chars().take(self.precision.unwrap_or(usize::MAX)).collect::<String>(), '<'))
    }

    fn signed(self, is_negative: bool, prefix: &str, digits: &str) -> String {
        let sign = if is_negative { Some('-') } else { self.sign.filter(|&sign| sign != '-') };
        let lead: String = sign.into_iter().chain(prefix.chars().filter(|_| self.is_alternate)).collect();
        let usual_align = if self.has_zeros { '=' } else { '>' };
        let Some(mark) = self.grouping else { return self.pad(&lead, digits, usual_align) };
        let (group, radix) = if prefix.is_empty() { (3, 10) } else { (4, 16) };
        let (whole, rest) = digits.split_at(digits.find(|digit: char| !digit.is_digit(radix)).unwrap_or(digits.len()));
        // Leading zeros are grouped as well.
        let room =
            if self.has_zeros && self.align.is_none() { self.width.saturating_sub(lead.len() + rest.len()) } else { 0 };
        let whole = "0".repeat((room - room.saturating_sub(1) / (group + 1)).saturating_sub(whole.len())) + whole;
        let mut grouped = String::new();
        for (index, digit) in whole.char_indices() {
            grouped
                .extend((index > 0 && (whole.len() - index) % group == 0).then_some(mark).into_iter().chain([digit]));
        }
        self.pad(&lead, &(grouped + rest), usual_align)
    }

    fn integer(self, number: &IBig) -> Option<String> {
        let size = number.unsigned_abs();
        let (prefix, digits) = match self.style.unwrap_or('d') {
            _ if self.precision.is_some() => return None,
            'd' | 'n' => ("", size.to_string()),
            'b' => ("0b", format!("{size:b}")),
            'o' => ("0o", format!("{size:o}")),
            'x' => ("0x", format!("{size:x}")),
            'X' => ("0X", format!("{size:X}")),
            'c' => ("", char::from_u32(number.try_into().ok()?)?.into()),
            _ => return None,
        };
        let zeros = "0".repeat(self.least_digits.min(MOST_DECIMALS).saturating_sub(digits.len()));
        Some(self.signed(*number < IBig::ZERO, prefix, &(zeros + &digits)))
    }

    fn float(self, number: f64) -> Option<String> {
        let (size, precision) =
            (number.abs(), Some(self.precision.unwrap_or(6)).filter(|&most| most <= MOST_DECIMALS)?);
        let digits = match self.style.map(|style| style.to_ascii_lowercase()) {
            Some('b' | 'c' | 'd' | 'o' | 's' | 'x') => return None,
            Some('%') => format!("{:.precision$}%", size * 100.0).to_lowercase(),
            _ if !size.is_finite() => float_text(size),
            Some('f') => format!("{size:.precision$}"),
            Some('e') => {
                Some(scientific(size, precision)).map(|(digits, exponent)| format!("{digits}e{exponent:+03}"))?
            }
            None if self.precision.is_none() => float_text(size),
            style => general(size, precision.max(1), style.is_none()),
        };
        let digits =
            if self.style.is_some_and(|style| style.is_ascii_uppercase()) { digits.to_uppercase() } else { digits };
        Some(self.signed(number.is_sign_negative() && !number.is_nan(), "", &digits))
    }
}

fn scientific(size: f64, decimals: usize) -> (String, i32) {
    let text = format!("{size:.decimals$e}");
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (digits.into(), exponent.parse().unwrap_or(0))
}

/// The style `g`. Without a style, a plain number keeps a decimal, and needs room for it.
fn general(size: f64, significant: usize, keeps_point: bool) -> String {
    let trimmed = |digits: &str| match digits.contains('.') {
        true => digits.trim_end_matches('0').trim_end_matches('.').to_owned(),
        false => digits.to_owned(),
    };
    let (digits, exponent) = scientific(size, significant - 1);
    if exponent < -4 || exponent >= significant as i32 - i32::from(keeps_point) {
        return format!("{}e{exponent:+03}", trimmed(&digits));
    }
    let plain = trimmed(&format!("{size:.*}", (significant as i32 - 1 - exponent) as usize));
    if keeps_point && !plain.contains('.') { plain + ".0" } else { plain }
}

impl Machine {
    pub fn interpolate(&mut self, value: PyValue, conversion: ConversionFlag, spec: PyValue) -> Flow {
        let spec = self.heap.text(self.seen(spec)?.id().unwrap_or_default()).to_owned();
        if spec.is_empty() && matches!(conversion, ConversionFlag::None | ConversionFlag::Str) {
            return self.as_text(value);
        }
        let text = self.format(value, conversion, &spec)?;
        self.make_text(&text)
    }

    pub fn format(&mut self, value: PyValue, conversion: ConversionFlag, spec_text: &str) -> Flow<String> {
        let spec = FormatSpec::read(spec_text).ok_or_else(|| wrong_format(spec_text))?;
        self.check_length(spec.width)?;
        self.spend(spec.width / 4 + spec_text.len())?;
        let formatted = match conversion {
            ConversionFlag::Repr | ConversionFlag::Ascii => spec.text(&self.repr(value)?),
            _ if spec_text.is_empty() => Some(self.str_of(value)?),
            ConversionFlag::None if self.seen(value)?.is_number() => self.format_number(spec, self.number(value)?)?,
            ConversionFlag::None if value.of(Kind::Str).is_none() => None,
            _ => spec.text(&self.str_of(value)?),
        };
        formatted.ok_or_else(|| wrong_format(spec_text))
    }

    fn format_number(&self, spec: FormatSpec, number: Number) -> Flow<Option<String>> {
        self.spend_on(&[&number.clone().ratio()])?;
        self.spend(spec.precision.unwrap_or(0).min(MOST_DECIMALS) * 4)?;
        Ok(match number {
            Number::Integer(whole) if !spec.style.is_some_and(|style| "eEfFgG%".contains(style)) => {
                spec.integer(&whole)
            }
            _ => spec.float(number.float()),
        })
    }

    pub(super) fn percent_format(&mut self, template: Id, arguments: PyValue) -> Flow {
        let template = self.heap.text(template).to_owned();
        let values = arguments.of(Kind::Tuple).map_or(vec![arguments], |tuple| self.heap[tuple].items.clone());
        self.spend(template.len() + values.len())?;
        let (mut out, mut rest, mut values) = (String::new(), &template[..], values.into_iter());
        while let Some((plain, field)) = rest.split_once('%') {
            out += plain;
            if let Some(after) = field.strip_prefix('%') {
                out.push('%');
                rest = after;
                continue;
            }
            let named = field.strip_prefix('(').and_then(|field| field.split_once(')'));
            rest = named.map_or(field, |(_, rest)| rest);
            let spec = FormatSpec::read_percent(&mut rest).ok_or_else(|| wrong_format(&template))?;
            let value = match named {
                Some((name, _)) => {
                    let key = self.heap.make_text(name);
                    self.get_item(arguments, key, false)?
                }
                None => values.next().ok_or_else(|| wrong_format(&template))?,
            };
            self.check_length(out.len().saturating_add(spec.width))?;
            out += &self.percent_field(spec, value)?.ok_or_else(|| wrong_format(&template))?;
        }
        // Python lets anything that can be indexed stand for named fields, even if there are none.
        let may_have_names =
            matches!(arguments, Ref(kind, _) if kind.is_dict() || matches!(kind, Kind::List | Kind::Range));
        if values.next().is_some() && !may_have_names {
            return Err(wrong_format(&template));
        }
        self.spend(out.len() / 4)?;
        self.make_text(&(out + rest))
    }

    fn percent_field(&mut self, spec: FormatSpec, value: PyValue) -> Flow<Option<String>> {
        let as_text = FormatSpec { style: None, sign: None, has_zeros: false, align: spec.align.or(Some('>')), ..spec };
        let as_integer = FormatSpec { precision: None, least_digits: spec.precision.unwrap_or(0), ..spec };
        match (spec.style, self.seen(value)?) {
            (Some('s'), _) | (Some('c'), Ref(Kind::Str, _)) => Ok(as_text.text(&self.str_of(value)?)),
            (Some('r'), _) => Ok(as_text.text(&self.repr(value)?)),
            (_, value) if !value.is_number() => Ok(None),
            (Some('d' | 'i' | 'u'), _) => {
                let whole = Number::Integer(self.number(value)?.ratio().trunc());
                self.format_number(FormatSpec { style: None, ..as_integer }, whole)
            }
            (Some('o' | 'x' | 'X'), _) => self.format_number(as_integer, self.number(value)?),
            _ => self.format_number(spec, self.number(value)?),
        }
    }
}
