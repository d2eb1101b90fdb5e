//! A limit on the work of a calculation, which also cuts it into slices.
//!
//! The calculations are `async` for that alone: they wait for nothing, and each poll does one slice.

use std::cell::Cell;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// A few milliseconds.
pub const SLICE: u64 = 500_000;

/// The fractions have grown too long, or too many.
pub struct TooCostly;

pub struct Budget {
    left: Cell<u64>,
    left_at_pause: Cell<u64>,
}

impl Budget {
    pub fn new(work: u64) -> Self {
        Self { left: Cell::new(work), left_at_pause: Cell::new(work) }
    }

    #[inline]
    pub fn spend(&self, work: usize) {
        self.left.set(self.left.get().saturating_sub(work as u64));
    }

    /// For an operation that reduces a fraction of this many words.
    pub fn spend_on_reducing(&self, words: usize) {
        self.spend(20 + 10 * words + words.saturating_mul(words) / 2);
    }

    /// Fails if the work has run out, and pauses if a slice is done.
    #[inline]
    pub fn check(&self) -> impl Future<Output = Result<(), TooCostly>> {
        std::future::poll_fn(|_| match self.left.get() {
            0 => Poll::Ready(Err(TooCostly)),
            left if self.left_at_pause.get() - left < SLICE => Poll::Ready(Ok(())),
            left => {
                self.left_at_pause.set(left);
                Poll::Pending
            }
        })
    }
}

pub struct Calculation<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Calculation<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Does one slice.
    pub fn advance(&mut self) -> Poll<T> {
        self.0.as_mut().poll(&mut Context::from_waker(Waker::noop()))
    }
}
