//! A table on its way into a file. The largest is over half a gigabyte of text, so it is written in parts.

use super::Lab;
use crate::app::parts::{Command, Context, Subject, Task, Widgets, WriteRows};
use crate::present::table::{Export, Format};
use maud::{Markup, html};
use std::ops::Range;

const PART_ROWS: u32 = 4000;

pub struct File {
    name: String,
    /// Any part's job, but for its rows.
    job: WriteRows,
    is_light: bool,
    /// The rows that no job has been given yet.
    rest: Range<u32>,
    part: Task<WriteRows>,
}

impl Lab {
    pub(super) fn export_table(&mut self, index: usize, format: Format, cx: &mut Context) -> Option<()> {
        let table = &self.results.study()?.tables[index].table;
        let tally = Some(self.run.progress.tally.clone()).filter(|tally| tally.trials > 0);
        let (export, messages) = (Export::new(format, cx.lang, table, tally.is_some()), cx.lang.provided_messages());
        cx.command(Command::StartFile { text: export.head() });
        let mut file = File {
            name: format!("kocka-{}.{}", self.problem.name(), format.extension()),
            job: WriteRows { basis: self.basis()?, table: index, rows: 0..0, tally, export, messages },
            is_light: self.game()?.is_light(),
            rest: 0..table.length,
            part: Task::default(),
        };
        file.ask_for_part(cx);
        self.file = Some(file);
        Some(())
    }
}

impl File {
    pub fn table(&self) -> usize {
        self.job.table
    }

    pub fn subject(&self) -> Option<&Subject> {
        self.job.basis.to_solve()
    }

    /// Returns whether the file has been saved.
    pub fn advance(&mut self, cx: &mut Context) -> bool {
        while self.part.poll()
            && let Some(text) = self.part.value()
        {
            cx.command(Command::ExtendFile { text: text.clone() });
            if self.rest.is_empty() {
                cx.command(Command::FinishFile { name: self.name.clone(), text: self.job.export.foot().into() });
                return true;
            }
            self.ask_for_part(cx);
        }
        false
    }

    fn ask_for_part(&mut self, cx: &mut Context) {
        let rows = self.rest.start..self.rest.end.min(self.rest.start + PART_ROWS);
        self.rest.start = rows.end;
        self.part.start(WriteRows { rows, ..self.job.clone() }, self.is_light, &mut cx.jobs);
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
