//! What a result looks like: figures, tables, charts, formulas and pictures as data, and the
//! markup and files made from them. There is no DOM here, so all of it is tested natively.

pub mod chart;
mod figure;
pub mod formula;
mod latex;
pub mod picture;
pub mod table;

pub use figure::{Figure, Unit};
