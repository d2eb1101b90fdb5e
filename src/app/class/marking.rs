//! Hands the pupils to the script's lanes, and takes in what their programs did.

use super::roster::Roster;
use crate::app::parts::{Store, pack};
use crate::class::Marks;
use crate::judge::{Compilation, PageRun};
use crate::model::Language;
use serde::Serialize;

/// One pupil's program, for a lane.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PupilTurn {
    pub ticket: u32,
    pub name: &'static str,
    #[serde(with = "serde_bytes")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub source: Vec<u8>,
    pub seconds: u32,
}

struct Lane {
    ticket: u32,
    pupil: usize,
    language: Language,
    /// Whether another program has been running at the same time.
    had_company: bool,
}

#[derive(Default)]
pub struct Marking {
    /// None while it is not running.
    lanes: Option<Vec<Lane>>,
    tickets: u32,
    /// The languages that could not be loaded this time.
    missing: Vec<Language>,
    /// How much of Python or the compiler has arrived, in percent.
    pub loading: Option<(Language, u8)>,
}

impl Marking {
    pub fn is_running(&self) -> bool {
        self.lanes.is_some()
    }

    pub fn is_at(&self, pupil: usize) -> bool {
        self.lanes.iter().flatten().any(|lane| lane.pupil == pupil)
    }

    pub(super) fn is_over(&self, roster: &Roster) -> bool {
        self.lanes.as_ref().is_some_and(Vec::is_empty) && self.next_in_line(roster).is_none()
    }

    pub(super) fn start(&mut self) {
        (self.lanes, self.missing) = (Some(Vec::new()), Vec::new());
    }

    /// A pupil who is half done starts from the beginning next time.
    pub(super) fn stop(&mut self, roster: &mut Roster) {
        roster.pupils.iter_mut().for_each(|pupil| drop(pupil.marks.take_if(|marks| !marks.is_complete())));
        (self.lanes, self.loading) = (None, None);
    }

    /// First all who have no marks. Then, one at a time and with nothing beside them, those who ran out of time.
    fn next_in_line(&self, roster: &Roster) -> Option<(usize, Language)> {
        let is_idle = self.lanes.as_ref()?.is_empty();
        let waiting = |has_marks: bool| {
            let pupils = roster.pupils.iter().enumerate();
            (pupils.filter(|(_, pupil)| !pupil.is_final && pupil.marks.is_some() == has_marks))
                .filter_map(|(index, pupil)| Some((index, pupil.submission.file.program().ok()?.language)))
                .find(|(_, language)| !self.missing.contains(language))
        };
        waiting(false).or_else(|| waiting(true).filter(|_| is_idle))
    }

    pub fn next_pupil(&mut self, roster: &mut Roster) -> Option<PupilTurn> {
        let (index, language) = self.next_in_line(roster)?;
        let (lanes, pupil) = (self.lanes.as_mut()?, &mut roster.pupils[index]);
        if let Marks::Examined(examination) = pupil.marks.get_or_insert(Marks::Examined(roster.fresh.clone())) {
            examination.reopen_slow_rows();
        }
        self.tickets += 1;
        lanes.iter_mut().for_each(|lane| lane.had_company = true);
        lanes.push(Lane { ticket: self.tickets, pupil: index, language, had_company: !lanes.is_empty() });
        Some(PupilTurn {
            ticket: self.tickets,
            name: roster.conditions.assignment.exam.starter(language).file,
            source: pupil.submission.file.bytes.clone()?,
            seconds: roster.conditions.seconds,
        })
    }

    fn lane(&self, ticket: u32) -> Option<&Lane> {
        self.lanes.as_ref()?.iter().find(|lane| lane.ticket == ticket)
    }

    fn free_lane(&mut self, ticket: u32) -> Option<Lane> {
        self.lanes.as_mut()?.extract_if(.., |lane| lane.ticket == ticket).next()
    }

    pub fn loaded(&mut self, ticket: u32, percent: Option<u8>) {
        self.loading = self.lane(ticket).map(|lane| lane.language).zip(percent);
    }

    pub(super) fn give_up(&mut self, ticket: u32, roster: &mut Roster) -> Option<()> {
        let lane = self.free_lane(ticket)?;
        self.missing.push(lane.language);
        (roster.pupils[lane.pupil].marks, self.loading) = (None, None);
        Some(())
    }

    pub fn refuse(&mut self, ticket: u32, printed: &str, roster: &mut Roster) -> Option<()> {
        let file = roster.conditions.assignment.exam.starter(Language::Cpp).file;
        roster.pupils[self.lane(ticket)?.pupil].marks =
            Some(Marks::NotCompiled(Compilation::read(file, false, printed)));
        Some(())
    }

    /// Packed for the core's `Supervisor`. None frees the lane.
    pub fn next_case(&mut self, ticket: u32, roster: &mut Roster, store: &mut Store) -> Option<String> {
        let pupil = &mut roster.pupils[self.lane(ticket)?.pupil];
        let marks = pupil.marks.as_ref()?;
        if let Some(case) = marks.examination().and_then(|examination| examination.next_case()) {
            return Some(pack(&case));
        }
        let lane = self.free_lane(ticket)?;
        pupil.is_final = !(lane.had_company && marks.may_be_slow());
        roster.keep_marks(lane.pupil, store);
        None
    }

    pub fn record(&mut self, ticket: u32, run: PageRun, roster: &mut Roster) -> Option<()> {
        let lane = self.lane(ticket)?;
        let Some(Marks::Examined(examination)) = &mut roster.pupils[lane.pupil].marks else { return None };
        let (judged, aftermath) = run.judge(&examination.next_case()?, lane.language);
        examination.record(judged, aftermath);
        Some(())
    }
}
