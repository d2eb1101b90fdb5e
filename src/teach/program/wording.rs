//! An author's words: the docstring as rules and questions, with the parameters' values in it.

use super::{Quantity, QuantityKind, number_of, written};
use crate::findings::{Outline, TrialParameter, TrialSetting};
use crate::input::quoted;
use crate::message::{Message, Notice, Value};
use crate::present::Unit;
use crate::text::Lang;

/// The engine's name for the only question.
const RESULT: &str = "result";

/// The engine's messages that name a flag of the command. The page has them again, with `-page` at the end.
const ABOUT_FLAGS: [&str; 4] = ["error-no-input", "error-leaves-loop", "note-one-trial", "note-stopped-early"];

pub struct Wording {
    /// In paragraphs.
    pub rules: Vec<String>,
    /// From the lines such as `throws: Number of throws. How many throws does it take?`
    lines: Vec<(String, String)>,
    /// The parameters that the rules do not mention, with their values.
    settings: Vec<String>,
}

impl Wording {
    pub fn new(outline: &Outline, parameters: &[TrialParameter], questions: &[&str], lang: Lang) -> Self {
        let mark = |parameter: &TrialParameter| format!("{{{}}}", parameter.name);
        let value = |parameter: &TrialParameter| match &parameter.value {
            TrialSetting::Truth(truth) => lang.word(if *truth { "outcome-yes" } else { "outcome-no" }),
            other => number_of(other).map_or_else(|| other.to_string(), |number| written(&number, lang)),
        };
        // In one pass, since a value may itself look like a mark.
        let filled = |line: &str| {
            let (mut text, mut rest) = (String::new(), line);
            while let Some((before, after)) = rest.split_once('{') {
                let named =
                    parameters.iter().find_map(|own| Some((own, after.strip_prefix(&own.name)?.strip_prefix('}')?)));
                text.extend([before, &named.map_or("{".into(), |(own, _)| quoted(&value(own)))]);
                rest = named.map_or(after, |(_, rest)| rest);
            }
            text + rest
        };
        let is_question =
            |name: &str| name == RESULT || questions.contains(&name) || outline.keys.iter().any(|key| key == name);
        let (mut rules, mut lines) = (vec![String::new()], Vec::new());
        for line in outline.rules.lines().filter_map(|line| if_it_applies(line, parameters)) {
            match (line.split_once(':').filter(|(name, _)| is_question(name)), rules.last_mut()) {
                (Some((name, words)), _) => lines.push((name.to_owned(), filled(words.trim()))),
                (None, Some(open)) if !line.is_empty() => {
                    open.extend([if open.is_empty() { "" } else { " " }, &filled(line)])
                }
                _ => rules.push(String::new()),
            }
        }
        rules.retain(|paragraph| !paragraph.is_empty());
        let is_mentioned = |parameter: &TrialParameter| {
            let has_own_line = outline.rules.lines().any(|line| line.starts_with(&condition(parameter)));
            has_own_line || outline.rules.contains(&mark(parameter))
        };
        let unmentioned = parameters.iter().filter(|parameter| !is_mentioned(parameter));
        Self { rules, lines, settings: unmentioned.map(|own| format!("{} = {}", label_of(own), value(own))).collect() }
    }

    /// What a question's results are called. The only question needs no name.
    pub fn name(&self, question: &str) -> Option<String> {
        let own = self.line(question).0.map(String::from);
        own.or_else(|| (question != RESULT).then(|| quoted(question)))
    }

    pub fn name_or_result(&self, question: &str) -> Value {
        self.name(question).map_or_else(|| msg!("program-result").into(), Value::from)
    }

