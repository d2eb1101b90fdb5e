//! The parameters of `trial`: what each can be, and reading a value for one.

use super::machine::{Machine, read_decimal};
use super::syntax::Source;
use super::syntax::heading::{parameter_comments, trial_function};
use super::values::{Kind, PyValue};
use crate::findings::{TrialParameter, TrialSetting, nearest_float};
use crate::input::{quoted, read_choice, read_number};
use crate::message::{Result, Value};
use dashu_ratio::RBig;

/// Sets the defaults of the imported `trial` to the given values, and describes them.
pub fn set_parameters(
    machine: &mut Machine,
    source: &Source,
    given: &[(String, String)],
) -> Result<Vec<TrialParameter>> {
    let closure = machine.program.global("trial").and_then(|trial| machine.get(trial).of(Kind::Closure));
    let comments = trial_function(source).map(|trial| parameter_comments(source, trial)).unwrap_or_default();
    let mut parameters = Vec::new();
    for (at, (name, comment)) in comments.into_iter().enumerate() {
        let Some((closure, &default)) = closure.and_then(|id| Some((id, machine.heap[id].items.get(at)?))) else {
            break;
        };
        let Some(value) = setting_of(machine, default) else { continue };
        let mut parameter = TrialParameter::new(name, value, comment);
        let mut texts = given.iter().filter(|(own, _)| bare(own) == name).map(|(_, text)| text);
        if let Some(text) = texts.next() {
            parameter.value = parameter.read(text)?;
            machine.heap.edit(closure).items[at] = match &parameter.value {
                TrialSetting::Whole(number) => machine.heap.make_integer(number.trunc()),
                TrialSetting::Decimal(number) => {
                    let kind = if default.of(Kind::Fraction).is_some() { Kind::Fraction } else { Kind::Decimal };
                    machine.heap.make_number(kind, number.clone())
                }
                TrialSetting::Truth(truth) => PyValue::Bool(*truth),
                TrialSetting::Word(word) => machine.heap.make_text(word),
            };
        }
        if texts.next().is_some() {
            return Err(error!("repeated-parameter", name = name));
        }
        parameters.push(parameter);
    }
    refuse_unknown(&parameters, given).map(|()| parameters)
}

pub fn refuse_unknown(parameters: &[TrialParameter], given: &[(String, String)]) -> Result<()> {
    let names = || parameters.iter().map(|parameter| parameter.name.as_str());
    match given.iter().find(|(name, _)| names().all(|known| known != bare(name))) {
        None => Ok(()),
        Some((name, _)) if parameters.is_empty() => Err(error!("no-parameters", name = quoted(name))),
        Some((name, _)) => Err(error!("unknown-parameter", name = quoted(name), known = Value::list(names()))),
    }
}

/// A link may write `p.seed`, to tell a parameter from an option.
fn bare(name: &str) -> &str {
    name.strip_prefix("p.").unwrap_or(name)
}

fn setting_of(machine: &Machine, default: PyValue) -> Option<TrialSetting> {
    Some(match default {
        PyValue::Bool(truth) => TrialSetting::Truth(truth),
        PyValue::Ref(Kind::Str, text) => TrialSetting::Word(machine.heap.text(text).into()),
        _ if default.type_name() == "int" => TrialSetting::Whole(machine.heap.exact(default)?),
        _ => TrialSetting::Decimal(machine.heap.exact(default)?),
    })
}

impl TrialParameter {
    /// A comment is a span such as `2..20` or choices such as `stay | switch`, a label, or both.
    fn new(name: &str, value: TrialSetting, comment: &str) -> Self {
        let is_mark = |letter: char| letter.is_whitespace() || ":;,()[]-–".contains(letter);
        let spaced = comment.replace(" ..", "..").replace(".. ", "..");
        let span_of = |word: &str| {
            let (low, high) = word.trim_matches(|letter| letter != '-' && is_mark(letter)).split_once("..")?;
            let point = if matches!(value, TrialSetting::Decimal(_)) { "." } else { "," };
            let [low, high] = [low, high].map(|end| read_decimal(&end.replace(',', point)));
            low.zip(high).filter(|(low, high)| low <= high)
        };
        let choices_of = |part: &str| {
            let choices = part.split(['|', ',']).flat_map(|part| part.split(" or "));
            let choices: Vec<String> = choices.map(|choice| choice.trim().trim_matches(['"', '\'']).into()).collect();
            (choices.len() > 1 && choices.contains(&value.to_string())).then_some(choices)
        };
        let span = spaced.split_whitespace().find_map(|word| Some((word, span_of(word)?)));
        let choices = spaced.split([':', ';', '(', ')']).find_map(|part| Some((part, choices_of(part)?)));
        let taken = span.as_ref().map(|(word, _)| *word).or(choices.as_ref().map(|(part, _)| *part));
        let label = taken.map_or(spaced.clone(), |taken| spaced.replacen(taken, "", 1)).trim_matches(is_mark).into();
        let span = span.map(|(_, span)| span).or_else(|| value.likely_span());
        Self { name: name.into(), label, value, span, choices: choices.map(|(_, choices)| choices).unwrap_or_default() }
    }

    fn read(&self, text: &str) -> Result<TrialSetting> {
        let name = self.name.as_str();
        let number = |most| read_number(text, most).map(|typed| RBig::from_parts(typed.value.count, typed.value.total));
        let choices: Vec<&str> = self.choices.iter().map(String::as_str).collect();
        Ok(match self.value {
            TrialSetting::Whole(_) => match number(u64::MAX) {
                Ok(whole) if whole.denominator().is_one() => TrialSetting::Whole(whole),
                Err(error) if error.kind() != "not-a-value" => return Err(error),
                _ => return Err(error!("parameter-must-be-whole", name = name, found = quoted(text))),
            },
            TrialSetting::Decimal(_) => {
                let most = self.span.as_ref().and_then(|(_, high)| high.ceil().try_into().ok());
                TrialSetting::Decimal(number(most.unwrap_or(u64::MAX))?)
            }
            TrialSetting::Truth(_) => match text.trim() {
                digit @ ("0" | "1") => TrialSetting::Truth(digit == "1"),
                _ => TrialSetting::Truth(read_choice(name, text, &["True", "False"])? == "True"),
            },
            TrialSetting::Word(_) if choices.is_empty() || choices.contains(&text) => TrialSetting::Word(text.into()),
            TrialSetting::Word(_) => TrialSetting::Word(read_choice(name, text, &choices)?.into()),
        })
    }
}

impl TrialSetting {
    fn likely_span(&self) -> Option<(RBig, RBig)> {
        let (Self::Whole(number) | Self::Decimal(number)) = self else { return None };
        let twice = number + number;
        Some(match self {
            _ if *number < RBig::ZERO => (twice.clone(), -twice),
            Self::Decimal(_) => (RBig::ZERO, if *number <= RBig::ONE { RBig::ONE } else { twice }),
            _ => (RBig::ONE.min(number.clone()), twice.max(10.into())),
        })
    }

    /// Whether this is how Python writes it.
    pub(super) fn is_written_as(&self, text: &str) -> bool {
        match self {
            Self::Decimal(number) => text.parse() == Ok(nearest_float(number)) || text.starts_with("Fraction"),
            _ => self.to_string() == text.trim_matches('\''),
        }
    }
}
