//! Derivations: sentences with formulas that can be evaluated, so that tests can check each step.

mod notation;

pub use notation::{mathml, write_steps};

use super::diagram::Diagram;
use crate::math::{Fraction, IBig, UBig, choose};
use crate::message::Message;
use serde::{Deserialize, Serialize};

/// Nobody would check a longer sum, so a derivation says in words where to find its terms.
pub const LONGEST_SUM: usize = 30;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Term {
    Number(IBig),
    /// A letter, and the number that it stands for in this game.
    Letter(char, u32),
    /// Always written out in full, so that a reader can check it.
    Sum(Vec<Term>),
    /// A sum whose terms follow a pattern that its first two and its last show.
    Series(Vec<Term>),
    Difference(Box<Term>, Box<Term>),
    Product(Box<Term>, Box<Term>),
    Quotient(Box<Term>, Box<Term>),
    Power(u32, u32),
    Choose(u32, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Relation {
    Equals,
    Exceeds,
}

/// A chain such as `a = b > c`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Formula {
    pub first: Term,
    pub rest: Vec<(Relation, Term)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub text: Message,
    pub formula: Option<Formula>,
    /// It shows what the text says, so a copy of the text loses nothing.
    pub picture: Option<Diagram>,
}

pub fn number(value: impl Into<IBig>) -> Term {
    Term::Number(value.into())
}

impl From<&Fraction> for Term {
    fn from(fraction: &Fraction) -> Self {
        let count = number(fraction.count.clone());
        if fraction.total.is_one() { count } else { count.over(number(fraction.total.clone())) }
    }
}

impl Term {
    pub fn plus(self, other: Term) -> Self {
        Self::Sum(vec![self, other])
    }

    pub fn minus(self, other: Term) -> Self {
        Self::Difference(self.into(), other.into())
    }

    pub fn times(self, other: Term) -> Self {
        Self::Product(self.into(), other.into())
    }

    pub fn over(self, other: Term) -> Self {
        Self::Quotient(self.into(), other.into())
    }

    pub fn alone(self) -> Formula {
        Formula { first: self, rest: Vec::new() }
    }

    pub fn equals(self, other: Term) -> Formula {
        self.alone().equals(other)
    }

    pub fn comes_to(self, fraction: &Fraction) -> Formula {
        self.alone().comes_to(fraction)
    }

    pub fn value(&self) -> Fraction {
        match self {
            Self::Number(value) => Fraction::whole(value.clone()),
            Self::Letter(_, value) => Fraction::whole(*value),
            Self::Sum(terms) | Self::Series(terms) => {
                terms.iter().fold(Fraction::ZERO, |sum, term| &sum + &term.value())
            }
            Self::Difference(left, right) => &left.value() - &right.value(),
            Self::Product(left, right) => &left.value() * &right.value(),
            Self::Quotient(left, right) => &left.value() / &right.value(),
            Self::Power(base, exponent) => Fraction::whole(UBig::from(*base).pow(*exponent as usize)),
            Self::Choose(n, k) => Fraction::whole(choose(*n, *k)),
        }
    }
}

impl Formula {
    /// A fraction as counted, then in lowest terms.
    pub fn of(fraction: &Fraction) -> Self {
        Term::from(fraction).alone().equals(Term::from(&fraction.reduced()))
    }

    /// Adds a side, unless it would only repeat the last one.
    pub fn equals(mut self, other: Term) -> Self {
        if notation::plain(self.last()) != notation::plain(&other) {
            self.rest.push((Relation::Equals, other));
        }
        self
    }

    /// Goes on to a fraction as counted, then in lowest terms.
    pub fn comes_to(self, fraction: &Fraction) -> Self {
        self.equals(fraction.into()).equals(Term::from(&fraction.reduced()))
    }

    pub fn exceeds(mut self, other: Term) -> Self {
        self.rest.push((Relation::Exceeds, other));
        self
    }

    pub fn last(&self) -> &Term {
        self.rest.last().map_or(&self.first, |(_, term)| term)
    }
}

impl Step {
    pub fn says(text: Message) -> Self {
        Self { text, formula: None, picture: None }
    }

    pub fn shows(text: Message, formula: Formula) -> Self {
        Self { text, formula: Some(formula), picture: None }
    }

    pub fn beside(self, picture: Diagram) -> Self {
        Self { picture: Some(picture), ..self }
    }
}
