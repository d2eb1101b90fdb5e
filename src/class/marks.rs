//! What came of one pupil's file.

use crate::casino::Verdict;
use crate::judge::{Compilation, Examination, NamedMistake, Series};
use crate::message::Notice;
use crate::teach::story::Remedy;
use crate::text::Lang;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub enum Marks {
    Refused(Notice),
    NotCompiled(Compilation),
    Examined(Examination),
}

impl Marks {
    pub fn examination(&self) -> Option<&Examination> {
        if let Self::Examined(examination) = self { Some(examination) } else { None }
    }

    pub fn is_complete(&self) -> bool {
        self.examination().is_none_or(|examination| examination.next_case().is_none())
    }

    /// None until that level is decided.
    pub fn verdict(&self, level: usize) -> Option<Verdict> {
        match self {
            Self::Refused(_) => Some(Verdict::NotAProgram),
            Self::NotCompiled(_) => Some(Verdict::CompileError),
            Self::Examined(examination) => examination.rows[level].verdict(),
        }
    }

    pub fn points(&self) -> usize {
        self.examination().map_or(0, Examination::points)
    }

    pub fn mistakes(&self) -> Vec<NamedMistake> {
        self.examination().map(Examination::mistakes).unwrap_or_default()
    }

    /// The mistakes, and then the verdicts that no mistake accounts for.
    pub fn remarks(&self, lang: Lang) -> String {
        let mut remarks: Vec<_> = self.mistakes().into_iter().map(NamedMistake::title).collect();
        for level in 0..self.examination().map_or(1, |examination| examination.rows.len()) {
            let is_named = self.examination().is_some_and(|exam| exam.mistake_in(&exam.rows[level]).is_some());
            let verdict = self.verdict(level).filter(|&verdict| verdict != Verdict::Passed && !is_named);
            remarks.extend(verdict.map(Verdict::name).filter(|name| !remarks.contains(name)));
        }
        remarks.iter().map(|remark| lang.say(remark)).collect::<Vec<_>>().join(", ")
    }

    /// Whether other programs that ran beside this one may have cost it a level. It then plays those again, alone.
    pub fn may_be_slow(&self) -> bool {
        self.examination().is_some_and(|examination| examination.rows.iter().any(Series::may_be_slow))
    }
}

/// None for a mistake that belongs to no one game of the casino.
pub fn remedy_of(mistake: NamedMistake) -> Option<Remedy> {
    let NamedMistake::Robot(mistake) = mistake else { return None };
    Some(Remedy::of(mistake, mistake.letter()?))
}
