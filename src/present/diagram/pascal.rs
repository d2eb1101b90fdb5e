//! A row of Pascal's triangle, and the table that its numbers fall into.

use crate::text::Lang;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PascalFall {
    pub row: Vec<PascalEntry>,
    /// The numbers of hints and of answers.
    pub size: (u32, u32),
    /// The hint and the answer of each best guess. Empty where the reader is to find them.
    pub best: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PascalEntry {
    pub outcomes: u32,
    pub sum: u64,
    pub cell: (u32, u32),
}

impl PascalFall {
    pub(super) fn draw(&self, lang: Lang) -> Markup {
        let ((hints, answers), coins) = (self.size, self.row.len() - 1);
        // A number that lands in a new cell, or comes from another row, falls again.
        let cell = |cell @ (hint, answer): (u32, u32)| {
            let landed = self.row.iter().enumerate().filter(|(_, entry)| entry.cell == cell);
            html! {
                td.best[self.best.contains(&cell)] {
                    @for (order, (index, entry)) in landed.enumerate() {
                        @if order > 0 { "+" wbr; }
                        span.chip data-token={ (coins) "-" (index) "-" (hint) "-" (answer) }
                            data-from={ "row-" (index) } {
                            (entry.outcomes)
                        }
                    }
                }
            }
        };
        let caption = if self.best.is_empty() { "diagram-pascal" } else { "diagram-pascal-best" };
        html! {
            p.strip-title { (lang.word("diagram-pascal-row")) }
            ol.pascal-row {
                @for (index, entry) in self.row.iter().enumerate() {
                    li {
                        small { (entry.sum) span.unseen { ":" } } span.chip data-place={ "row-" (index) } {
                            (entry.outcomes)
                        }
                    }
                }
            }
            table.fall.narrow[answers > 5] {
                thead {
                    tr { td {} th colspan=(answers) scope="colgroup" { (lang.word("coins-remainder")) } }
                    tr {
                        th scope="col" { (lang.word("coins-hint")) }
                        @for answer in 0..answers { th scope="col" { (answer) } }
                    }
                }
                tbody {
                    @for hint in 0..hints {
                        tr { th scope="row" { (hint) } @for answer in 0..answers { (cell((hint, answer))) } }
                    }
                }
            }
            p.caption { (lang.word(caption)) }
        }
    }
}
