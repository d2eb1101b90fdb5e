//! Where draws come from: a seeded stream in a simulation, and for the solver each sequence of choices in turn.

use super::{Flow, Halt, Machine, Number, Phase};
use crate::experiment::limits;
use crate::experiment::values::{Kind, PyValue, nearest_float};
use crate::math::UBig;
use crate::message::{Notice, Place, Value};
use crate::random::{Random, Stream};
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_ratio::RBig;
use std::cmp::Ordering;

/// A longer log keeps only its end.
const LOGGED_DRAWS: usize = 1000;
const TOLD_DRAWS: usize = 12;

/// A draw as a reader sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawMade {
    pub place: Place,
    pub value: String,
    pub kind: DrawKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrawKind {
    Value,
    /// It stands for every value of its range that is not around yet.
    Fresh,
    /// A simulated `random()`.
    Unit(f64),
    /// A comparison has left this much of the solver's `random()`. Only the first finds it whole.
    Part {
        low: f64,
        high: f64,
        was_whole: bool,
    },
}

/// An error, with the draws that lead to it.
pub fn after_draws(error: Notice, draws: &[DrawMade]) -> Notice {
    let told = &draws[draws.len().saturating_sub(TOLD_DRAWS)..];
    let lines = told.chunk_by(|a, b| a.place.line == b.place.line).map(|run| {
        msg!("experiment-draws-at", values = Value::list(run.iter().map(|draw| &*draw.value)), line = run[0].place.line)
    });
    match draws.len() {
        0 => error,
        1..=TOLD_DRAWS => error.followed_by(msg!("experiment-draws", draws = Value::list(lines))),
        _ => error.followed_by(msg!("experiment-last-draws", draws = Value::list(lines))),
    }
}

/// The choices between one state and the next. Running the same stretch again with the next choices,
/// like an odometer, visits every branch, so no built-in function has to be able to stop halfway.
#[derive(Clone, Debug, Default)]
pub struct Walk {
    /// Each choice, and how many there are.
    pub choices: Vec<(u32, u32)>,
    made: usize,
    /// The chance of the choices so far, not reduced.
    pub count: UBig,
    pub total: UBig,
    /// Makes the new choices at random.
    pub wandering: Option<Stream>,
    pub log: Option<Vec<DrawMade>>,
}

impl Walk {
    pub fn rewind(&mut self) {
        (self.made, self.count, self.total) = (0, UBig::ONE, UBig::ONE);
    }

    /// Moves on to the next branch, if there is one.
    pub fn turn(&mut self) -> bool {
        while self.choices.pop_if(|(choice, choices)| *choice + 1 == *choices).is_some() {}
        self.choices.last_mut().map(|(choice, _)| *choice += 1).is_some()
    }

    pub fn weigh(&mut self, count: u64, total: u64) {
        if count != 1 {
            self.count *= count;
        }
        self.total *= total;
    }

    pub fn weigh_exactly(&mut self, chance: &RBig) {
        self.count *= chance.numerator().unsigned_abs();
        self.total *= chance.denominator();
    }
}

impl Machine {
    /// Comes just before a draw, in an instruction that has changed nothing yet and so can be begun again.
    #[inline]
    pub fn pause(&self) -> Flow<()> {
        if self.walk.made > 0 && self.callbacks == 0 { Err(Halt::Pause) } else { Ok(()) }
    }

    /// Each function of `random` begins with this.
    #[inline(always)]
    pub fn begin_draw(&mut self) -> Flow<()> {
        self.steps += 1;
        match self.phase {
            Phase::SetUp { may_draw: false } => Err(Halt::Drew),
            _ => self.pause(),
        }
    }

    /// One of the solver's branches. The caller weighs it.
    pub fn branch(&mut self, choices: u64) -> Flow<usize> {
        let walk = &mut self.walk;
        if choices > limits::BRANCHES as u64 {
            return Err(Halt::TooWide);
        }
        if walk.made == walk.choices.len() {
            let choice = walk.wandering.as_mut().map_or(0, |stream| stream.below(choices as u32));
            walk.choices.push((choice, choices as u32));
        }
        walk.made += 1;
        self.spend(4 + self.walk.total.bit_len() / 64)?;
        Ok(self.walk.choices[self.walk.made - 1].0 as usize)
    }

