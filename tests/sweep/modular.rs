//! Arithmetic modulo a prime, which checks huge numbers with no big-number library.

use serde_json::Value;

pub const PRIME: u64 = 1_000_000_007;

pub fn times(one: u64, other: u64) -> u64 {
    one * other % PRIME
}

pub fn sum(terms: impl IntoIterator<Item = u64>) -> u64 {
    terms.into_iter().fold(0, |sum, term| (sum + term) % PRIME)
}

pub fn power(base: u64, exponent: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    times(power(times(base, base), exponent / 2), if exponent % 2 == 1 { base } else { 1 })
}

pub fn over(count: u64, total: u64) -> u64 {
    times(count, power(total, PRIME - 2))
}

/// The residue of `-12/5` or `146`.
pub fn residue(text: &Value) -> u64 {
    let of_digits = |digits: &str| digits.bytes().fold(0, |sum, digit| (sum * 10 + u64::from(digit - b'0')) % PRIME);
    let text = text.as_str().unwrap();
    let (sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (PRIME - 1, rest));
    times(
        sign,
        text.split_once('/').map_or_else(|| of_digits(text), |(count, total)| over(of_digits(count), of_digits(total))),
    )
}

pub struct Factorials {
    values: Vec<u64>,
    inverses: Vec<u64>,
}

impl Factorials {
    pub fn up_to(most: u32) -> Self {
        let mut values = vec![1];
        (1..=most).for_each(|next| values.push(times(values[next as usize - 1], next.into())));
        Self { inverses: values.iter().map(|&value| over(1, value)).collect(), values }
    }

    pub fn choose(&self, n: u32, k: u32) -> u64 {
        times(self.values[n as usize], times(self.inverses[k as usize], self.inverses[(n - k) as usize]))
    }
}
