//! A table on its way into a file. The largest is over half a gigabyte of text, so it is written in parts.

use super::Lab;
use crate::app::parts::{Context, Job, Subject, Task, Widgets};
use crate::present::table::{Export, Format};
use crate::simulate::Tally;
use maud::{Markup, html};
use std::ops::Range;

const PART_ROWS: u32 = 4000;

pub struct File {
    pub table: usize,
    name: String,
    subject: Subject,
    tally: Option<Tally>,
    export: Export,
    is_light: bool,
    /// The rows that no job has been given yet.
    rest: Range<u32>,
    part: Task<String>,
}

impl Lab {
    pub(super) fn file_name(&self, format: Format) -> String {
        format!("kocka-{}.{}", self.problem.name, format.extension())
    }

    pub(super) fn export_table(&mut self, index: usize, format: Format, cx: &mut Context) -> Option<()> {
        let table = &self.study.value()?.tables[index].table;
        let tally = Some(self.run.progress.tally.clone()).filter(|tally| tally.trials > 0);
        let mut file = File {
            table: index,
            name: self.file_name(format),
            subject: self.subject()?,
            export: Export::new(format, cx.lang, table, tally.is_some()),
            tally,
            is_light: self.setup()?.is_light(),
            rest: 0..table.length,
            part: Task::default(),
        };
        cx.script("startFile", vec![file.export.head()]);
        file.ask_for_part(cx);
        self.file = Some(file);
        Some(())
    }
}

impl File {
    /// Returns whether the file has been saved.
    pub fn advance(&mut self, cx: &mut Context) -> bool {
        while self.part.poll()
            && let Some(text) = self.part.value()
        {
            cx.script("extendFile", vec![text.clone()]);
            if self.rest.is_empty() {
                cx.script("saveFile", vec![self.name.clone(), self.export.foot().into()]);
                return true;
            }
            self.ask_for_part(cx);
        }
        false
    }

    fn ask_for_part(&mut self, cx: &mut Context) {
        let rows = self.rest.start..self.rest.end.min(self.rest.start + PART_ROWS);
        self.rest.start = rows.end;
        let job = Job::Rows {
            subject: self.subject.clone(),
            table: self.table,
            rows,
            tally: self.tally.clone(),
            export: self.export.clone(),
            messages: self.export.lang.provided_messages(),
        };
        self.part.start(job, self.is_light, &mut cx.jobs);
    }

    pub fn view(&self, ui: &Widgets) -> Markup {
        html! {
            @if let Some(error) = self.part.error() {
                (ui.alert(error))
            } @else {
                p.row role="status" {
                    span.muted { (ui.word("exporting")) }
                    progress aria-label=(ui.word("exporting")) max=(self.rest.end) value=(self.rest.start) {}
                }
            }
        }
    }
}
