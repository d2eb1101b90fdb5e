use super::{Fraction, Outcome, OutcomeType, UBig};
use dashu_int::ops::BitTest;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::ops::Range;
use std::sync::Arc;

type Entry = (Outcome, Arc<UBig>);

/// How many equally likely cases give each outcome. An outcome may be listed with none.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Distribution {
    outcomes: Vec<Outcome>,
    /// Shared, so that a symmetric table of long numbers takes half the memory.
    counts: Vec<Arc<UBig>>,
    total: UBig,
    /// A small number of which the total is a power.
    base: Option<u32>,
    scores: Vec<UBig>,
}

impl Distribution {
    /// Outcomes with their counts, in any order. The counts of an outcome that repeats add up.
    pub fn new<T: OutcomeType, N: Into<UBig>>(counts: impl IntoIterator<Item = (T, N)>) -> Self {
        let mut listed = counts.into_iter().map(|(outcome, count)| (outcome.into_outcome(), Arc::new(count.into())));
        let merged = Self::merged(&mut listed);
        Self { total: merged.counts().sum(), ..merged }
    }

    /// The same for the `sides`^`throws` cases of some throws, whose fractions are quicker to reduce.
    pub fn of_throws<T: OutcomeType, N: Into<Arc<UBig>>>(
        sides: u32,
        throws: u32,
        counts: impl IntoIterator<Item = (T, N)>,
    ) -> Self {
        let mut listed = counts.into_iter().map(|(outcome, count)| (outcome.into_outcome(), count.into()));
        Self { total: UBig::from(sides).pow(throws as usize), base: Some(sides), ..Self::merged(&mut listed) }
    }

    /// Each of these is one case, as with the faces `1..=6` of a die.
    pub fn uniform<T: OutcomeType>(outcomes: impl IntoIterator<Item = T>) -> Self {
        Self::new(outcomes.into_iter().map(|outcome| (outcome, 1u8)))
    }

    /// For each score that a trial gives beside its outcome, the sum over all the cases.
    pub fn with_scores(self, scores: Vec<UBig>) -> Self {
        Self { scores, ..self }
    }

    /// The distribution of something that follows from the outcome.
    pub fn map<A: OutcomeType, T: OutcomeType>(&self, change: impl Fn(A) -> T) -> Self {
        let outcomes = self.outcomes.iter().map(|outcome| change(outcome.get()).into_outcome());
        self.with_counts(&mut outcomes.zip(self.counts.iter().cloned()))
    }

    /// Only the cases whose outcome passes a test.
    pub fn given<T: OutcomeType>(&self, passes: impl Fn(T) -> bool) -> Self {
        let kept = self.entries().filter(|(outcome, _)| passes(outcome.get()));
        Self::new(kept.map(|(outcome, count)| (outcome.clone(), count.clone())))
    }

    /// The distribution of something that follows from this outcome and an independent one.
    pub fn combine<A, B, T>(&self, other: &Self, join: impl Fn(A, B) -> T) -> Self
    where
        A: OutcomeType,
        B: OutcomeType,
        T: OutcomeType,
    {
        let pairs = self.entries().flat_map(|first| other.entries().map(move |second| (first, second)));
        Self::new(pairs.map(|((a, count_a), (b, count_b))| (join(a.get(), b.get()), count_a * count_b)))
    }

    /// Goes on by one more draw. `next` says where an outcome leads, and in how many of the draw's equally likely ways.
    pub fn then<A: OutcomeType, T: OutcomeType, L>(&self, next: impl Fn(A) -> L) -> Self
    where
        L: IntoIterator<Item = (T, u32)>,
    {
        let mut sides = None;
        let mut reached = Vec::new();
        for (outcome, count) in self.entries().filter(|(_, count)| !count.is_zero()) {
            let ways: Vec<_> = next(outcome.get()).into_iter().filter(|(_, ways)| *ways > 0).collect();
            let all: u64 = ways.iter().map(|(_, ways)| u64::from(*ways)).sum();
            assert_eq!(*sides.get_or_insert(all), all, "the ways on from each outcome must add up to the same number");
            reached.extend(ways.into_iter().map(|(outcome, ways)| (outcome, count * ways)));
        }
        Self::new(reached)
    }