    /// A uniform number below the bound.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> Flow<usize> {
        if !self.is_solving() {
            return Ok(self.stream.below(bound as u32) as usize);
        }
        self.branch(bound as u64).inspect(|_| self.walk.weigh(1, bound as u64))
    }

    /// The same past 32 bits: whole words, the lowest first and the last cut short, until they fit.
    pub fn below_any(&mut self, bound: &UBig) -> Flow<UBig> {
        if let Ok(bound) = u32::try_from(bound) {
            return self.below(bound as usize).map(UBig::from);
        }
        if self.is_solving() {
            return Err(Halt::TooWide);
        }
        let bits = (bound - 1u8).bit_len();
        loop {
            self.spend(bits / 16)?;
            let bytes: Vec<u8> = (0..bits.div_ceil(64)).flat_map(|_| self.stream.word().to_le_bytes()).collect();
            let mut number = UBig::from_le_bytes(&bytes);
            number.clear_high_bits(bits);
            if number < *bound {
                return Ok(number);
            }
        }
    }

    /// Notes a draw's value, if anyone is going to read it.
    #[inline(always)]
    pub fn drawn(&mut self, value: PyValue) -> PyValue {
        if self.walk.log.is_some() {
            self.log_value(value);
        }
        value
    }

    #[cold]
    fn log_value(&mut self, value: PyValue) {
        let work = self.heap.work.get();
        let text = self.sketched(value).unwrap_or_else(|| "…".into());
        self.heap.work.set(work);
        self.log_draw(text, if let PyValue::Float(unit) = value { DrawKind::Unit(unit) } else { DrawKind::Value });
    }

    fn log_draw(&mut self, value: String, kind: DrawKind) {
        let place = self.program.place(self.pc);
        if let Some(log) = &mut self.walk.log {
            log.drain(..if log.len() == 2 * LOGGED_DRAWS { LOGGED_DRAWS } else { 0 });
            log.push(DrawMade { place, value: crate::input::quoted(&value), kind });
        }
    }

    /// The solver's `random()`: anywhere from 0 to 1, until comparisons narrow it.
    pub fn unit_interval(&mut self) -> PyValue {
        let interval = self.heap.make(Kind::Interval, &[PyValue::Int(0), PyValue::Int(1)]);
        self.heap.make(Kind::Real, &[interval, PyValue::Int(1), PyValue::Int(0)])
    }

    /// How such a number compares with an exact one. They are equal with no chance at all.
    pub(super) fn split(&mut self, real: u32, other: PyValue) -> Flow<Ordering> {
        let other = match self.number(other)? {
            Number::Rough(infinite) => return 0f64.partial_cmp(&infinite).ok_or(Halt::Inexact),
            exact => exact.ratio(),
        };
        let exact = |value: PyValue| self.heap.exact(value).unwrap_or_default();
        let [interval, scale, shift] = [0, 1, 2].map(|part| self.heap[real].items[part]);
        let (interval, scale, shift) = (interval.id().unwrap_or_default(), exact(scale), exact(shift));
        let [low, high] = [0, 1].map(|end| exact(self.heap[interval].items[end]));
        let cut = (&other - shift) / &scale;
        self.spend_on(&[&low, &high, &cut])?;
        let splits = low < cut && cut < high;
        let is_below = if splits { self.branch(2)? == 0 } else { cut >= high };
        let order = if is_below == (scale > RBig::ZERO) { Ordering::Less } else { Ordering::Greater };
        if splits {
            let part = if is_below { &cut - &low } else { &high - &cut };
            let width = &high - &low;
            self.walk.weigh_exactly(&(part / &width));
            if self.walk.log.is_some() {
                let [low, high] = if is_below { [&low, &cut] } else { [&cut, &high] }.map(nearest_float);
                let kind = DrawKind::Part { low, high, was_whole: width.is_one() };
                self.log_draw(format!("{} {other}", if order.is_lt() { "<" } else { ">" }), kind);
            }
            self.heap.edit(interval).items[usize::from(is_below)] = self.heap.make_number(Kind::Decimal, cut);
        }
        Ok(order)
    }
}
