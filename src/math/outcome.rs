use serde::{Deserialize, Serialize};

/// What a trial ends in. Tables and tallies list outcomes in rising order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outcome {
    Truth(bool),
    Whole(i64),
    Word(String),
    Tuple(Vec<Outcome>),
}

/// A Rust type that stands for outcomes, so that a game can write `|sum: u32| sum > 9`.
pub trait OutcomeType: Sized {
    fn into_outcome(self) -> Outcome;

    fn of(outcome: &Outcome) -> Option<Self>;
}

impl Outcome {
    /// Panics if the game reads its outcomes as another type than it plays them.
    pub fn get<T: OutcomeType>(&self) -> T {
        T::of(self).unwrap_or_else(|| self.mismatch(std::any::type_name::<T>()))
    }

    fn mismatch(&self, wanted: &str) -> ! {
        panic!("the outcome {self:?} is read as {wanted}, which is not the type that was played")
    }
}

impl OutcomeType for Outcome {
    fn into_outcome(self) -> Outcome {
        self
    }

    fn of(outcome: &Outcome) -> Option<Self> {
        Some(outcome.clone())
    }
}

impl OutcomeType for bool {
    fn into_outcome(self) -> Outcome {
        Outcome::Truth(self)
    }

    fn of(outcome: &Outcome) -> Option<Self> {
        if let Outcome::Truth(truth) = outcome { Some(*truth) } else { None }
    }
}

macro_rules! whole_outcomes {
    ($($whole:ty),+) => {$(
        impl OutcomeType for $whole {
            fn into_outcome(self) -> Outcome {
                Outcome::Whole(self.into())
            }

            fn of(outcome: &Outcome) -> Option<Self> {
                if let Outcome::Whole(number) = outcome { Self::try_from(*number).ok() } else { None }
            }
        }
    )+};
}

whole_outcomes!(u32, i32, i64);

impl OutcomeType for String {
    fn into_outcome(self) -> Outcome {
        Outcome::Word(self)
    }

    fn of(outcome: &Outcome) -> Option<Self> {
        if let Outcome::Word(word) = outcome { Some(word.clone()) } else { None }
    }
}

impl<A: OutcomeType, B: OutcomeType> OutcomeType for (A, B) {
    fn into_outcome(self) -> Outcome {
        Outcome::Tuple(vec![self.0.into_outcome(), self.1.into_outcome()])
    }

    fn of(outcome: &Outcome) -> Option<Self> {
        let Outcome::Tuple(parts) = outcome else { return None };
        let [first, second] = &parts[..] else { return None };
        A::of(first).zip(B::of(second))
    }
}
