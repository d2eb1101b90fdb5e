//! Exact amounts of chance, which are reduced only at the end. Paths of like draws have equal totals, so
//! most sums are plain additions.

use super::budget::Budget;
use super::graph::EdgeChance;
use crate::math::{IBig, UBig};
use dashu_int::ops::{BitTest, Gcd};
use dashu_ratio::RBig;
use std::rc::Rc;

/// The work of a sum of short numbers, with finding its place.
const ADDING: usize = 12;

#[derive(Clone, Debug)]
pub struct Mass {
    count: IBig,
    total: Rc<UBig>,
}

impl From<RBig> for Mass {
    fn from(ratio: RBig) -> Self {
        let (count, total) = ratio.into_parts();
        Self { count, total: total.into() }
    }
}

impl Mass {
    pub fn words(&self) -> usize {
        1 + self.total.bit_len() / 64
    }

    pub fn ratio(&self, budget: &Budget) -> RBig {
        budget.spend_on_reducing(self.words());
        RBig::from_parts(self.count.clone(), (*self.total).clone())
    }

    pub fn times(&self, factor: &RBig) -> Self {
        let total = if factor.denominator().is_one() {
            self.total.clone()
        } else {
            (&*self.total * factor.denominator()).into()
        };
        Self { count: &self.count * factor.numerator(), total }
    }

    pub fn shares(&self) -> Shares<'_> {
        Shares { whole: self, last: None }
    }

    #[inline]
    pub fn add_to(self, sum: &mut Option<Self>, budget: &Budget) {
        budget.spend(3 * ADDING + self.words());
        match sum {
            None => *sum = Some(self),
            Some(sum) if sum.total == self.total => sum.count += self.count,
            Some(sum) => {
                let (short, long) = (sum.words().min(self.words()), sum.words().max(self.words()));
                budget.spend(20 + 4 * long + short.saturating_mul(long) / 4);
                let common = (&*sum.total).gcd(&*self.total);
                let (own_factor, other_factor) = (&*sum.total / &common, &*self.total / common);
                sum.count = &sum.count * &other_factor + self.count * own_factor;
                sum.total = (&*sum.total * other_factor).into();
            }
        }
    }
}

/// The parts of a mass that go along a node's edges, which mostly have one total.
pub struct Shares<'a> {
    whole: &'a Mass,
    /// An edge's total, and its product with that of the whole.
    last: Option<(UBig, Rc<UBig>)>,
}

impl Shares<'_> {
    fn total(&mut self, of_edge: &UBig) -> &Rc<UBig> {
        self.last.take_if(|(known, _)| known != of_edge);
        &self.last.get_or_insert_with(|| (of_edge.clone(), (&*self.whole.total * of_edge).into())).1
    }

    pub fn along(&mut self, (count, total): &EdgeChance) -> Mass {
        Mass { count: &self.whole.count * count, total: self.total(total).clone() }
    }

    /// The same as adding `along`, but mostly without a new number.
    #[inline]
    pub fn add_along(&mut self, chance: &EdgeChance, sum: &mut Option<Mass>, budget: &Budget) {
        match sum {
            Some(sum) if chance.0.is_one() && sum.total == *self.total(&chance.1) => {
                budget.spend(ADDING + sum.words() / 4);
                sum.count += &self.whole.count;
            }
            _ => self.along(chance).add_to(sum, budget),
        }
    }
}

pub fn ratio_of(mass: &Option<Mass>, budget: &Budget) -> RBig {
    mass.as_ref().map_or(RBig::ZERO, |mass| mass.ratio(budget))
}
