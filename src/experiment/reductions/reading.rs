//! What a result that is a counter stands for.

use crate::experiment::values::Answer;
use crate::math::IBig;
use dashu_ratio::RBig;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum CounterReading {
    #[default]
    Whole,
    /// The counter divided by this.
    Over(i64),
    /// The words before it and after it.
    Between(Box<[String; 2]>),
}

impl CounterReading {
    pub fn outcome_of(&self, count: IBig) -> Answer {
        match self {
            Self::Between(words) => Answer::Word(format!("{}{count}{}", words[0], words[1])),
            _ => (self.unit() * count).into(),
        }
    }

    /// The other way round, if the outcome is of this kind.
    pub fn count_in(&self, outcome: &Answer) -> Option<RBig> {
        match (self, outcome) {
            (Self::Between(words), Answer::Word(text)) => {
                let digits = text.strip_prefix(&words[0])?.strip_suffix(&words[1])?;
                digits.parse::<IBig>().ok().filter(|count| count.to_string() == digits).map(RBig::from)
            }
            (Self::Whole | Self::Over(_), _) if outcome.is_number() => Some(outcome.exact()? / self.unit()),
            _ => None,
        }
    }

    /// What one count is worth in a mean.
    pub fn unit(&self) -> RBig {
        if let Self::Over(parts) = *self { RBig::ONE / RBig::from(parts) } else { RBig::ONE }
    }
}
