//! Exact arithmetic, and distributions of whole-number counts.

mod binomial;
mod decimal;
mod distribution;
mod fraction;
mod outcome;
mod strategy;

pub use binomial::{arrangements, choose, pascal_row};
pub use dashu_int::{IBig, UBig};
pub use decimal::Decimal;
pub use distribution::Distribution;
pub use fraction::Fraction;
pub use outcome::{Outcome, OutcomeType};
pub use strategy::{Reply, Strategy};
