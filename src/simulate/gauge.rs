//! How to read one figure off a tally, with its 95% interval.

use super::Tally;
use crate::math::Outcome;
use serde::{Deserialize, Serialize};
use std::ops::{AddAssign, Range};

/// A normal variable lies within this many standard deviations of its mean 95 times in 100.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// Some of a tally's bins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bins(pub Vec<Range<u32>>);

impl From<u32> for Bins {
    fn from(bin: u32) -> Self {
        (bin..bin + 1).into()
    }
}

impl From<Range<u32>> for Bins {
    fn from(bins: Range<u32>) -> Self {
        Self(vec![bins])
    }
}

/// From rising bins.
impl FromIterator<u32> for Bins {
    fn from_iter<I: IntoIterator<Item = u32>>(bins: I) -> Self {
        let mut ranges: Vec<Range<u32>> = Vec::new();
        for bin in bins {
            let start = ranges.pop_if(|last| last.end == bin).map_or(bin, |last| last.start);
            ranges.push(start..bin + 1);
        }
        Self(ranges)
    }
}

impl Bins {
    /// The bins of those outcomes that pass a test.
    pub fn of(outcomes: &[Outcome], passes: &dyn Fn(&Outcome) -> bool) -> Self {
        (0..).zip(outcomes).filter(|(_, outcome)| passes(outcome)).map(|(bin, _)| bin).collect()
    }
}

pub type WeightedSum = Vec<(f64, Bins)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Gauge {
    /// The share of hits among some trials, or among all. It has Wilson's interval, which stays
    /// honest with few hits or none.
    Share { hits: Bins, among: Option<Bins> },
    /// Σx / Σy over the trials in `among`, such as a mean. Its interval is the normal one from the
    /// spread of x − ratio·y, which is why it needs the sums of the products.
    Ratio { x: WeightedSum, y: WeightedSum, xx: WeightedSum, xy: WeightedSum, yy: WeightedSum, among: Bins },
    /// What has been read elsewhere, as `read` and `limit` give it. A game written in Python has no bins.
    Taken { estimate: Option<Estimate>, limit: Option<(f64, f64)> },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub value: f64,
    /// A mean of a single trial has none.
    pub interval: Option<(f64, f64)>,
    /// How many trials it rests on.
    pub counted: u64,
}

impl Gauge {
    pub fn share(hits: impl Into<Bins>) -> Self {
        Self::Share { hits: hits.into(), among: None }
    }

    pub fn share_among(hits: impl Into<Bins>, among: impl Into<Bins>) -> Self {
        Self::Share { hits: hits.into(), among: Some(among.into()) }
    }

    /// How much commoner `ahead` is than `behind`, which shares no bin with it.
    pub fn lead(ahead: impl Into<Bins>, behind: impl Into<Bins>, among: impl Into<Bins>) -> Self {
        let (ahead, behind) = (ahead.into(), behind.into());
        let x = vec![(1.0, ahead.clone()), (-1.0, behind.clone())];
        Self::mean(x, vec![(1.0, ahead), (1.0, behind)], among.into())
    }

    /// The same for two shares among the same trials.
    pub fn lead_over(&self, other: &Self) -> Option<Self> {
        let (Self::Share { hits, among }, Self::Share { hits: behind, .. }) = (self, other) else { return None };
        Some(Self::lead(hits.clone(), behind.clone(), among.clone()?))
    }

    /// The mean of x over the trials in `among`.
    pub fn mean(x: WeightedSum, xx: WeightedSum, among: Bins) -> Self {
        let y = vec![(1.0, among.clone())];
        Self::Ratio { xy: x.clone(), yy: y.clone(), x, y, xx, among }
    }

    /// None while no trial has counted.
    pub fn read(&self, tally: &Tally) -> Option<Estimate> {
        if let Self::Taken { estimate, .. } = self {
            return *estimate;
        }
        let sum = |bins: Range<usize>| tally.bins.get(bins).map_or(0, |bins| bins.iter().sum::<u64>()) as f64;
        let reading = self.measure(tally.trials as f64, &sum)?;
        Some(if let Self::Share { .. } = self { reading.as_share() } else { reading.as_ratio() })
    }

