//! Exact arithmetic, and the little statistics that estimates need.

mod binomial;
mod decimal;
mod fraction;

pub use binomial::{arrangements, choose, pascal_row};
pub use dashu_int::{IBig, UBig};
pub use decimal::Decimal;
pub use fraction::Fraction;

/// A stable sort for short lists. The library's would add kilobytes to the page for each type it sorts.
pub fn in_rising_order<T>(items: impl IntoIterator<Item = T>, key: fn(&T) -> u32) -> Vec<T> {
    let mut sorted: Vec<T> = Vec::new();
    for item in items {
        sorted.insert(sorted.partition_point(|earlier| key(earlier) <= key(&item)), item);
    }
    sorted
}
