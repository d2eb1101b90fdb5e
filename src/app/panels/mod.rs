//! What a problem's lab and an experiment's both show. Each takes plain values, and the handlers of its controls.

mod controls;
mod figure;
mod picture;
mod quiz;
mod simulation;
mod table;

pub use controls::{parameter_row, slider};
pub use figure::{FigureCard, estimate_of, figure_card};
pub use picture::{EXPORT_WIDTH, PictureFormat, convergence_figure, estimates_in_words, picture};
pub use quiz::{ANSWER_FIELD, Quiz, answer_label};
pub use simulation::SimulationPanel;
pub use table::{framed_table, table_line, whole_table};

use super::parts::Context;

/// From this width on, the controls stand beside the results. The style sheet has the same numbers.
pub const TWO_COLUMNS: f64 = 860.0;
pub const SIDE_COLUMN: f64 = 384.0;

/// An author who asks for only a few panels means them to be seen.
pub fn open_few_panels(cx: &mut Context) {
    const FEW_PANELS: usize = 3;
    let few_panels = cx.options.panels.clone().filter(|panels| panels.len() <= FEW_PANELS);
    few_panels.into_iter().flatten().for_each(|panel| cx.set_open(panel.code(), true));
}
