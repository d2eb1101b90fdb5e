use super::UBig;

/// The row `n` of Pascal's triangle, each entry from the one before: O(n) big-by-small steps.
pub fn pascal_row(n: u32) -> impl Iterator<Item = UBig> {
    (0..=n).scan(UBig::ONE, move |entry, k| {
        let next = &*entry * (n - k) / (k + 1);
        Some(std::mem::replace(entry, next))
    })
}

/// The number of ways to choose `k` things out of `n`.
pub fn choose(n: u32, k: u32) -> UBig {
    match n.checked_sub(k) {
        Some(rest) => pascal_row(n).nth(k.min(rest) as usize).unwrap_or_default(),
        None => UBig::ZERO,
    }
}

/// The number of orders of things that come in groups of equals with these sizes.
pub fn arrangements(group_sizes: impl IntoIterator<Item = u32>) -> UBig {
    let mut placed = 0;
    group_sizes.into_iter().fold(UBig::ONE, |orders, size| {
        placed += size;
        orders * choose(placed, size)
    })
}
