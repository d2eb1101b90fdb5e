//! The pupils and their marks, as the store keeps them.
//!
//! The programs are the teacher's work, and their form stays. Marks can be made again, so those of another form are
//! simply not read.

use crate::app::judging::JudgeSettings;
use crate::app::parts::{Store, pack, slot_for, unpack};
use crate::class::{Gradebook, MOST_PUPILS, Marks, Submission, alphabetical};
use crate::judge::{Assignment, Examination};
use crate::message::{Message, Result, Value};
use crate::text::Lang;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::rc::Rc;

const PROGRAMS: &str = "class/programs";
const MARKS: &str = "class/marks/";
const LANGUAGES: &str = "class/lang/";

/// Raise it with any change to what `Marks` holds.
const MARKS_FORM: u32 = 1;

/// All that marks depend on, beside the program.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Conditions {
    pub assignment: Assignment,
    pub seconds: u32,
}

impl Conditions {
    pub fn of(settings: &JudgeSettings) -> Self {
        Self { assignment: settings.assignment(), seconds: settings.time_limit }
    }
}

#[derive(Clone)]
pub struct Pupil {
    /// Changes with the name, the file or its text.
    pub key: String,
    pub submission: Submission,
    pub marks: Option<Marks>,
    /// False while it is being marked, and until a time limit has been confirmed.
    pub is_final: bool,
}

impl Pupil {
    /// That of its note, if the teacher has chosen one.
    pub fn lang(&self, store: &Store) -> Option<Lang> {
        Lang::of_tag(store.get(&self.lang_place())?)
    }

    pub fn lang_place(&self) -> String {
        [LANGUAGES, &self.submission.name].concat()
    }
}

pub struct Roster {
    pub conditions: Conditions,
    pub pupils: Vec<Pupil>,
    pub fresh: Examination,
    pub levels: Vec<String>,
    /// What the store held when this was read or written.
    stored: Option<Rc<str>>,
    /// The class before the last change, for Undo.
    pub earlier: Option<Vec<Pupil>>,
}

impl Roster {
    pub fn open(conditions: Conditions, store: &Store) -> Self {
        let (stored, fresh) = (store.get(PROGRAMS).cloned(), Examination::new(conditions.assignment.series()));
        let submissions: Vec<Submission> = stored.as_deref().and_then(unpack).unwrap_or_default();
        let levels = fresh.rows.iter().map(|row| row.name.clone()).collect();
        let mut roster = Self { conditions, pupils: Vec::new(), fresh, levels, stored, earlier: None };
        roster.pupils = submissions.into_iter().map(|submission| roster.pupil_of(submission, store)).collect();
        roster
    }

    fn pupil_of(&self, submission: Submission, store: &Store) -> Pupil {
        let key = slot_for("pupil", &pack(&submission));
        let kept = store.get(&[MARKS, &key].concat()).and_then(|text| text.strip_prefix(&self.marks_heading()));
        let refusal = || submission.file.program().err().map(|error| (Marks::Refused(error), true));
        let (marks, is_final) = refusal().or_else(|| unpack(kept?)).unzip();
        Pupil { key, submission, marks, is_final: is_final.unwrap_or(false) }
    }

    fn marks_heading(&self) -> String {
        pack(&(MARKS_FORM, self.conditions))
    }

    /// Whether another tab has changed the class.
    pub fn is_stale(&self, store: &Store) -> bool {
        store.get(PROGRAMS) != self.stored.as_ref()
    }

    pub fn unmarked(&self) -> usize {
        self.pupils.iter().filter(|pupil| !pupil.is_final).count()
    }

    /// Of those whose marks are final.
    pub fn gradebook(&self) -> Gradebook<'_> {
        let marked = self.pupils.iter().filter(|pupil| pupil.is_final);
        let pupils = marked.filter_map(|pupil| Some((&pupil.submission, pupil.marks.as_ref()?))).collect();
        Gradebook { levels: &self.levels, pupils }
    }

    pub fn keep_marks(&self, index: usize, store: &mut Store) {
        let Pupil { key, marks, is_final, .. } = &self.pupils[index];
        if let Some(marks) = marks.as_ref().filter(|marks| marks.is_complete()) {
            store.put(&[MARKS, key].concat(), Some((self.marks_heading() + &pack(&(marks, is_final))).into()));
        }
    }

    /// A pupil who is there already gets the new files in place of the old, but never a write-up for a program.
    pub fn add(&mut self, mut new: Vec<Submission>, store: &mut Store) -> Result<Message> {
        if new.is_empty() {
            return Err(error!("class-no-files"));
        }
        let old = || self.pupils.iter().map(|pupil| &pupil.submission);
        let has_program = |name: &str| old().any(|other| other.name == name && other.file.has_name_of_program());
        new.retain(|submission| submission.file.has_name_of_program() || !has_program(&submission.name));
        let named = new.iter().filter(|submission| !submission.is_nameless());
        let names: BTreeSet<&str> = named.map(|submission| &*submission.name).collect();
        let (replaced, mut pupils): (Vec<_>, Vec<_>) =
            self.pupils.iter().cloned().partition(|pupil| names.contains(&*pupil.submission.name));
        if new.len() + pupils.len() > MOST_PUPILS {
            return Err(error!("class-too-many", limit = MOST_PUPILS));
        }

        let key = if replaced.is_empty() { "class-added" } else { "class-replaced" };
        let names = Value::list(replaced.into_iter().map(|pupil| pupil.submission.name));
        let news = msg!(key, added = new.len(), names = names);
        pupils.extend(new.into_iter().map(|submission| self.pupil_of(submission, store)));
        pupils.sort_by_cached_key(|pupil| (alphabetical(&pupil.submission), pupil.key.clone()));
        pupils.dedup_by(|second, first| first.key == second.key);
        self.replace(pupils, store);
        Ok(news)
    }

    pub fn remove(&mut self, key: &str, store: &mut Store) -> Message {
        let (gone, others): (Vec<_>, _) = self.pupils.iter().cloned().partition(|pupil| pupil.key == key);
        self.replace(others, store);
        msg!("class-removed", name = gone.first().map_or("", |pupil| &pupil.submission.name))
    }

    pub fn clear(&mut self, store: &mut Store) -> Message {
        self.replace(Vec::new(), store);
        msg!("class-cleared")
    }

    pub fn undo(&mut self, store: &mut Store) -> Message {
        if let Some(earlier) = self.earlier.take() {
            self.replace(earlier, store);
            (0..self.pupils.len()).for_each(|index| self.keep_marks(index, store));
        }
        self.earlier = None;
        msg!("class-undone")
    }

    /// Nothing of a pupil who has left stays in the store.
    fn replace(&mut self, pupils: Vec<Pupil>, store: &mut Store) {
        let places = |pupil: &Pupil| [[MARKS, &pupil.key].concat(), pupil.lang_place()];
        let wanted: BTreeSet<String> = pupils.iter().flat_map(places).collect();
        for (place, _) in [store.under(MARKS), store.under(LANGUAGES)].concat() {
            if !wanted.contains(&place) {
                store.put(&place, None);
            }
        }
        let submissions: Vec<_> = pupils.iter().map(|pupil| &pupil.submission).collect();
        self.stored = (!pupils.is_empty()).then(|| pack(&submissions).into());
        store.put(PROGRAMS, self.stored.clone());
        self.earlier = Some(std::mem::replace(&mut self.pupils, pupils));
    }
}
