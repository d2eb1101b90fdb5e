//! Parameters from their whole ranges, with the awkward values far likelier than their share.

use kocka_lib::input::Pairs;
use kocka_lib::model::{Domain, Problem};
use kocka_lib::random::{Random, Stream};

/// Draws again while the values break a limit that they share.
pub fn parameters(problem: &Problem, stream: &mut Stream) -> Pairs {
    for _ in 0..1000 {
        let mut pairs = Pairs::new();
        for parameter in &problem.parameters {
            let text = match &parameter.domain {
                Domain::Whole(whole) if whole.default.is_none() && stream.below(2) == 0 => continue,
                Domain::Whole(whole) => {
                    let most = whole.most(&problem.settings(&pairs).unwrap());
                    between(*whole.range.start(), most, stream).to_string()
                }
                Domain::Choice(choices) => choices[stream.below(choices.len() as u32) as usize].0.clone(),
                Domain::Amount { most, .. } => {
                    let total = between(1, 1000, stream);
                    format!("{}/{total}", between(0, most * total, stream))
                }
            };
            pairs.push((parameter.name.to_owned(), text));
        }
        match problem.game(&pairs) {
            Ok(_) => return pairs,
            // The last is an author's own refusal.
            Err(error) => {
                assert!(["too-many-sums", "empty-range", "literal"].contains(&error.kind()), "{pairs:?}: {error:?}")
            }
        }
    }
    panic!("hardly any parameters of {} make a game", problem.name())
}

fn between(low: u32, high: u32, stream: &mut Stream) -> u32 {
    let power_of_two = 1 << stream.between(0, high.max(1).ilog2());
    let of_any_size = stream.between(power_of_two, 2 * power_of_two - 1);
    let is_prime = |number: &u32| (2..=number.isqrt()).all(|factor| !number.is_multiple_of(factor));
    let value = match stream.below(10) {
        0 | 1 => low + stream.below(4),
        2 => high.saturating_sub(stream.below(2)),
        3 | 4 => power_of_two + stream.below(3) - 1,
        5 | 6 => (of_any_size..).find(is_prime).unwrap(),
        7 | 8 => of_any_size,
        _ => stream.between(low, high),
    };
    value.clamp(low, high)
}
