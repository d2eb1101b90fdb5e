//! A level in JSON, for `judge` and `mark`.

use crate::casino::{Report, Verdict};
use crate::judge::{Exam, Examination, Judged, NamedMistake, Series};
use crate::problems::go_fish::game::Diagnosis;
use crate::text::Lang;
use serde_json::{Map, Value, json};

pub fn level(row: &Series, verdict: Option<Verdict>, failure: Value) -> Value {
    let (game, number) = row.level.map_or((Exam::GoFish.code(), 1), |level| (level.letter.into(), level.number));
    json!({ "game": game, "level": number, "verdict": verdict, "failure": failure })
}

/// Null for a level that was passed.
pub fn failure(examination: &Examination, row: &Series, lang: Lang) -> Value {
    match row.failure() {
        Some((Judged::Casino(report), aftermath)) => {
            let reasons: Vec<_> = report.reasons().iter().map(|reason| lang.say(reason)).collect();
            let parameters = report.deal.game.parameters().into_iter().map(|(name, value)| (name.into(), json!(value)));
            json!({
                "message": reasons.join(" "),
                "parameters": parameters.collect::<Map<_, _>>(),
                "round": report.telling_round(),
                "dialogue": dialogue(report),
                "mistakes": Vec::from_iter(examination.robot_mistake(row).map(|mistake| mistake.kind())),
                "stderr": aftermath.errors,
            })
        }
        Some((Judged::GoFish(report), aftermath)) => json!({
            "message": lang.say(&report.summary),
            "input": report.test.game.to_string(),
            "expected": report.expected,
            "output": report.output,
            "mistakes": report.diagnosis.as_ref().map(Diagnosis::kinds).unwrap_or_default(),
            "stderr": aftermath.errors,
        }),
        None => Value::Null,
    }
}

pub fn kinds(mistakes: Vec<NamedMistake>) -> Vec<&'static str> {
    mistakes.into_iter().map(NamedMistake::kind).collect()
}

pub fn dialogue(report: &Report) -> Vec<String> {
    report.dialogue.iter().map(ToString::to_string).collect()
}