    /// The value that estimates tend to, and the σ for which N trials scatter by σ/√N around it.
    /// `expected` is the mean tally of one trial, or empty if that is not known.
    pub fn limit(&self, expected: &[f64]) -> Option<(f64, f64)> {
        if let Self::Taken { limit, .. } = self {
            return *limit;
        }
        let reading = self.measure(1.0, &|bins| expected.get(bins).map_or(f64::NAN, |bins| bins.iter().sum()))?;
        Some((reading.value, reading.variance.sqrt()))
    }

    /// The bins whose trials count, unless all do.
    pub fn among(&self) -> Option<&Bins> {
        match self {
            Self::Share { among, .. } => among.as_ref(),
            Self::Ratio { among, .. } => Some(among),
            Self::Taken { .. } => None,
        }
    }

    /// The share of the trials that count.
    pub fn share_counted(&self, expected: &[f64]) -> f64 {
        let limit = self.among().and_then(|among| Self::share(among.clone()).limit(expected));
        limit.map_or(1.0, |(share, _)| share.min(1.0))
    }

    fn measure(&self, trials: f64, sum: &dyn Fn(Range<usize>) -> f64) -> Option<Measurement> {
        let total = |bins: &Bins| bins.0.iter().map(|bins| sum(bins.start as usize..bins.end as usize)).sum::<f64>();
        let weigh = |form: &WeightedSum| form.iter().map(|(weight, bins)| weight * total(bins)).sum::<f64>();
        match self {
            Self::Share { hits, among } => Measurement::of_share(total(hits), among.as_ref().map_or(trials, total)),
            Self::Ratio { x, y, xx, xy, yy, among } => {
                let [x, y, xx, xy, yy] = [x, y, xx, xy, yy].map(weigh);
                Measurement::of_ratio(RatioSums { x, y, xx, xy, yy }, total(among))
            }
            Self::Taken { .. } => None,
        }
    }
}

/// The sums over some trials of two amounts and of their products.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RatioSums {
    pub x: f64,
    pub y: f64,
    pub xx: f64,
    pub xy: f64,
    pub yy: f64,
}

impl RatioSums {
    /// Those of one trial.
    #[inline(always)]
    pub fn of(x: f64, y: f64) -> Self {
        Self { x, y, xx: x * x, xy: x * y, yy: y * y }
    }
}

impl AddAssign for RatioSums {
    fn add_assign(&mut self, Self { x, y, xx, xy, yy }: Self) {
        *self = Self { x: self.x + x, y: self.y + y, xx: self.xx + xx, xy: self.xy + xy, yy: self.yy + yy };
    }
}

impl Estimate {
    pub fn of_share(hits: f64, counted: f64) -> Option<Self> {
        Measurement::of_share(hits, counted).map(Measurement::as_share)
    }

    pub fn of_ratio(sums: RatioSums, counted: f64) -> Option<Self> {
        Measurement::of_ratio(sums, counted).map(Measurement::as_ratio)
    }
}

#[derive(Clone, Copy)]
struct Measurement {
    value: f64,
    variance: f64,
    counted: f64,
}

impl Measurement {
    fn new(value: f64, variance: f64, counted: f64) -> Option<Self> {
        // Adding zero turns the −0 of an empty sum into 0.
        value.is_finite().then_some(Self { value: value + 0.0, variance: variance.max(0.0), counted })
    }

    fn of_share(hits: f64, counted: f64) -> Option<Self> {
        let value = hits / counted;
        Self::new(value, value * (1.0 - value) / counted, counted)
    }

    fn of_ratio(RatioSums { x, y, xx, xy, yy }: RatioSums, counted: f64) -> Option<Self> {
        let value = x / y;
        Self::new(value, (xx - 2.0 * value * xy + value * value * yy) / (y * y), counted)
    }

    fn as_share(self) -> Estimate {
        Estimate { value: self.value, interval: Some(wilson(self.value, self.counted)), counted: self.counted as u64 }
    }

    fn as_ratio(self) -> Estimate {
        let Self { value, variance, counted } = self;
        let interval = (counted > 1.0).then(|| {
            let margin = Z_95 * (variance * counted / (counted - 1.0)).sqrt();
            (value - margin, value + margin)
        });
        Estimate { value, interval, counted: counted as u64 }
    }
}

fn wilson(share: f64, trials: f64) -> (f64, f64) {
    let pull = Z_95 * Z_95 / trials;
    let centre = (share + pull / 2.0) / (1.0 + pull);
    let margin = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt() / (1.0 + pull);
    (if share == 0.0 { 0.0 } else { centre - margin }, if share == 1.0 { 1.0 } else { centre + margin })
}
