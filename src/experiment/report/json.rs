//! The JSON of the command and of the module.

use super::ExperimentReport;
use crate::experiment::{ExperimentForm, Knowledge, QuestionFigures, QuestionTally, RunTally, TrialParameter};
use crate::text::Lang;
use serde_json::{Map, json};

type Json = serde_json::Value;

fn fraction(knowledge: Option<&Knowledge>) -> Json {
    knowledge.and_then(Knowledge::exact).map(ToString::to_string).into()
}

/// The figure or null, and its bounds if it has any.
fn put(object: &mut Json, key: &str, knowledge: &Knowledge) {
    object[key] = fraction(Some(knowledge));
    if let Knowledge::Between(low, high) = knowledge {
        object[format!("{key}_low")] = low.to_string().into();
        object[format!("{key}_high")] = high.to_string().into();
    }
}

fn question(figures: &QuestionFigures) -> Json {
    let outcomes = figures.outcomes.iter().map(|(outcome, chance)| {
        let mut entry = json!({ "value": outcome.to_string() });
        put(&mut entry, "chance", chance);
        entry
    });
    let mut object = json!({ "outcomes": Json::from_iter(outcomes) });
    for (key, knowledge) in
        [("rest", Some(&figures.rest)), ("chance", figures.chance.as_ref()), ("mean", figures.mean.as_ref())]
    {
        knowledge.inspect(|knowledge| put(&mut object, key, knowledge));
    }
    object
}

fn estimate(figures: &QuestionFigures, tally: Option<&QuestionTally>, run: &RunTally) -> Json {
    let estimate = tally.and_then(|tally| tally.estimate(run));
    let (low, high) = estimate.and_then(|estimate| estimate.interval).unzip();
    let shares = tally.map_or(Some(Default::default()), |tally| tally.shares(run));
    let outcomes = shares.map(|shares| {
        Json::from_iter(
            shares.into_iter().map(|(outcome, share)| json!({ "value": outcome.to_string(), "share": share })),
        )
    });
    json!({
        "exact": fraction(figures.main()),
        "value": estimate.map(|estimate| estimate.value),
        "low": low,
        "high": high,
        "counted": estimate.map_or(tally.map_or(0, |tally| tally.answered), |estimate| estimate.counted),
        "outcomes": outcomes,
    })
}

fn parameter(parameter: &TrialParameter) -> Json {
    let TrialParameter { name, label, value, span, choices } = parameter;
    let (low, high) = span.as_ref().map(|(low, high)| (low.to_string(), high.to_string())).unzip();
    json!({ "name": name, "label": label, "value": value.to_string(), "low": low, "high": high, "choices": choices })
}

impl ExperimentReport<'_> {
    pub fn json(&self, lang: Lang) -> Json {
        let (experiment, questions) = (self.experiment, self.questions());
        let context = experiment.context().iter().map(|(name, value)| (name.clone(), value.clone().into()));
        let mut object = json!({
            "form": <&str>::from(experiment.form),
            "loop": if let ExperimentForm::Script { line } = experiment.form { Some(line) } else { None },
            "context": Map::from_iter(context),
            "other_loops": experiment.other_loops(),
            "title": experiment.title,
            "rules": experiment.rules,
            "parameters": Json::from_iter(experiment.parameters.iter().map(parameter)),
            "notes": Json::from_iter(self.notes().iter().map(|note| json!(lang.worded(note)))),
        });
        let by_name = |describe: &dyn Fn(&QuestionFigures, Option<&QuestionTally>) -> Json| {
            Json::from(Map::from_iter(
                questions.iter().map(|(figures, tally)| (figures.name.clone(), describe(figures, *tally))),
            ))
        };
        match (self.run, self.exact) {
            (Some((run, plan)), _) => {
                object["trials"] = run.trials.into();
                object["seed"] = plan.seed.to_string().into();
                object["unfinished"] = run.unfinished.into();
                object["estimates"] = by_name(&|figures, tally| estimate(figures, tally, run));
            }
            (None, Some(exact)) => {
                object["complete"] = exact.is_complete.into();
                put(&mut object, "counted", &exact.counted);
                put(&mut object, "endless", &exact.endless);
                object["questions"] = by_name(&|figures, _| question(figures));
            }
            (None, None) => {}
        }
        object
    }
}
