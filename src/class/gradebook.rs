//! The marks of a whole class.

use super::{Marks, Submission};
use crate::casino::Verdict;
use crate::judge::NamedMistake;
use crate::message::Value;
use crate::present::table::{Export, Format};
use crate::text::Lang;
use std::cmp::Reverse;

pub struct Gradebook<'a> {
    /// Their names.
    pub levels: &'a [String],
    pub pupils: Vec<(&'a Submission, &'a Marks)>,
}

impl<'a> Gradebook<'a> {
    /// Each mistake with the pupils who make it, the commonest first.
    pub fn mistakes(&self) -> Vec<(NamedMistake, Vec<&'a str>)> {
        let mut counted: Vec<(NamedMistake, Vec<&str>)> = Vec::new();
        for (submission, marks) in &self.pupils {
            for mistake in marks.mistakes() {
                match counted.iter_mut().find(|(other, _)| *other == mistake) {
                    Some((_, names)) => names.push(&submission.name),
                    None => counted.push((mistake, vec![&submission.name])),
                }
            }
        }
        counted.sort_by_key(|(mistake, names)| (*mistake == NamedMistake::UNKNOWN, Reverse(names.len())));
        counted
    }

    /// Whether several programs have run and none has a point, as when they were written for another task.
    pub fn suggests_wrong_task(&self) -> bool {
        let examined = || self.pupils.iter().filter_map(|(_, marks)| marks.examination());
        examined().count() > 1 && examined().all(|examination| examination.points() == 0)
    }

    pub fn passes(&self, level: usize) -> usize {
        self.pupils.iter().filter(|(_, marks)| marks.verdict(level) == Some(Verdict::Passed)).count()
    }

    /// A level has 1 or 0, so that a spreadsheet can add them up.
    pub fn csv(&self, lang: Lang) -> String {
        let line = |first: [Value; 3], levels: Vec<Value>, last: Value| [first.into(), levels, vec![last]].concat();
        let headings = ["class-pupil", "class-file", "class-points"].map(|key| msg!(key).into());
        let levels = self.levels.iter().map(|name| name.as_str().into()).collect();
        let mut rows = vec![line(headings, levels, msg!("class-remarks").into())];
        for (Submission { name, file }, marks) in &self.pupils {
            let point = |level| u8::from(marks.verdict(level) == Some(Verdict::Passed)).into();
            let first = [name.as_str().into(), file.path.as_str().into(), marks.points().into()];
            rows.push(line(first, (0..self.levels.len()).map(point).collect(), marks.remarks(lang).into()));
        }
        Export::whole(Format::Csv, lang, "", &rows)
    }
}
