//! The variants of a worksheet's question. Printed sheets depend on every draw here.

use super::Working;
use crate::findings::TrialSetting;
use crate::math::{Fraction, UBig};
use crate::present::Unit;
use crate::random::{Random, Stream};

pub const MOST_VARIANTS: usize = 60;

/// Apart from those that deal the variants out.
const CANDIDATE_STREAM: u64 = 1 << 32;

/// A question for some values of the parameters, in the reader's language.
pub struct Variant {
    pub rules: Vec<String>,
    /// The program, where it is all the rules that there are.
    pub code: Option<String>,
    pub question: String,
    pub label: String,
    pub unit: Unit,
    pub exact: Fraction,
    pub idea: Option<String>,
    pub working: Working,
}

/// Every choice of one value for each parameter, or some of them if they are too many.
pub fn candidates(spans: &[Vec<TrialSetting>], seed: u64) -> Vec<Vec<TrialSetting>> {
    let all = spans.iter().fold(1usize, |all, span| all.saturating_mul(span.len()));
    let (mut stream, mut chosen) = (Stream::part(seed, CANDIDATE_STREAM), Vec::<Vec<u32>>::new());
    while chosen.len() < all.min(MOST_VARIANTS) {
        let places: Vec<u32> = spans.iter().map(|span| stream.below(span.len() as u32)).collect();
        if let Err(at) = chosen.binary_search(&places) {
            chosen.insert(at, places);
        }
    }
    let values = |places: Vec<u32>| spans.iter().zip(places).map(|(span, at)| span[at as usize].clone()).collect();
    chosen.into_iter().map(values).collect()
}

/// Tells which answers to keep: the most whose denominators are about equally long. A chance of 0 or 1 needs no
/// working out, and stays only if all are so.
pub fn of_like_difficulty(answers: &[&Fraction], unit: Unit) -> Vec<bool> {
    let is_plain = |answer: &Fraction| unit == Unit::Chance && (answer.is_zero() || *answer == Fraction::ONE);
    let length = |total: &UBig| if total.is_one() { 0 } else { total.to_string().len() };
    let are_all_plain = answers.iter().all(|answer| is_plain(answer));
    let digits = |answer: &&Fraction| (are_all_plain || !is_plain(answer)).then(|| length(&answer.total));
    let digits: Vec<Option<usize>> = answers.iter().map(digits).collect();
    let like = |least: usize| {
        let kept = digits.iter().map(move |own| own.is_some_and(|own| (least..=least + 1 + least / 4).contains(&own)));
        kept.collect::<Vec<bool>>()
    };
    let count = |&least: &usize| (like(least).into_iter().filter(|&is_kept| is_kept).count(), !least);
    digits.iter().flatten().copied().max_by_key(count).map(like).unwrap_or_default()
}

/// Which variant each student gets. None comes again before all have come, and more students change no earlier sheet.
pub fn dealt(variants: usize, students: usize, seed: u64, question: usize) -> Vec<usize> {
    let (mut stream, mut dealt) = (Stream::part(seed, question as u64), Vec::new());
    while dealt.len() < students && variants > 0 {
        let mut round: Vec<usize> = (0..variants).collect();
        stream.shuffle(&mut round);
        // Neighbours should differ.
        if round.first() == dealt.last() {
            round.rotate_left(1);
        }
        dealt.extend(round);
    }
    dealt.truncate(students);
    dealt
}
