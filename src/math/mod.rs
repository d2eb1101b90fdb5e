//! Exact arithmetic, and the little statistics that estimates need.

mod binomial;
mod fraction;

pub use binomial::{arrangements, choose, pascal_row};
pub use dashu_int::{IBig, UBig};
pub use fraction::Fraction;