    pub fn label(&self, quantity: &Quantity) -> Message {
        let what = match &quantity.kind {
            QuantityKind::Chance => msg!("experiment-chance"),
            QuantityKind::Mean => msg!("experiment-mean"),
            QuantityKind::Increase => msg!("experiment-increase"),
            QuantityKind::Outcome(outcome) if quantity.unit == Unit::Chance => {
                msg!("program-chance-of", outcome = outcome.name())
            }
            QuantityKind::Outcome(outcome) => msg!("program-increase-of", outcome = outcome.name()),
            QuantityKind::ShareOf(whole) => {
                let [part, whole] = [&quantity.question, whole].map(|name| self.name_or_result(name));
                return msg!("program-share", part = part, whole = whole);
            }
        };
        self.name(&quantity.question).map_or(what.clone(), |name| msg!("program-named", what = what, name = name))
    }

    /// The author's own question, or else one of ours. It follows the rules.
    pub fn question(&self, quantity: &Quantity) -> Message {
        let (name, is_named) = (self.name_or_result(&quantity.question), self.name(&quantity.question).is_some());
        let do_rules_ask = !is_named && self.do_rules_ask();
        match (&quantity.kind, self.line(&quantity.question).1) {
            (QuantityKind::Outcome(_) | QuantityKind::ShareOf(_), _) => {
                msg!("program-ask-figure", figure = self.label(quantity))
            }
            (_, Some(own)) => own.into(),
            (QuantityKind::Chance, _) if do_rules_ask => msg!("program-give-chance"),
            (QuantityKind::Mean, _) if do_rules_ask => msg!("program-give-mean"),
            (QuantityKind::Chance, _) if !is_named => msg!("program-ask-result-chance"),
            (QuantityKind::Mean, _) if !is_named => msg!("program-ask-result-mean"),
            (QuantityKind::Chance, _) => msg!("program-ask-chance", name = name),
            (QuantityKind::Mean, _) => msg!("program-ask-mean", name = name),
            (QuantityKind::Increase, _) => msg!("program-ask-increase", name = name),
        }
    }

    /// The rules for a reader who has no controls, so with all the values in them.
    pub fn rules_on_paper(&self, lang: Lang) -> Vec<String> {
        let mut rules = self.rules.clone();
        if !self.settings.is_empty() {
            let values = lang.say(&msg!("sheet-values", values = self.settings.join("; ")));
            rules.insert(if self.do_rules_ask() { 0 } else { rules.len() }, values);
        }
        rules
    }

    fn do_rules_ask(&self) -> bool {
        self.rules.last().is_some_and(|rules| rules.ends_with('?'))
    }

    /// Its label and its question, either of which may be missing.
    fn line(&self, question: &str) -> (Option<&str>, Option<&str>) {
        match self.lines.iter().find(|(name, words)| name == question && !words.is_empty()) {
            Some((_, words)) if words.ends_with('?') => {
                words.split_once(". ").map_or((None, Some(words)), |(label, question)| (Some(label), Some(question)))
            }
            found => (found.map(|(_, words)| words.trim_end_matches('.')), None),
        }
    }
}

fn condition(parameter: &TrialParameter) -> String {
    format!("{}={}:", parameter.name, parameter.value)
}

/// A line such as `host=knows: He opens only empty doors.` is a rule only for that value.
fn if_it_applies<'a>(line: &'a str, parameters: &[TrialParameter]) -> Option<&'a str> {
    let name = line.split_once(':').and_then(|(condition, _)| condition.split_once('=')).map(|(name, _)| name);
    match parameters.iter().find(|parameter| Some(&*parameter.name) == name) {
        Some(parameter) => line.strip_prefix(&condition(parameter)).map(str::trim),
        None => Some(line),
    }
}

pub fn label_of(parameter: &TrialParameter) -> &str {
    if parameter.label.is_empty() { &parameter.name } else { &parameter.label }
}

pub fn for_the_page(notice: &Notice) -> Notice {
    fn reword(message: &mut Message) {
        if ABOUT_FLAGS.contains(&&*message.key) {
            message.key = format!("{}-page", message.key).into();
        }
        for (_, value) in &mut message.values {
            if let Value::Message(inner) = value {
                reword(inner);
            }
        }
    }
    let mut notice = notice.clone();
    reword(&mut notice.message);
    notice
}
