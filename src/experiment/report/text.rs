//! The report for a terminal.

use super::ExperimentReport;
use super::table::{in_words, table};
use crate::experiment::{Answer, ExperimentForm, Knowledge, QuestionFigures, QuestionTally, Role};
use crate::input::quoted;
use crate::message::{Message, Value};
use crate::present::Unit;
use crate::present::table::or_dash;
use crate::text::Lang;

impl ExperimentReport<'_> {
    pub fn text(&self, lang: Lang) -> String {
        let experiment = self.experiment;
        let settings =
            experiment.parameters.iter().map(|parameter| format!("{} = {}", parameter.name, parameter.value));
        let mut heading = vec![experiment.title.clone(), settings.collect::<Vec<_>>().join(", ")];
        match experiment.form {
            ExperimentForm::Script { line } => heading.extend(self.about_loop(line).map(|message| lang.say(&message))),
            ExperimentForm::Program => heading.push(lang.word("experiment-program")),
            ExperimentForm::Function => {}
        }
        if let Some(counted @ Knowledge::Exactly(chance)) = self.exact.map(|exact| &exact.counted)
            && !chance.is_one()
        {
            heading.push(lang.say(&msg!("experiment-counted", chance = in_words(counted, Unit::Chance, None, lang))));
        }
        heading.retain(|line| !line.is_empty());
        let questions = self.questions();
        let parts = questions.iter().map(|(figures, tally)| self.question(figures, *tally, questions.len() > 1, lang));
        let parts = [heading.into_iter().map(|line| line + "\n").collect()].into_iter().chain(parts);
        parts.filter(|part: &String| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    fn about_loop(&self, line: u32) -> impl Iterator<Item = Message> {
        let (context, others) = (self.experiment.context(), self.experiment.other_loops());
        let values = Value::list(context.iter().map(|(name, value)| format!("{name} = {value}")));
        let first_run = (!context.is_empty()).then(|| msg!("experiment-first-run", values = values));
        let others = (!others.is_empty()).then(|| msg!("experiment-other-loops", lines = Value::list(others)));
        [msg!("experiment-script", line = line)].into_iter().chain(first_run).chain(others)
    }

    fn question(
        &self,
        figures: &QuestionFigures,
        tally: Option<&QuestionTally>,
        is_one_of_many: bool,
        lang: Lang,
    ) -> String {
        let name = quoted(&figures.name);
        let estimate = tally.zip(self.run).and_then(|(tally, (run, _))| tally.estimate(run));
        let (unit, label) = match figures.role {
            _ if figures.chance.is_some() => (Unit::Chance, msg!("experiment-chance")),
            Role::Counter => (Unit::Amount, msg!("experiment-increase")),
            Role::Table => (Unit::Amount, msg!("experiment-mean-key")),
            Role::Outcome | Role::Items => (Unit::Amount, msg!("experiment-mean")),
        };
        let mut lines = Vec::from_iter((is_one_of_many || figures.name != "result").then(|| format!("{name}:")));
        let labelled = |label: Message, text: String| format!("{}: {text}", lang.say(&label));
        lines.extend(figures.main().map(|main| labelled(label, in_words(main, unit, estimate.as_ref(), lang))));
        lines.extend(estimate.map(|estimate| {
            let (value, interval) = unit.estimated(&estimate);
            lang.say(&msg!(
                "experiment-estimate",
                value = value,
                interval = or_dash(interval),
                counted = estimate.counted
            ))
        }));
        let likeliest = figures.likeliest().map(|outcomes| Value::list(outcomes.into_iter().map(Answer::on_one_line)));
        lines.extend(likeliest.map(|values| labelled(msg!("experiment-likeliest"), lang.show(&values))));
        let shares = tally.zip(self.run).and_then(|(tally, (run, _))| tally.shares(run));
        let table = if figures.chance.is_some() { String::new() } else { table(figures, shares.as_ref(), lang) };
        lines.into_iter().map(|line| line + "\n").collect::<String>() + &table
    }
}