    /// The same distribution, listing these outcomes too.
    pub fn listing(&self, more: &[Outcome]) -> Self {
        let (own, none) = (self.outcomes.iter().cloned().zip(self.counts.iter().cloned()), Arc::new(UBig::ZERO));
        let unlisted = more.iter().filter(|outcome| self.outcomes.binary_search(outcome).is_err());
        let mut counts = own.chain(unlisted.map(|outcome| (outcome.clone(), none.clone())));
        Self { scores: self.scores.clone(), ..self.with_counts(&mut counts) }
    }

    /// In rising order. An outcome's index is its place in this list.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    pub fn counts(&self) -> impl Iterator<Item = &UBig> {
        self.counts.iter().map(|count| &**count)
    }

    pub fn entries(&self) -> impl Iterator<Item = (&Outcome, &UBig)> {
        self.outcomes.iter().zip(self.counts())
    }

    pub fn total(&self) -> &UBig {
        &self.total
    }

    pub fn scores(&self) -> &[UBig] {
        &self.scores
    }

    pub fn count_at(&self, index: usize) -> &UBig {
        &self.counts[index]
    }

    /// The cases of the outcomes at these indices.
    pub fn count_in(&self, indices: &[Range<u32>]) -> UBig {
        indices.iter().cloned().flatten().map(|index| self.count_at(index as usize)).sum()
    }

    pub fn index_of(&self, outcome: impl OutcomeType) -> Option<usize> {
        self.outcomes.binary_search(&outcome.into_outcome()).ok()
    }

    /// Zero for an outcome that is not listed.
    pub fn count(&self, outcome: impl OutcomeType) -> &UBig {
        static NONE: UBig = UBig::ZERO;
        self.index_of(outcome).map_or(&NONE, |index| self.count_at(index))
    }

    pub fn chance(&self, outcome: impl OutcomeType) -> Fraction {
        self.share(self.count(outcome).clone())
    }

    /// So many cases out of all, as counted.
    pub fn share(&self, cases: UBig) -> Fraction {
        Fraction::new(cases, self.total.clone())
    }

    /// The same as a float. Only the leading bits matter, which spares a long table a long division in each row.
    pub fn share_as_float(&self, cases: &UBig) -> f64 {
        const BITS_KEPT: usize = 128;
        let [cut, total_cut] = [cases, &self.total].map(|number| number.bit_len().saturating_sub(BITS_KEPT));
        let scale = 2f64.powi(cut as i32 - total_cut as i32);
        if scale == 0.0 { 0.0 } else { Fraction::new(cases >> cut, &self.total >> total_cut).to_f64() * scale }
    }

    pub fn in_lowest_terms(&self, share: &Fraction) -> Fraction {
        self.base.map_or_else(|| share.reduced(), |base| share.reduced_by(base))
    }

    /// The indices of the outcomes that tie for likeliest.
    pub fn peaks(&self) -> Vec<usize> {
        let (mut peaks, mut peak) = (Vec::new(), &UBig::ZERO);
        for (index, count) in self.counts().enumerate() {
            match count.cmp(peak) {
                Ordering::Greater => {
                    peaks.clear();
                    peaks.push(index);
                    peak = count;
                }
                Ordering::Equal if !count.is_zero() => peaks.push(index),
                _ => {}
            }
        }
        peaks
    }

    /// The outcomes that tie for likeliest, lowest first.
    pub fn likeliest<T: OutcomeType>(&self) -> Vec<T> {
        self.peaks().into_iter().map(|index| self.outcomes[index].get()).collect()
    }

    fn with_counts(&self, counts: &mut dyn Iterator<Item = Entry>) -> Self {
        Self { total: self.total.clone(), base: self.base, ..Self::merged(counts) }
    }

    fn merged(listed: &mut dyn Iterator<Item = Entry>) -> Self {
        let (outcomes, counts): (Vec<_>, Vec<_>) = listed.unzip();
        if outcomes.is_sorted_by(|one, next| one < next) {
            return Self { outcomes, counts, ..Self::default() };
        }
        let mut listed: Vec<Entry> = outcomes.into_iter().zip(counts).collect();
        listed.sort_unstable_by(|one, other| one.0.cmp(&other.0));
        listed.dedup_by(|(outcome, count), (kept, sum)| {
            if outcome == kept {
                *Arc::make_mut(sum) += &**count;
            }
            outcome == kept
        });
        let (outcomes, counts) = listed.into_iter().unzip();
        Self { outcomes, counts, ..Self::default() }
    }
}
