//! Words what clap found wrong with a command.

use super::args::Expected;
use crate::message::{Message, Notice, Value};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use std::error::Error;

pub fn of(error: &clap::Error) -> Notice {
    let complaint = common(error).map_or_else(|| in_claps_words(error), Value::from);
    error!("usage", complaint = complaint)
}

fn common(error: &clap::Error) -> Option<Message> {
    let text = |kind| error.get(kind).map(ContextValue::to_string).filter(|text| !text.is_empty());
    let argument = text(ContextKind::InvalidArg).map(|argument| argument.trim_end_matches("...").to_owned());
    // clap writes a flag with its value, as `--seed <S>`.
    let flag = argument.as_deref().and_then(|argument| argument.split(' ').next());
    let unknown = |key, found: String, suggestion| {
        let complaint = msg!(key, found = found);
        match text(suggestion) {
            Some(name) => msg!("cli-usage-suggestion", complaint = complaint, name = name),
            None => complaint,
        }
    };
    Some(match error.kind() {
        ErrorKind::UnknownArgument => unknown("cli-usage-unknown-word", argument?, ContextKind::SuggestedArg),
        ErrorKind::InvalidSubcommand => {
            let found = text(ContextKind::InvalidSubcommand)?;
            unknown("cli-usage-unknown-command", found, ContextKind::SuggestedSubcommand)
        }
        ErrorKind::MissingSubcommand => msg!("cli-usage-no-command"),
        ErrorKind::MissingRequiredArgument => msg!("cli-usage-missing", what = argument?),
        ErrorKind::ArgumentConflict if text(ContextKind::PriorArg) == argument => {
            msg!("cli-usage-repeated", flag = flag?)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let Some(found) = text(ContextKind::InvalidValue) else {
                return Some(msg!("cli-usage-no-value", flag = flag?));
            };
            let expected = match error.source().and_then(|source| source.downcast_ref::<Expected>()) {
                Some(expected) => expected.message(),
                None => msg!("cli-expected-choice", choices = text(ContextKind::ValidValue)?),
            };
            msg!("cli-usage-bad-value", flag = flag?, found = found, expected = expected)
        }
        _ => return None,
    })
}

fn in_claps_words(error: &clap::Error) -> Value {
    let text = error.to_string();
    let complaint = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    (complaint.split_whitespace().collect::<Vec<_>>().join(" ") + ".").into()
}
